import { equal } from 'node:assert/strict';
import { join } from 'node:path';
import { queryObjects } from 'node:v8';
import { printGrowth, printGrowthHead } from '../growth/rows.ts';
import { interlock } from '../support/built.ts';
import { delayGraph } from '../support/graphs.ts';
import { scratchDirectory } from '../support/paths.ts';

const IN_FLIGHT = 500;

const store = await interlock.openSqliteStore(join(scratchDirectory(), 'runs.db'));
const runtime = interlock.createRuntime({ store });
const graph = await runtime.load(delayGraph());

/** Starts runs, and returns the heap of this same process in MB once they all wait. */
async function heapAfter(count: number): Promise<number> {
  let left = count;
  const lane = async (): Promise<void> => {
    while (left-- > 0) equal((await graph.run()).status, 'waiting');
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
  // A query collects the garbage first.
  queryObjects(WeakRef);
  return process.memoryUsage().heapUsed / 2 ** 20;
}

const heaps = [await heapAfter(1000), await heapAfter(99_000)];
await runtime.close();
await store.close();

printGrowthHead('1,000 runs in a delay', '100,000');
printGrowth('The heap of the process that started them', 'MB', heaps);
