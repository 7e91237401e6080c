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
        with:
          node-version-file: .nvmrc
      - run: npm ci
      - run: npm run edit -- --turn-on "$GITHUB_REPOSITORY" --branch "$GITHUB_REF_NAME"
      - name: Commit the setting
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
          git diff --quiet -- '*site.json' || git commit --message "Turned on the editor" -- '*site.json'
          git push
      # A push with the workflow's own token starts no other workflow.
      - run: gh workflow run publish.yml --ref "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
