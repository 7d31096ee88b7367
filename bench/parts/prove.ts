// How long the prover takes, from the templates to graphs of 1,000 nodes.

import { createProver } from '../../packages/prover/src/index.ts';
import { branches, chain, conversation, routers } from '../../packages/prover/src/testing/large-graphs.ts';
import { readJson } from '../../packages/prover/src/testing/small-graphs.ts';
import type { GraphDocument } from '../../packages/shared/src/index.ts';

const REPEATS = 3;

const template = (name: string): GraphDocument => readJson(`templates/${name}.json`);

const CASES: [string, GraphDocument][] = [
  ['transfer', template('transfer')],
  ['transfer, flawed', template('transfer-flawed')],
  ['60 nodes', chain(60)],
  ['60 nodes, flawed', chain(60, true)],
  ['200 nodes', chain(200)],
  ['200 nodes, flawed', chain(200, true)],
  ['1,000 nodes', chain(1000)],
  ['1,000 nodes, flawed', chain(1000, true)],
  ['40 routers in a row', routers(40)],
  ['20 parallel branches', branches(20)],
  ['conversation loop, max 50', conversation(50)],
  ['conversation loop, flawed', conversation(50, true)],
];

const prover = createProver({ timeoutMs: 120_000 });

async function measure(document: GraphDocument): Promise<{ wall: number; cpu: number; verdicts: string[] }> {
  const [began, before] = [performance.now(), process.cpuUsage()];
  const { rules } = await prover.prove(document);
  const { user, system } = process.cpuUsage(before);
  return {
    wall: (performance.now() - began) / 1000,
    cpu: (user + system) / 1e6,
    verdicts: rules.map(({ verdict }) => verdict),
  };
}

const median = (numbers: number[]): string => (numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? 0).toFixed(2);

const cold = await measure(template('transfer'));
console.log(`First request, with starting Z3: ${cold.wall.toFixed(1)} s (CPU ${cold.cpu.toFixed(1)} s)\n`);
// V8 optimises WebAssembly as it runs.
for (let round = 0; round < 5; round++) await measure(template('transfer-flawed'));

console.log('| graph | nodes | verdicts | seconds | CPU seconds |\n|---|---|---|---|---|');
for (const [name, document] of CASES) {
  const runs = [];
  for (let round = 0; round < REPEATS; round++) runs.push(await measure(document));
  const verdicts = runs.at(-1)?.verdicts ?? [];
  const counts = [...new Set(verdicts)]
    .map((verdict) => `${verdicts.filter((other) => other === verdict).length} ${verdict}`)
    .join(', ');
  const cells = [
    name,
    document.nodes.length,
    counts,
    median(runs.map(({ wall }) => wall)),
    median(runs.map(({ cpu }) => cpu)),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
console.log(`\nPeak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
await prover.close();
