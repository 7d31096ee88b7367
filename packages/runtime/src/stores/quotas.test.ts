import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { error, refused, timeout } from '../connections/tool-function.ts';
import { createRuntime } from '../runtime.ts';
import { commitOf, headerOf } from '../testing/commits.ts';
import { STORES } from '../testing/stores.ts';
import { createMemoryStore } from './memory/store.ts';

const DAY = 86_400_000;
const limited = () =>
  JSON.parse(readFileSync(new URL('../../../../fixtures/graphs/time/daily-limit.json', import.meta.url), 'utf8'));

function moveClock(ms) {
  const now = Date.now();
  const spy = vi.spyOn(Date, 'now').mockReturnValue(now + ms);
  onTestFinished(() => spy.mockRestore());
}

describe.each(Object.entries(STORES))('quotas on the %s store', (_, prepare) => {
  const open = prepare();

  describe('in commits', () => {
    const share = (amount, quota = 'daily', max = 10) => ({
      quota,
      counter: '',
      amount: `${amount}`,
      max,
      windowMs: DAY,
    });
    const taking = (id, ...shares) => [
      { type: 'check', shares },
      { type: 'reserve', id, shares },
    ];
    async function setUp() {
      const store = await open();
      onTestFinished(() => store.close());
      const commit = (id, changes, version = 0, mode = 'live') =>
        store.commit(id, version, commitOf('waiting', { header: headerOf(id), quotas: { mode, changes } }));
      const total = async (quota = 'daily', mode = 'live') =>
        Number((await store.quotas.counts({ mode, quota, limit: 1 }))[0]?.total ?? 0);
      return { store, commit, total };
    }

    it('let through only as many at once as there is room for', async () => {
      const { store, commit, total } = await setUp();
      const both = (index) => [share(3), share(1, 'other')][index % 2 ? 'toReversed' : 'slice']();
      const ids = Array.from({ length: 12 }, (__, index) => `run-${index}`);
      const stored = await Promise.all(ids.map((id, index) => commit(id, taking(id, ...both(index)))));
      expect([stored.filter(Boolean).length, await total(), await total('other')]).toEqual([3, 9, 3]);
      expect((await store.list({ limit: 20 })).items).toHaveLength(3);
    });

    it('reserve nothing if the commit is repeated', async () => {
      const { commit, total } = await setUp();
      expect([await commit('a', taking('a', share(3))), await commit('a', taking('a', share(3)))]).toEqual([
        true,
        false,
      ]);
      expect(await total()).toBe(3);
    });

    it('add up decimals exactly', async () => {
      const { commit } = await setUp();
      const stored = [];
      for (const amount of [0.1, 0.2, 1e-18])
        stored.push(await commit(`${amount}`, taking(`${amount}`, share(amount, 'daily', 0.3))));
      expect(stored).toEqual([true, true, false]);
    });

    it('can use the room that the same commit releases', async () => {
      const { commit, total } = await setUp();
      await commit('a', taking('first', share(8)));
      const changes = [{ type: 'release', id: 'first', shares: [share(8)] }, ...taking('second', share(9))];
      expect([await commit('a', changes, 1), await total()]).toEqual([true, 9]);
    });

    it('count for exactly their window, and give nothing back after it', async () => {
      const { commit, total } = await setUp();
      moveClock(0);
      await commit('a', taking('a', share(8)));
      moveClock(DAY - 1);
      expect(await commit('b', taking('b', share(7)))).toBe(false);
      moveClock(1);
      expect(await commit('b', taking('b', share(7)))).toBe(true);
      await commit('a', [{ type: 'release', id: 'a', shares: [share(8)] }], 1);
      expect(await total()).toBe(7);
    });

    it('keep the sandbox apart, also when it is cleared', async () => {
      const { store, commit, total } = await setUp();
      await commit('a', taking('a', share(8)));
      expect(await commit('b', taking('b', share(9)), 0, 'sandbox')).toBe(true);
      await store.quotas.clear('sandbox');
      await commit('b', [{ type: 'release', id: 'b', shares: [share(9)] }], 1, 'sandbox');
      expect([await total(), await total('daily', 'sandbox')]).toEqual([8, 0]);
    });
  });

  describe('in runs', () => {
    async function setUp(pay = () => ({ ref: 'T' }), document = limited()) {
      const store = await open();
      const paid = [];
      const tools = { pay: (args, context) => paid.push(args.amount) && pay(args, context) };
      const runtime = createRuntime({ store, tools });
      onTestFinished(() => runtime.close({ graceMs: 0 }).then(() => store.close()));
      const graph = await runtime.load(document);
      const run = (amount, customer = 'ana', options = {}) => graph.run({ amount, customer }, options);
      const left = async (by = 'ana') => (await graph.quotas({ by }))[0].counts[0].left;
      return { store, runtime, graph, paid, run, left };
    }

    it('hold over runs that start at once, for each customer', async () => {
      const { graph, paid, run } = await setUp();
      const runs = await Promise.all(Array.from({ length: 20 }, (__, index) => run(300, index < 18 ? 'ana' : 'ben')));
      expect(paid).toHaveLength(5);
      expect(runs.filter(({ status, reply }) => status === 'refused' && reply === 'quota')).toHaveLength(15);
      const counts = [
        { by: 'ana', used: 900, left: 100 },
        { by: 'ben', used: 600, left: 400 },
      ];
      expect(await graph.quotas()).toMatchObject([{ name: 'daily', max: 1000, counts, hasMore: false }]);
      expect(await graph.quotas({ limit: 1 })).toMatchObject([{ counts: [counts[0]], hasMore: true }]);
    });

    it('are shared by graphs that use one name, and outlast their runs', async () => {
      const { store, runtime, run } = await setUp();
      await run(600);
      expect(await store.prune(Date.now() + 1000, 10)).toHaveLength(1);
      const other = await runtime.load({ ...limited(), name: 'Another' });
      expect((await other.run({ amount: 401, customer: 'ana' })).problem.message).toContain('400 is left');
    });

    it('say what is really left to a call that is larger than the whole limit', async () => {
      const document = limited();
      document.quotas.daily.max = 900;
      const { run } = await setUp(undefined, document);
      await run(600);
      expect((await run(901)).problem.message).toContain('300 is left');
    });

    it('are given back by a call that is refused or fails', async () => {
      const { run, left } = await setUp(({ amount }) => (amount === 1000 ? refused('No.') : error('Down.')));
      expect([(await run(1000)).reply, (await run(999)).status, await left()]).toEqual(['refused', 'failed', 1000]);
    });

    it.each([
      ['did_not_happen', 1000],
      ['happened', 400],
      ['partly_happened', 400],
    ])('are kept by a call in doubt, and after the settlement %s leave %d', async (outcome, wanted) => {
      const { runtime, run, left } = await setUp(() => timeout());
      const { id } = await run(600);
      expect(await left()).toBe(400);
      await runtime.settle(id, { outcome, by: 'Ops' });
      await expect(runtime.settle(id, { outcome: 'did_not_happen', by: 'Ops' })).rejects.toThrow('already settled');
      expect(await left()).toBe(wanted);
    });

    it('refuse a call after a question, and keep the answer and the run’s earlier steps', async () => {
      const document = limited();
      document.nodes.push({ id: 'ask', kind: 'interrupt', question: 'Pay?' });
      document.edges[0].to = 'ask';
      document.edges.push({ from: 'ask', port: 'approved', to: 'paying' });
      const { runtime, run, paid } = await setUp(undefined, document);
      const waiting = [await run(600), await run(600)];
      const ended = [];
      for (const { id, interrupts } of waiting)
        ended.push(await runtime.answer(id, interrupts[0].id, { port: 'approved' }));
      expect([paid, ended[1].status, ended[1].path]).toEqual([
        [600],
        'refused',
        ['start.next', 'ask.approved', 'paying.refused'],
      ]);
    });

    it('refuse only the items of a batch that do not fit, whichever counts they need', async () => {
      const { state, nodes, edges, ...rest } = limited();
      const document = {
        ...rest,
        state: { customer: state.customer, names: { type: 'array', items: state.customer } },
        inputs: ['names'],
        scenarios: [],
        tools: { pay: { ...rest.tools.pay, concurrencySafe: true } },
        nodes: [
          nodes[0],
          { id: 'each', kind: 'foreach', items: 'names', as: 'customer', maxItems: 9 },
          { id: 'paying', kind: 'tool', tool: 'pay', args: { amount: '400' } },
          { id: 'all', kind: 'join' },
          nodes[2],
        ],
        edges: ['start next each', 'each each paying', 'paying ok all', 'paying refused all', 'all ok done']
          .map((edge) => edge.split(' '))
          .map(([from, port, to]) => ({ from, port, to })),
      };
      const { graph, paid } = await setUp(undefined, document);
      await graph.run({ names: ['ana', 'ana', 'ben'] });
      const { status } = await graph.run({ names: ['ana', 'ben', 'ben', 'cy'] });
      expect([status, paid.length]).toEqual(['succeeded', 5]);
    });

    it('count by a secret without listing it', async () => {
      const document = limited();
      document.state.customer.writeOnly = true;
      const { graph, run, left } = await setUp(undefined, document);
      await run(600, '4111-1111');
      expect([(await graph.quotas())[0].counts, await left('4111-1111')]).toEqual([[{ used: 600, left: 400 }], 400]);
    });
  });
});

it('a store without quotas refuses only the graphs that need them', async () => {
  const store = Object.assign(createMemoryStore(), { quotas: undefined });
  const runtime = createRuntime({ store, tools: { pay: () => ({ ref: 'T' }) } });
  onTestFinished(() => runtime.close());
  await expect(runtime.load(limited())).rejects.toThrow('the store has no `quotas`');
  const perRun = limited();
  delete perRun.quotas.daily.windowMs;
  expect((await (await runtime.load(perRun)).run({ amount: 5, customer: 'ana' })).status).toBe('succeeded');
});
