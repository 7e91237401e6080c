# Run by hand, once, from the Actions tab. It names this repository in the content's site.json, which is what makes a
# build publish the editor at /admin/, and then starts that build.
name: Turn on the editor

on:
  workflow_dispatch:

permissions:
  actions: write
  contents: write

jobs:
  turn-on:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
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
      - run: npm run workflow -- turn-on-editor
        env:
          GH_TOKEN: ${{ github.token }}
