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

/** Starts a live run whose only real connection is `core`, and repeats its start on a revision with a real `files` too. */
async function repeatOnRevision(documentBefore, isFoundAgain) {
  const store = createMemoryStore();
  const sandbox = { files: { look: () => ({}) } };
  const act = vi.fn(() => ({}));
  const start = async (runtime, document) => (await runtime.load(document)).run({}, { idempotencyKey: 'order-1' });
  const before = testRuntime({ store, sandbox, connections: { core: { act } } });
  const { id } = await start(before, documentBefore);
  await before.close();

  const findDocument = isFoundAgain ? () => documentBefore : undefined;
  const after = testRuntime({ store, sandbox, findDocument, connections: { ...sandbox, core: { act } } });
  return { id, act, repeat: await start(after, DOCUMENT).catch((error) => error) };
}

const ONLY_ACTS = line([callOf('act')], { tools: { act: toolOf('write') } });

test('a key still gives its live run once the graph has gained a real connection that the sandbox also has', async () => {
  const { id, act, repeat } = await repeatOnRevision(ONLY_ACTS, true);
  expect(repeat).toMatchObject({ id, status: 'succeeded', mode: 'live' });
  expect(act).toHaveBeenCalledOnce();
});

test.each([
  ['used the sandbox for one connection', line([callOf('act'), callOf('look')], { tools: DOCUMENT.tools }), true],
  ['is of a graph that is no longer known', ONLY_ACTS, false],
])('the refusal of a key whose live run %s says that the run was live', async (_, document, isFoundAgain) => {
  const { id, repeat } = await repeatOnRevision(document, isFoundAgain);
  expect(repeat).toMatchObject({ code: 'key-reused', runId: id, message: expect.stringContaining('live run') });
  expect(repeat.message).not.toContain('Use a new key');
});
