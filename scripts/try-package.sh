#!/usr/bin/env bash
# Installs the package in a copy of the example service outside the checkout, and runs tests/e2e/package there.
# Each argument is one trial, such as `24:git`. With none: the tarball and a git URL, on Node 20 and on Node 24.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
[ $# -gt 0 ] || set -- 20:tarball 24:tarball 20:git 24:git
for trial; do
  [[ $trial =~ ^[0-9]+:(tarball|git)$ ]] || { echo "A trial is like 20:tarball or 24:git, not $trial." >&2; exit 2; }
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

is_node() { [[ $("$2" --version 2>/dev/null) == "v$1."* ]]; }

# Sets `node` to a Node of this major version: the one in INTERLOCK_NODE<major>, one on PATH, or one from conda-forge.
find_node() {
  local setting=INTERLOCK_NODE$1
  if [ -n "${!setting:-}" ]; then
    node=$(realpath -s "${!setting}")
    is_node "$1" "$node" || { echo "$setting is $node, which is not Node $1." >&2; exit 2; }
    return
  fi
  while IFS= read -r node; do
    if is_node "$1" "$node"; then return; fi
  done < <(type -aP node)
  node=
  command -v micromamba >/dev/null || return 0
  node=$scratch/node$1/bin/node
  [ -x "$node" ] || micromamba create --yes --quiet --prefix "$scratch/node$1" --override-channels -c conda-forge "nodejs=$1"
}

# Sets `package` to what npm installs. Each is made once, from the files as they are now, committed or not.
tarball() {
  if [ ! -d "$scratch/packed" ]; then
    mkdir "$scratch/packed"
    (cd "$checkout" && npm pack --loglevel=warn --pack-destination "$scratch/packed")
  fi
  package=$(echo "$scratch"/packed/*.tgz)
}
git_url() {
  local git=(git --git-dir "$scratch/interlock.git" --work-tree "$checkout" -C "$checkout")
  if [ ! -d "$scratch/interlock.git" ]; then
    git init --quiet --bare "$scratch/interlock.git"
    "${git[@]}" add --all
    "${git[@]}" -c user.name=trial -c user.email=trial@localhost -c commit.gpgsign=false commit --quiet --no-verify -m Trial
  fi
  package=git+file://$scratch/interlock.git
}

# The tests themselves run from the checkout.
(cd "$checkout" && node --input-type=module -e "(await import('./scripts/workspace.js')).install()")
passed=()
for trial; do
  major=${trial%:*}
  find_node "$major"
  if [ -z "$node" ]; then
    advice="There is no Node $major: set INTERLOCK_NODE$major to the path of its node, or put it or micromamba on PATH."
    [ "${CI:-}" != true ] || { echo "$advice" >&2; exit 1; }
    echo "Skipped $trial. $advice" >&2
    continue
  fi
  if [ "${trial#*:}" = git ]; then git_url; else tarball; fi
  project=$(mktemp -d "$scratch/project-XXXXXX")
  cp "$checkout"/examples/transfer-service/{package.json,*.js} "$project"
  (
    PATH=$(dirname "$node"):$PATH
    printf '\n-- %s on Node %s\n' "$package" "$(node --version)"
    (cd "$project" && npm install --no-audit --no-fund "$package")
    cd "$checkout"
    INTERLOCK_PROJECT=$project INTERLOCK_CLI=$project/node_modules/.bin/interlock \
      node node_modules/vitest/vitest.mjs run --config tests/e2e/package/vitest.config.ts
  )
  passed+=("$trial")
done
echo "Passed: ${passed[*]:-nothing}"
