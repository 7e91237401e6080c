#!/usr/bin/env bash
# Starts "Check and publish". GitHub Pages may ignore a second deployment of one commit, so a post that has fallen due
# since the last commit gets an empty one.
set -euo pipefail

branch="$(node --import tsx src/cli/published-branch.ts)"
git fetch --quiet --depth 1 origin "$branch"
git checkout --quiet --detach FETCH_HEAD
due="$(node --import tsx src/cli/due-posts.ts "$(git log -1 --format=%cI)")"

if [[ -n $due ]]; then
  git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
    commit --quiet --allow-empty --message "Publish the posts that have fallen due" --message "$due"
  git push origin "HEAD:refs/heads/$branch" ||
    echo "::warning title=No new commit::$branch is protected or has just changed, so a post may wait for the next change."
fi

# A push with the workflow's own token starts no other workflow.
gh workflow run publish.yml --ref "$branch"
