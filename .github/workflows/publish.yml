# The steps' work is done by the package, so that an upgrade can fix it: see its src/cli/workflow.ts.
name: Check and publish

on:
  push:
    # Only one branch is published, and the others are checked and built. The editor's uploads pass through these.
    branches-ignore: ["editor-upload-*"]
  pull_request:
  workflow_dispatch:

permissions: {}

# Runs on one branch take turns, so an older site never replaces a newer one.
concurrency:
  group: publish-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.site.outputs.address }}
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
        id: node
        with:
          node-version-file: .nvmrc

      - name: Keep the installed packages between runs
        id: packages
        uses: actions/cache@v5
        with:
          path: node_modules
          key: packages-${{ runner.os }}-${{ steps.node.outputs.node-version }}-${{ hashFiles('package.json', 'package-lock.json') }}

      - if: steps.packages.outputs.cache-hit != 'true'
        run: npm ci --omit=dev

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

      # It gives an address only on the published branch, and only where Pages is on.
      - name: Check and build
        id: site
        run: npm run workflow -- build
        env:
          GH_TOKEN: ${{ github.token }}

      - if: steps.site.outputs.address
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
