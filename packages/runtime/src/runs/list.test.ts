import { describe, expect, it, onTestFinished } from 'vitest';
import { createMemoryStore } from '../stores/memory/store.ts';
import { callOf, line } from '../testing/graphs.ts';
import { testRuntime } from '../testing/runtimes.ts';
import { STORES } from '../testing/stores.ts';

const TEXT = { type: 'string' };

const HOLD = line([callOf('look'), callOf('hold', { args: { amount: '1999', pin: 'pin' } })], {
  state: { note: TEXT, pin: { ...TEXT, writeOnly: true } },
  inputs: ['note', 'pin'],
  tools: {
    look: { effect: 'read', connection: 'bank' },
    hold: {
      effect: 'write',
      connection: 'bank',
      input: { type: 'object', properties: { amount: { type: 'integer' }, pin: { ...TEXT, writeOnly: true } } },
    },
  },
});

describe.each(Object.entries(STORES))('listing runs in the %s store', (name, prepare) => {
  const open = prepare();
  async function setUp() {
    const store = await open();
    onTestFinished(() => store.close());
    let made = 0;
    const tools = { look: () => ({ id: 'read-1' }), hold: ({ pin }) => ({ of: [{ reference: `TX-${++made}` }], pin }) };
    const runtime = testRuntime({ store, tools });
    const graph = await runtime.load(HOLD);
    const first = await graph.run({ note: 'Rent for flat 12B, please', pin: '424242' });
    const second = await graph.run({ note: 'Gas', pin: '424242' });
    const find = async (value, more = {}) => (await runtime.list({ value, ...more })).items.map(({ id }) => id);
    return { store, runtime, first, second, find };
  }

  it('finds a run by its id, its input, or the arguments, key or result of a write', async () => {
    const { runtime, first, second, find } = await setUp();
    for (const value of [' tx-1 ', '12b', 'Rent for flat 12B, please', first.effects[0].key, first.id])
      expect(await find(value), value).toEqual([first.id]);
    expect(await find('1999')).toEqual([second.id, first.id]);
    const { next: cursor } = await runtime.list({ value: '1999', limit: 1 });
    expect(await find('1999', { cursor })).toEqual([first.id]);
    expect(await find('1999', { status: 'failed' })).toEqual([]);
  });

  it('finds none by a secret, its mask, a read or a part of a value', async () => {
    const { find } = await setUp();
    for (const value of ['424242', '***', 'read-1', 'TX', '%', '', 'a\0b'])
      expect(await find(value), value).toEqual([]);
  });

  it('forgets the values of the runs that it deletes', async () => {
    const { store, runtime, find } = await setUp();
    await find('Gas');
    await store.prune(Date.now() + 1000, 10);
    // In SQLite this run takes the position of a deleted one.
    await (await runtime.load(HOLD)).run({ note: 'Water', pin: '424242' });
    expect(await find('12B')).toEqual([]);
    if (name === 'memory') return;
    expect(await store.database.selectFrom('search_terms').select('position').distinct().execute()).toHaveLength(1);
  });

  it('says what each waiting run waits for', async () => {
    const { runtime } = await setUp();
    const waitsAt = async (node, port) => {
      const document = line([[node, port]], { events: { paid: { schema: {} } } });
      const run = await (await runtime.load(document)).run({});
      expect((await runtime.list({ limit: 1 })).items[0].waitsFor).toEqual(run.waitsFor);
      return { waits: run.waitsFor, time: run.startedAt + 3_600_000 };
    };
    const asked = await waitsAt(
      { id: 'a', kind: 'interrupt', question: 'Pay?', role: 'boss', timeoutMs: 3_600_000 },
      'approved',
    );
    expect(asked.waits).toEqual([
      { type: 'question', node: 'a', question: 'Pay?', role: 'boss', deadline: asked.time },
    ]);
    const delayed = await waitsAt({ id: 'd', kind: 'delay', for: "duration('1h')" }, 'next');
    expect(delayed.waits).toEqual([{ type: 'delay', node: 'd', until: delayed.time }]);
    const open = await waitsAt({ id: 'r', kind: 'receive', event: 'paid', key: "'k1'", timeoutMs: 3_600_000 }, 'ok');
    expect(open.waits).toEqual([{ type: 'event', node: 'r', event: 'paid', key: 'k1', deadline: open.time }]);
  });
});

it('refuses a search in a store that cannot do one', async () => {
  const runtime = testRuntime({ store: Object.assign(createMemoryStore(), { findsValues: undefined }) });
  await expect(runtime.list({ value: 'TX-1' })).rejects.toThrow('This store cannot find runs by a value.');
});
