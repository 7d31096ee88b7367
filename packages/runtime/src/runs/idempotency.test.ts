import { expect, test, vi } from 'vitest';
import { createMemoryStore } from '../stores/memory/store.ts';
import { callOf, line, toolOf } from '../testing/graphs.ts';
import { testRuntime } from '../testing/runtimes.ts';

const DOCUMENT = line([callOf('look'), callOf('act')], {
  tools: { look: toolOf('read', { connection: 'files' }), act: toolOf('write') },
});

test.each([
  ['every connection', {}],
  ['one connection of a live run', { files: { look: () => ({}) } }],
])('a key is refused once %s has moved from the sandbox to the real thing', async (_, connections) => {
  const store = createMemoryStore();
  const sandbox = { core: { act: () => ({}) }, files: { look: () => ({}) } };
  const start = async (runtime) => (await runtime.load(DOCUMENT)).run({}, { idempotencyKey: 'order-1' });
  const before = testRuntime({ store, sandbox, connections });
  const { id } = await start(before);
  await before.close();

  const act = vi.fn();
  const after = testRuntime({ store, sandbox, connections: { ...connections, core: { act } } });
  await expect(start(after)).rejects.toMatchObject({ code: 'key-reused', runId: id, mode: 'sandbox' });
  expect(act).not.toHaveBeenCalled();
});
