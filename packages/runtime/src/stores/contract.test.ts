import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { commitOf, headerOf, said } from '../testing/commits.ts';
import { onPostgres, setUpPostgres } from '../testing/postgres.ts';
import { temporaryDirectory } from '../testing/temporary.ts';
import { MAX_CRASHES } from './crashes.ts';
import { createMemoryStore } from './memory/store.ts';
import { openPostgresStore } from './postgres/open.ts';
import { openSqliteStore } from './sqlite/open.ts';

/** Each gives the function that opens a new store. */
const STORES = {
  memory: () => async () => createMemoryStore(),
  SQLite: () => () => openSqliteStore(join(temporaryDirectory(), 'runs.db')),
  PostgreSQL() {
    const postgres = setUpPostgres();
    return async () => openPostgresStore(await postgres.database());
  },
};
if (!onPostgres) delete STORES.PostgreSQL;

describe.each(Object.entries(STORES))('the %s store', (name, prepare) => {
  const open = prepare();
  async function setUp() {
    const store = await open();
    onTestFinished(() => store.close());
    const create = (id, status, rest = {}, graphId = 'graph') =>
      store.commit(id, 0, commitOf(status, { header: headerOf(id, graphId), ...rest }));
    return { store, create };
  }
  const ids = (runs) => runs.map(({ id }) => id);

  it('gives back what was committed', async () => {
    const { store, create } = await setUp();
    expect(await create('a', 'waiting', { events: [said(1), said(2)], wakeAt: 50 })).toBe(true);
    expect(await store.load('a')).toEqual({
      header: headerOf('a'),
      version: 1,
      snapshot: { status: 'waiting' },
      secrets: { hmacKey: 'key', values: { secret: 'no secret' } },
      lastSeq: 2,
      wakeAt: 50,
    });
    expect(await store.load('b')).toBeUndefined();
  });

  it('changes nothing unless the version is the one expected', async () => {
    const { store, create } = await setUp();
    await create('a', 'running', { events: [said(1)] });
    const before = await store.load('a');
    expect(await create('a', 'failed', { events: [said(1)] })).toBe(false);
    expect(await store.commit('a', 2, commitOf('failed', { events: [said(2)] }))).toBe(false);
    expect(await store.commit('b', 1, commitOf('running'))).toBe(false);
    expect(await store.load('a')).toEqual(before);
    expect(await store.events('a', 0)).toEqual([said(1)]);
    expect(await store.load('b')).toBeUndefined();
  });

  it('takes exactly one of many commits on one version', async () => {
    const { store, create } = await setUp();
    const created = await Promise.all([1, 2, 3].map(() => create('a', 'waiting')));
    const wakeAts = [10, 20, 30, 40];
    const taken = await Promise.all(
      wakeAts.map((wakeAt) => store.commit('a', 1, commitOf('waiting', { wakeAt, events: [said(1)] }))),
    );
    expect(created.filter(Boolean)).toHaveLength(1);
    expect(taken.filter(Boolean)).toHaveLength(1);
    expect(await store.load('a')).toMatchObject({ version: 2, wakeAt: wakeAts[taken.indexOf(true)] });
    expect(await store.events('a', 0)).toEqual([said(1)]);
  });

  it('gives the events after any seq, across commits with and without events', async () => {
    const { store, create } = await setUp();
    await create('a', 'running', { events: [said(1), said(2), said(3)] });
    await create('b', 'running', { events: [said(1)] });
    await store.commit('a', 1, commitOf('running'));
    expect((await store.load('a')).lastSeq).toBe(3);
    await store.commit('a', 2, commitOf('running', { events: [said(4), said(5)] }));
    for (let after = 0; after <= 6; after++) {
      expect(await store.events('a', after)).toEqual([1, 2, 3, 4, 5].slice(after).map(said));
    }
    expect(await store.events('c', 0)).toEqual([]);
  });

  it('gives events in pages that hold at least what is asked for, and little more', async () => {
    const { store, create } = await setUp();
    await create('a', 'running');
    for (let version = 1; version <= 10; version++) {
      await store.commit(
        'a',
        version,
        commitOf('running', { events: [2, 1, 0].map((back) => said(version * 3 - back)) }),
      );
    }
    const page = await store.events('a', 4, 7);
    expect(page.slice(0, 7)).toEqual([5, 6, 7, 8, 9, 10, 11].map(said));
    expect(page.length).toBeLessThan(10);
    expect(await store.events('a', 28, 7)).toEqual([said(29), said(30)]);
  });

  it('lists the cause of a run that ended unknown, at its first commit or a later one', async () => {
    const { store, create } = await setUp();
    const ended = (cause) => ({ snapshot: { status: 'unknown', ending: { status: 'unknown', cause } } });
    await create('at once', 'unknown', ended('failed'));
    await create('no cause', 'unknown', ended(undefined));
    await create('later', 'running');
    await store.commit('later', 1, commitOf('unknown', ended('cancelled')));
    expect((await store.list({ limit: 9 })).items.map(({ cause }) => cause)).toEqual([
      'cancelled',
      undefined,
      'failed',
    ]);
  });

  it('settles a run that ended unknown, once, and finds those that are left', async () => {
    const { store, create } = await setUp();
    for (const [id, status] of Object.entries({ a: 'unknown', b: 'unknown', c: 'failed', d: 'waiting' }))
      await create(id, status);
    const settlement = { outcome: 'happened', by: 'operator', at: 5 };
    const tries = ['a', 'a', 'c', 'd', 'none'].map((id) => store.settle(id, settlement));
    expect(await Promise.all(tries)).toEqual([true, false, false, false, false]);
    expect((await store.load('a')).settlement).toEqual(settlement);
    expect((await store.list({ settled: true, limit: 9 })).items).toMatchObject([{ id: 'a', settlement }]);
    expect(ids((await store.list({ settled: false, limit: 9 })).items)).toEqual(['b']);
  });

  it('prunes only the runs that needed nobody before a time, and keeps its pages in place', async () => {
    const { store, create } = await setUp();
    const runs = {
      old: 'succeeded',
      running: 'running',
      settled: 'unknown',
      waiting: 'waiting',
      unsettled: 'unknown',
      late: 'unknown',
    };
    for (const [id, status] of Object.entries(runs))
      await create(id, status, { snapshot: { status, now: 10 }, events: [said(1)] });
    await create('recent', 'failed', { snapshot: { status: 'failed', now: 50 } });
    await store.settle('settled', { outcome: 'happened', by: 'operator', at: 49 });
    await store.settle('late', { outcome: 'happened', by: 'operator', at: 50 });
    const { next } = await store.list({ limit: 3 });

    expect((await store.prune(50, 100)).sort()).toEqual(['old', 'settled']);
    expect([await store.load('old'), await store.events('old', 0)]).toEqual([undefined, []]);
    expect(await store.events('late', 0)).toEqual([said(1)]);
    expect(ids((await store.list({ limit: 9 })).items)).toEqual(['recent', 'late', 'unsettled', 'waiting', 'running']);
    expect(ids((await store.list({ cursor: next, limit: 9 })).items)).toEqual(['waiting', 'running']);
  });

  it('hands out copies', async () => {
    const { store, create } = await setUp();
    await create('a', 'waiting', { events: [said(1)] });
    (await store.load('a')).snapshot.status = 'failed';
    (await store.events('a', 0))[0].text = 'changed';
    (await store.list({ limit: 1 })).items[0].input.n = 2;
    expect(await store.load('a')).toMatchObject({ snapshot: { status: 'waiting' }, header: headerOf('a') });
    expect(await store.events('a', 0)).toEqual([said(1)]);
  });

  it('keeps any text, and any name as a key', async () => {
    const { store, create } = await setUp();
    const text = "₹ 💸 \u0000 \ud800 '; drop table runs; --";
    const input = JSON.parse(`{"__proto__": {"polluted": true}}`);
    await create('a', 'waiting', { events: [{ ...said(1), text }], header: { ...headerOf('a'), input } });
    expect((await store.events('a', 0))[0].text).toBe(text);
    expect(Object.keys((await store.load('a')).header.input)).toEqual(['__proto__']);
  });

  it('drops the secrets with the commit that ends the run', async () => {
    const { store, create } = await setUp();
    await create('a', 'waiting');
    await store.commit('a', 1, commitOf('running', {}, '123456'));
    expect((await store.load('a')).secrets.values).toEqual({ secret: '123456' });
    await store.commit('a', 2, commitOf('cancelled', {}, '123456'));
    expect((await store.load('a')).secrets).toBeUndefined();
  });

  it('lists newest first, by graph and status, in pages that a new run does not shift', async () => {
    const { store, create } = await setUp();
    for (const id of 'abcde') await create(id, id === 'b' ? 'running' : 'waiting', {}, id === 'd' ? 'other' : 'graph');
    await store.commit('a', 1, commitOf('succeeded'));

    const first = await store.list({ graphId: 'graph', limit: 2 });
    await create('f', 'failed');
    const second = await store.list({ graphId: 'graph', limit: 2, cursor: first.next });
    expect([ids(first.items), ids(second.items), second.next]).toEqual([['e', 'c'], ['b', 'a'], undefined]);
    expect(ids((await store.list({ status: 'waiting', limit: 9 })).items)).toEqual(['e', 'd', 'c']);
    const unfinished = await store.list({ graphId: 'graph', status: ['running', 'waiting'], limit: 9 });
    expect(ids(unfinished.items)).toEqual(['e', 'c', 'b']);
    expect((await store.list({ status: 'succeeded', limit: 9 })).items).toEqual([
      { id: 'a', graphId: 'graph', revision: 1, mode: 'live', startedAt: 1, input: { n: 1 }, status: 'succeeded' },
    ]);
  });

  it('lists the runs that started from one instant and before another', async () => {
    const { store, create } = await setUp();
    for (const [startedAt, id] of [...'abcd'].entries()) {
      await create(id, 'waiting', { header: { ...headerOf(id), startedAt } });
    }
    expect(ids((await store.list({ from: 1, to: 3, limit: 9 })).items)).toEqual(['c', 'b']);
    const first = await store.list({ from: 2, limit: 1 });
    const second = await store.list({ from: 2, limit: 1, cursor: first.next });
    expect([ids(first.items), ids(second.items), second.next]).toEqual([['d'], ['c'], undefined]);
  });

  it('finds the runs that are running, those that are due, and the next deadline', async () => {
    const { store, create } = await setUp();
    await create('late', 'waiting', { wakeAt: 300 });
    await create('busy', 'running', { wakeAt: 200 });
    await create('early', 'waiting', { wakeAt: 100 });
    await create('patient', 'waiting');
    await create('over', 'running', { wakeAt: 150 });
    await store.commit('over', 1, commitOf('succeeded'));

    expect(await store.running()).toEqual([{ id: 'busy', fingerprint: 'print of graph' }]);
    expect(ids(await store.due(-1, 200))).toEqual(['early', 'busy']);
    expect(ids(await store.due(100, 999))).toEqual(['busy', 'late']);
    expect(await Promise.all([0, 100, 300].map((after) => store.nextWake(after)))).toEqual([100, 200, null]);
  });

  it.skipIf(name === 'memory')(
    'leaves a retried run one crash from being set aside, unless it only waits',
    async () => {
      const { store, create } = await setUp();
      const runs = {
        running: ['running', null],
        due: ['waiting', 1],
        'due later': ['waiting', Date.now() + 3_600_000],
        'never due': ['waiting', null],
      };
      for (const [id, [status, wakeAt]] of Object.entries(runs)) {
        await create(id, status, { wakeAt });
        await store.crashes.setAside(id, { at: 1, reason: 'It is a test.' });
        expect([await store.crashes.reinstate(id), await store.crashes.reinstate(id)]).toEqual([true, false]);
      }
      const onProbation = { count: MAX_CRASHES - 1, isSetAside: false };
      expect(Object.fromEntries(await store.crashes.all())).toEqual({ running: onProbation, due: onProbation });
    },
  );

  it('has one HMAC key of its own', async () => {
    const [{ store }, { store: other }] = [await setUp(), await setUp()];
    expect(await store.hmacKey()).toMatch(/^[0-9a-f]{64}$/);
    expect(await store.hmacKey()).toBe(await store.hmacKey());
    expect(await store.hmacKey()).not.toBe(await other.hmacKey());
  });
});
