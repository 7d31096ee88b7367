import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPacer } from './pacing.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const entered = (node) => ({ type: 'node.entered', node });
const left = (node) => ({ type: 'node.left', node });

function batchesOf(events, paced) {
  const batches = [];
  const pacer = createPacer(
    (batch) => batches.push(batch.map(({ type, node }) => `${type === 'node.entered' ? '+' : '-'}${node}`).join(' ')),
    () => paced,
  );
  for (const event of events) pacer.push(event);
  return { batches, pacer };
}

const parallel = [entered('fan'), left('fan'), entered('a'), entered('b'), left('a'), left('b'), entered('join')];

test('each node is seen to run, and parallel ones together', () => {
  const { batches } = batchesOf(parallel, true);
  vi.runAllTimers();
  expect(batches).toEqual(['+fan', '-fan +a +b', '-a -b +join']);
});

test('a replay is one batch', () => {
  const { batches } = batchesOf(parallel, false);
  vi.runAllTimers();
  expect(batches).toEqual(['+fan -fan +a +b -a -b +join']);
});

test('a run of thousands of steps is not held back for long', () => {
  const events = Array.from({ length: 5000 }, (_, node) => [entered(node), left(node)]).flat();
  const { batches } = batchesOf(events, true);
  vi.advanceTimersByTime(4000);
  expect(batches.join(' ').split(' ')).toHaveLength(events.length);
});

test('nothing is delivered once it is stopped', () => {
  const { batches, pacer } = batchesOf(parallel, true);
  vi.advanceTimersToNextTimer();
  pacer.stop();
  vi.runAllTimers();
  expect(batches).toEqual(['+fan']);
});
