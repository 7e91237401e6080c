# Run by hand from the Actions tab. It moves the site to the newest version of its code, and publishes it. If the new
# version cannot check and build the site, nothing changes.
name: Update the site

on:
  workflow_dispatch:
    inputs:
      source:
        description: Leave this empty, or give another Git URL or tarball of the package
        required: false

permissions:
  actions: write
  contents: write

jobs:
  upgrade:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          lfs: true
      - uses: actions/setup-node@v6
        with:
          node-version-file: .nvmrc
      - run: npm ci --omit=dev
      - run: npm run workflow -- upgrade
        env:
          GH_TOKEN: ${{ github.token }}
          SOURCE: ${{ inputs.source }}
