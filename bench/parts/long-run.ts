import { equal } from 'node:assert/strict';
import { join } from 'node:path';
import type { LoadedGraph, Runtime, Store } from '../../packages/interlock/src/index.ts';
import { startPostgres } from '../../packages/runtime/src/testing/postgres-server.ts';
import { mediansOf, printGrowth, printGrowthHead, timed } from '../growth/rows.ts';
import { tools } from '../sides/tools.ts';
import { interlock } from '../support/built.ts';
import { fanOutGraph, numbersBelow, questionGraph } from '../support/graphs.ts';
import { scratchDirectory } from '../support/paths.ts';

const file = join(scratchDirectory(), 'runs.db');
const openFile = (): Promise<Store> => interlock.openSqliteStore(file);

/** Opens a new store and runtime each time, as a restart would. */
async function withGraph<Result>(
  document: object,
  use: (graph: LoadedGraph, runtime: Runtime) => Promise<Result>,
  open = openFile,
): Promise<Result> {
  const store = await open();
  const runtime = interlock.createRuntime({ tools, store });
  const result = await use(await runtime.load(document), runtime);
  await runtime.close();
  await store.close();
  return result;
}

/** The time of an answer, in microseconds for each step that the run had already taken. */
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

/** Microseconds for each item, at 100 items and at 1,000. */
function forEach(maxConcurrent: number, open?: () => Promise<Store>): Promise<number[]> {
  const measure = async (graph: LoadedGraph, size: number): Promise<number> => {
    const ms = await timed(async () => equal((await graph.run({ items: numbersBelow(size) })).status, 'succeeded'));
    return (1000 * ms) / size;
  };
  return withGraph(
    fanOutGraph(1000, { maxConcurrent }),
    (graph) => mediansOf(3, [100, 1000], (size) => measure(graph, size)),
    open,
  );
}

printGrowthHead('1,000 steps', '10,000 steps');
printGrowth('Answered after a restart', 'µs a step', await mediansOf(3, [1000, 10_000], resumed));
console.log();
printGrowthHead('100 items', '1,000 items');
printGrowth('A foreach on SQLite, one item at a time', 'µs an item', await forEach(1));
const postgres = await startPostgres();
try {
  const costs = await forEach(32, () => interlock.openPostgresStore(postgres.url));
  printGrowth('A foreach on PostgreSQL, 32 at a time', 'µs an item', costs);
} finally {
  await postgres.remove();
}
