#!/usr/bin/env bash
# Gives the step the output "address" if this repository publishes this branch to GitHub Pages from Actions.
set -uo pipefail

branch="$(node --import tsx src/cli/published-branch.ts)" || exit 1
if [[ $GITHUB_REF_NAME != "$branch" ]]; then
  echo "::notice title=Not published::The site is published from the branch $branch."
  exit 0
fi

# Any failure but "not found" fails the run: a site that should have been published must not look as if it was.
if ! address="$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq 'select(.build_type == "workflow") | .html_url' 2>&1)"; then
  [[ $address == *"HTTP 404"* ]] || { echo "$address" >&2; exit 1; }
  address=""
fi

if [[ -n $address ]]; then
  echo "address=$address" >>"$GITHUB_OUTPUT"
else
  echo "::notice title=Not published::To publish on GitHub Pages, choose GitHub Actions under Settings > Pages > Source."
fi
