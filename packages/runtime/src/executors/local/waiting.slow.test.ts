import { queryObjects } from 'node:v8';
import { expect, test } from 'vitest';
import { line } from '../../testing/graphs.ts';
import { testRuntime, testStore } from '../../testing/runtimes.ts';
import { LocalRun } from './local-run.ts';

const RUNS = 2000;

test('runs in a delay leave no object and no timer behind', async () => {
  const runtime = testRuntime({ store: await testStore() });
  const graph = await runtime.load(line([[{ id: 'wait', kind: 'delay', for: "duration('24h')" }, 'next']]));
  const startMany = async (count) => {
    const runs = await Promise.all(Array.from({ length: count }, () => graph.run()));
    expect(runs.filter(({ status }) => status !== 'waiting')).toEqual([]);
  };
  const timer = setTimeout(() => undefined);
  // `queryObjects` collects the garbage first, and counts everything that has the class's prototype in its chain.
  const held = () => [LocalRun, timer.constructor, Object].map((kind) => queryObjects(kind, { format: 'count' }));
  await startMany(200);
  const before = held();
  await startMany(RUNS);
  const [runs, timers, objects] = held().map((count, index) => count - before[index]);
  expect(runs).toBeLessThanOrEqual(0);
  expect(timers).toBeLessThan(10);
  expect(objects).toBeLessThan(RUNS / 2);
});
