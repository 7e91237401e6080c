# A post dated in the future appears with the first build on or after its day, so this starts two builds a day.
# It is a file of its own because GitHub turns off every workflow that has a `schedule`, in a fork and after 60 days
# without a commit. Publishing on a push must outlive that.
name: Publish twice a day

on:
  schedule:
    - cron: "17 0,12 * * *"

permissions:
  actions: write
  contents: write

jobs:
  start:
    runs-on: ubuntu-latest
    timeout-minutes: 5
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
      - run: npm run workflow -- publish-due-posts
        env:
          GH_TOKEN: ${{ github.token }}
