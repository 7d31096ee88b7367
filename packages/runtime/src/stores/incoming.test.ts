import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { commitOf, headerOf } from '../testing/commits.ts';
import { STORES } from '../testing/stores.ts';
import { topicOf } from './incoming.ts';

const [A, B] = [topicOf('live', 'paid', 'a'), topicOf('live', 'paid', 'b')];
const NONE = { taken: [], absent: [], waits: [], ended: [] };

describe.each(Object.entries(STORES))('the events of the %s store', (_, prepare) => {
  const open = prepare();
  async function setUp() {
    const store = await open();
    onTestFinished(() => store.close());
    const { incoming } = store;
    const add = (id, more = {}) => incoming.add({ mode: 'live', name: 'paid', key: 'a', id, value: { id }, ...more });
    const commit = (id, version, changes, status = 'waiting', header = {}) =>
      store.commit(
        id,
        version,
        commitOf(status, {
          header: version ? undefined : { ...headerOf(id), ...header },
          incoming: { ...NONE, ...changes },
        }),
      );
    const untaken = async (topics = [A], after = 0, limit = 10) =>
      (await incoming.untaken(topics, after, limit)).map(({ id }) => id);
    const ready = async (topic?) => (await incoming.ready(topic)).map(({ id }) => id);
    return { store, incoming, add, commit, untaken, ready };
  }

  it('count once for each mode, name and id', async () => {
    const { add, untaken } = await setUp();
    expect((await Promise.all([add('1'), add('1'), add('1')])).filter(Boolean)).toEqual([true]);
    const others = [
      await add('1', { key: 'b' }),
      await add('1', { name: 'sent' }),
      await add('1', { mode: 'sandbox' }),
    ];
    expect([others, await untaken([A, B])]).toEqual([[false, true, true], ['1']]);
  });

  it('are read oldest first, whole, across any number of topics', async () => {
    const { incoming, add, untaken } = await setUp();
    const [value, by] = [{ text: 'a\0b \ud800 ₹' }, { id: 'k', name: 'Rail', kind: 'service' }];
    await add('1', { key: 'b', value, by });
    const first = await incoming.latest();
    await add('2');
    await add('3', { key: 'b' });
    const topics = [A, ...Array.from({ length: 150 }, (_, index) => `other ${index}`), B];
    expect([await untaken(topics), await untaken(topics, first, 1)]).toEqual([['1', '2', '3'], ['2']]);
    expect((await incoming.untaken([B], 0, 1))[0]).toMatchObject({ position: first, topic: B, value, by });
  });

  it('are taken by exactly one of the commits that race for them', async () => {
    const { store, incoming, add, commit, untaken } = await setUp();
    await add('1');
    const taken = [await incoming.latest()];
    const results = await Promise.all(['r', 's', 't'].map((id) => commit(id, 0, { taken })));
    expect([results.filter(Boolean), (await store.list({ limit: 9 })).items.length]).toEqual([[true], 1]);
    expect([await untaken(), await add('1')]).toEqual([[], false]);
  });

  it('stay untaken if the commit loses its race for the run', async () => {
    const { incoming, add, commit, untaken } = await setUp();
    await commit('r', 0, {});
    await add('1');
    expect([await commit('r', 5, { taken: [await incoming.latest()] }), await untaken()]).toEqual([false, ['1']]);
  });

  it('refuse a commit that has overlooked one, unless that was stored too late', async () => {
    const { add, commit } = await setUp();
    const before = Date.now() - 1;
    await add('1');
    const absent = (storedBy) => ({ absent: [{ topic: A, after: 0, storedBy }] });
    expect([await commit('r', 0, absent(Date.now())), await commit('r', 0, absent(before))]).toEqual([false, true]);
  });

  it('make a run ready until it has skipped them or stopped waiting', async () => {
    const { incoming, add, commit, ready } = await setUp();
    for (const id of ['z', 'r']) await commit(id, 0, { waits: [{ id: 'e1', topic: A, after: 0 }] });
    expect(await ready()).toEqual([]);
    await add('1');
    expect([await ready(), await ready(A), await ready(B)]).toEqual([['z', 'r'], ['z', 'r'], []]);
    await commit('z', 1, { waits: [{ id: 'e1', topic: A, after: await incoming.latest() }] });
    expect(await ready()).toEqual(['r']);
    await commit('r', 1, { ended: ['e1'] });
    expect(await ready()).toEqual([]);
  });

  it('are kept while a run that started before them is unfinished', async () => {
    const { incoming, add, commit, untaken } = await setUp();
    const clock = vi.spyOn(Date, 'now');
    onTestFinished(() => clock.mockRestore());
    for (const at of [10, 30, 50]) {
      clock.mockReturnValue(at);
      await add(`at ${at}`);
    }
    clock.mockRestore();
    await commit('r', 0, {}, 'waiting', { startedAt: 20 });
    await incoming.prune(40);
    expect(await untaken()).toEqual(['at 30', 'at 50']);
    await commit('r', 1, {}, 'succeeded');
    await incoming.prune(40);
    expect(await untaken()).toEqual(['at 50']);
  });
});
