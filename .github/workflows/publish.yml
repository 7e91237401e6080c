name: Check and publish

on:
  push:
    # Only one branch is published: see "Find the site's address". The editor's uploads pass through these.
    branches-ignore: ["editor-upload-*"]
  pull_request:
  workflow_dispatch:

permissions: {}

# Runs on one branch take turns, so an older site never replaces a newer one.
concurrency:
  group: publish-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  GATSBY_TELEMETRY_DISABLED: "1"

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.address }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          # Calendar entries take their revision from the last commit that changed them.
          fetch-depth: 0
          # Otherwise a photo that is kept in Git LFS arrives as three lines of text. Add no `filter`: with one, the
          # action's `git lfs fetch` fails, even in a repository that has no such file.
          lfs: true

      - uses: actions/setup-node@v6
        with:
          node-version-file: .nvmrc
          cache: npm
          cache-dependency-path: package-lock.json

      - run: npm ci

      # Where Pages is off, and on any branch but the published one, the site is only checked and built.
      - name: Find the site's address
        id: pages
        if: github.event_name != 'pull_request'
        run: bash .github/pages-address.sh
        env:
          GH_TOKEN: ${{ github.token }}

      - name: Check the content
        run: npm run check -- --github
        env:
          SITE_URL: ${{ steps.pages.outputs.address }}

      # A cache is never overwritten, so each run saves its own and takes the newest one made by the same code.
      - name: Keep the processed photos between runs
        uses: actions/cache@v5
        env:
          CODE: ${{ hashFiles('package-lock.json', '.nvmrc', 'src/**', 'plugins/**', 'gatsby-*', '*.config.*') }}
        with:
          path: |
            .cache
            public
          key: site-${{ runner.os }}-${{ env.CODE }}-${{ github.run_id }}
          restore-keys: site-${{ runner.os }}-${{ env.CODE }}-

      - name: Build
        run: npm run build
        env:
          SITE_URL: ${{ steps.pages.outputs.address }}

      - if: steps.pages.outputs.address
        uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true

  publish:
    if: needs.build.outputs.address
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
