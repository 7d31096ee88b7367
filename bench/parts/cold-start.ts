import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { build } from 'tsdown';
import type { FirstRun } from '../sides/first-run.ts';
import { printComparisonHead } from '../sides/rows.ts';
import { fromRoot } from '../support/paths.ts';
import { against, figure, median, printRow } from '../support/report.ts';

const ROUNDS = 9;

// The script is plain JavaScript, since a TypeScript loader would slow every import. Neither package is bundled in.
await build({
  config: false,
  cwd: fromRoot('bench'),
  entry: { 'first-run': 'sides/first-run.ts', ours: 'sides/interlock.ts', theirs: 'sides/peer/langgraph.ts' },
  dts: false,
  logLevel: 'error',
});

const firstRun = (side: string): FirstRun =>
  JSON.parse(execFileSync(process.execPath, [fromRoot('bench/dist/first-run.mjs'), side], { encoding: 'utf8' }));

const rounds = Array.from({ length: ROUNDS }, () => ({
  ours: firstRun('./ours.mjs'),
  theirs: firstRun('./theirs.mjs'),
}));
for (const { ours, theirs } of rounds) deepStrictEqual([ours.result, ours.calls], [theirs.result, theirs.calls]);
const typical = (side: 'ours' | 'theirs', time: 'wallMs' | 'cpuMs'): number =>
  median(rounds.map((round) => round[side][time]));

const [ours, theirs] = [typical('ours', 'wallMs'), typical('theirs', 'wallMs')];
printComparisonHead();
printRow([
  'Import, load and first run, in a fresh process',
  `${figure(ours)} ms`,
  `${figure(theirs)} ms`,
  ...against(ours / theirs, { atMost: 0.333 }),
  `${figure(typical('ours', 'cpuMs') / typical('theirs', 'cpuMs'))}×`,
]);
