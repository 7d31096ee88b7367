import { afterAll, expect, test } from 'vitest';
import { SolverFault, SolverThread } from './solver-thread.ts';

const WORKER = `
  import { parentPort, threadId } from 'node:worker_threads';
  parentPort.on('message', ({ request: { document: behaviour } }) => {
    parentPort.postMessage({ type: 'begun' });
    if (behaviour === 'hang') for (;;);
    if (behaviour === 'exit') process.exit(1);
    if (behaviour === 'throw') throw new Error('out of memory');
    parentPort.postMessage({ type: 'done', result: threadId, needsRestart: behaviour === 'wear' });
  });`;

const thread = new SolverThread(100, new URL(`data:text/javascript,${encodeURIComponent(WORKER)}`));
const ask = (document) => thread.run('prove', { document });
afterAll(() => thread.close());

test('one worker serves every request until it asks to be restarted', async () => {
  const [first, second, third] = await Promise.all([ask('answer'), ask('wear'), ask('answer')]);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test.each([
  ['hang', 'time limit'],
  ['exit', 'stopped'],
  ['throw', 'out of memory'],
])('a worker that is told to %s is replaced, and the request behind it is served', async (behaviour, reason) => {
  const [before, fault, after] = await Promise.all([
    ask('answer'),
    ask(behaviour).catch((thrown) => thrown),
    ask('answer'),
  ]);
  expect(fault).toBeInstanceOf(SolverFault);
  expect(fault.message).toContain(reason);
  expect(after).toBeGreaterThan(before);
});
