import { equal } from 'node:assert/strict';
import { join } from 'node:path';
import type { LoadedGraph, Runtime } from '../../apps/api/src/library.ts';
import { inTurn, medianOf, printGrowth, printGrowthHead, timed } from '../growth/rows.ts';
import { tools } from '../sides/tools.ts';
import { interlock } from '../support/built.ts';
import { fanOutGraph, numbersBelow, questionGraph } from '../support/graphs.ts';
import { scratchDirectory } from '../support/paths.ts';

const file = join(scratchDirectory(), 'runs.db');

/** A new store and runtime each time, as after a restart. */
async function withGraph<Result>(
  document: object,
  use: (graph: LoadedGraph, runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  const store = await interlock.openSqliteStore(file);
  const runtime = interlock.createRuntime({ tools, store });
  const result = await use(await runtime.load(document), runtime);
  await runtime.close();
  await store.close();
  return result;
}

/** Microseconds for each step that the run has behind it. */
async function resumed(steps: number): Promise<number> {
  const document = questionGraph(steps / 2);
  const { id, interrupts } = await withGraph(document, (graph) => graph.run());
  const ms = await withGraph(document, (_graph, runtime) =>
    timed(async () => {
      const { status, entered } = await runtime.answer(id, interrupts[0]?.id ?? '', { port: 'approved' });
      equal(`${status} ${entered.length}`, `succeeded ${steps + 4}`);
    }),
  );
  return (1000 * ms) / steps;
}

async function oneByOne(size: number): Promise<number> {
  const ms = await withGraph(fanOutGraph(size, { maxConcurrent: 1 }), (graph) =>
    timed(async () => equal((await graph.run({ items: numbersBelow(size) })).status, 'succeeded')),
  );
  return (1000 * ms) / size;
}

printGrowthHead('1,000 steps', '10,000 steps');
printGrowth(
  'Answered after a restart',
  'µs a step',
  await inTurn([1000, 10_000], (steps) => medianOf(5, () => resumed(steps))),
);
console.log();
printGrowthHead('100 items', '1,000 items');
printGrowth(
  'A durable foreach, one item at a time',
  'µs an item',
  await inTurn([100, 1000], (size) => medianOf(5, () => oneByOne(size))),
);
