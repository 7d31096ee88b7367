import { describeEffects } from '@interlock/shared';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { refused } from '../connections/tool-function.ts';
import { createMemoryStore } from '../stores/memory/store.ts';
import { openPostgresStore } from '../stores/postgres/open.ts';
import { callOf, line, question, toolOf } from '../testing/graphs.ts';
import { onPostgres, setUpPostgres } from '../testing/postgres.ts';
import { collect, gate, testRuntime, testStore } from '../testing/runtimes.ts';

const SOON = { timeout: 120_000, interval: 20 };
const NO_WAIT = { wait: false };
const secret = { type: 'string', writeOnly: true };
const object = (properties) => ({ type: 'object', properties });

const TOOLS = {
  hold: toolOf('write', {
    input: object({ item: { type: 'integer' }, pin: secret }),
    undo: { tool: 'release', args: { item: 'args.item', pin: 'args.pin' } },
  }),
  release: toolOf('write', {
    input: object({ item: { type: 'integer' }, pin: secret }),
    idempotent: true,
    timeoutMs: 170_000,
  }),
};

/** Holds each item and asks about it. Thirty items make a snapshot that SQLite stores as patches. */
const HOLDS = line(
  [
    [{ id: 'each', kind: 'foreach', items: 'items', as: 'item', maxItems: 30 }, 'each'],
    callOf('hold', { args: { item: 'item', pin: 'pin' } }),
    question(),
    [{ id: 'meet', kind: 'join' }, 'ok'],
  ],
  {
    state: { items: { type: 'array', items: { type: 'integer' } }, item: { type: 'integer' }, pin: secret },
    inputs: ['items', 'pin'],
    tools: TOOLS,
  },
);

/** Each gives a function that opens the same data again, as a restarted process would. */
const STORES = {
  memory: () => async () => {
    const store = createMemoryStore();
    return async () => store;
  },
  SQLite: () => async () => {
    const store = await testStore();
    return async () => store;
  },
  PostgreSQL() {
    const postgres = setUpPostgres();
    return async () => {
      const url = await postgres.database();
      return async () => {
        const store = await openPostgresStore(url);
        onTestFinished(() => store.close());
        return store;
      };
    };
  },
};
if (!onPostgres) delete STORES.PostgreSQL;

describe.each(Object.entries(STORES))('undo on the %s store', (_, prepare) => {
  const create = prepare();

  async function holding(open, items, release) {
    const runtime = testRuntime({
      store: await open(),
      tools: { hold: () => ({}), release },
      onError: () => undefined,
    });
    const run = await (await runtime.load(HOLDS)).run({ items, pin: 'pin-4711' });
    return { runtime, id: run.id };
  }

  it('goes on after a restart, with the same key and the secret, and undoes each write once', async () => {
    const [open, stuck] = [await create(), gate()];
    const items = Array.from({ length: 30 }, (_item, index) => index);
    const release = vi.fn(() => (release.mock.calls.length === 10 ? stuck.act() : {}));
    const { runtime, id } = await holding(open, items, release);
    await runtime.cancel(id, NO_WAIT);
    await stuck.reached;
    expect((await runtime.cancel(id, NO_WAIT)).status).toBe('running');
    await runtime.close({ graceMs: 0 });

    const after = testRuntime({ store: await open(), tools: { hold: vi.fn(), release }, onError: () => undefined });
    await after.load(HOLDS);
    await expect.poll(async () => (await after.get(id)).status, SOON).toBe('cancelled');
    const sent = release.mock.calls.map(([args, { key }]) => ({ ...args, key }));
    expect(sent[10]).toEqual(sent[9]);
    expect(
      sent
        .toSpliced(10, 1)
        .map(({ item }) => item)
        .sort((a, b) => a - b),
    ).toEqual(items);
    expect(new Set(sent.map(({ pin }) => pin))).toEqual(new Set(['pin-4711']));
    expect(JSON.stringify(await collect(after.events(id)))).not.toContain('pin-4711');
    expect(describeEffects(await after.get(id))).toBe(
      'Hold was done and later undone in 30 cases. Then the run was cancelled.',
    );
  });

  it('that is refused leaves the run unknown, and says which write stands', async () => {
    const { runtime, id } = await holding(await create(), [1, 2], ({ item }) =>
      item === 1 ? refused('Too late.') : {},
    );
    const run = await runtime.cancel(id);
    expect(run).toMatchObject({ status: 'unknown', cause: 'cancelled' });
    expect(run.effects.filter(({ notUndone }) => notUndone)).toMatchObject([
      { args: { item: 1 }, notUndone: '“Release” was refused. Too late.' },
    ]);
  });
});
