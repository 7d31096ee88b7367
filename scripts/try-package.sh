#!/usr/bin/env bash
# Installs the `npm pack` tarball in an empty project, and uses its command, library, types and server from there.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
project=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$project"' EXIT

(cd "$checkout" && npm pack --loglevel=warn --pack-destination "$project")
cd "$project"
echo '{ "private": true, "type": "module" }' >package.json
npm install --no-audit --no-fund ./interlock-*.tgz
interlock=node_modules/.bin/interlock
graph=node_modules/interlock/templates/transfer.json
flawed=node_modules/interlock/templates/transfer-flawed.json

# Succeeds where a command exits 1 and prints the text given first.
finds() {
  local status=0 output
  output=$("${@:2}") || status=$?
  echo "$output"
  [ "$status" = 1 ] && grep -qF "$1" <<<"$output"
}

$interlock check $graph
finds '1 rule broken' $interlock check $flawed
$interlock cover $graph
finds 'of runs that differ' $interlock diff $graph $flawed
$interlock test $graph
$interlock run $graph --input '{"message": "Send ₹500 to Priya"}'

cp "$checkout/fixtures/package/consumer.ts" .
"$checkout/node_modules/.bin/tsc" --strict --target es2023 --module nodenext consumer.ts
touch serve.log
$interlock serve --port 0 >serve.log &
server=$!
until url=$(grep -om1 'http://[^ ]*' serve.log); do
  kill -0 "$server"
  sleep 0.2
done
node --input-type=module -e "
  import { readFileSync } from 'node:fs';
  import { useLibrary, useServer } from './consumer.js';
  await useLibrary(JSON.parse(readFileSync('$graph', 'utf8')));
  await useServer(process.argv[1]);
" "$url"
echo 'The package works.'
