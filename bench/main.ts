// `npm run bench [-- PART…]`. Each part is a script that prints a Markdown table, and runs in a process of its own.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { fromRoot } from './support/paths.ts';

const PARTS = new Map([
  ['transfer', 'parts/transfer.ts'],
  ['durable', 'parts/durable.ts'],
  ['chain', 'parts/chain.ts'],
  ['fan-out', 'parts/fan-out.ts'],
  ['cold-start', 'parts/cold-start.ts'],
  ['steps', 'parts/steps.ts'],
  ['waiting', 'parts/waiting.ts'],
  ['delays', 'parts/delays.ts'],
  ['listing', 'parts/listing.ts'],
  ['quotas', 'parts/quotas.ts'],
  ['streams', 'parts/streams.ts'],
  ['long-run', 'parts/long-run.ts'],
  ['large-graph', 'parts/large-graph.ts'],
  ['prove', 'parts/prove.ts'],
  ['workers', 'parts/workers.ts'],
  ['editor', 'editor/main.ts'],
]);

const asked = process.argv.slice(2);
const stranger = asked.find((name) => !PARTS.has(name));
if (stranger !== undefined) {
  console.error(`No part is called "${stranger}". The parts are ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

const peer = JSON.parse(readFileSync(fromRoot('bench/package.json'), 'utf8')).dependencies['@langchain/langgraph'];
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`;
console.log(`${machine}, Node ${process.versions.node}, LangGraph.js ${peer}.`);

for (const [name, script] of PARTS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n## ${name} (load average ${loadavg()[0]?.toFixed(1)})\n`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, fromRoot(`bench/${script}`)], {
    stdio: 'inherit',
    // With either of these set, the peer would send its traces to a hosted service.
    env: { ...process.env, LANGSMITH_TRACING: 'false', LANGCHAIN_TRACING_V2: 'false' },
  });
  if (status !== 0) process.exitCode = 1;
}
