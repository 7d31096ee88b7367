import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createMemoryStore } from '../stores/memory/store.ts';
import { askThenAct, callOf, line, toolOf } from '../testing/graphs.ts';
import { collect, testRuntime } from '../testing/runtimes.ts';
import { STORES } from '../testing/stores.ts';

const labels = (version) => ({ graphId: 'graph', revision: version, version });
const ASHA = { id: 'asha', name: 'Asha', kind: 'person', roles: ['boss'] };

describe.each(Object.entries(STORES))('moving a run in the %s store', (_, prepare) => {
  const open = prepare();
  async function setUp(first, second) {
    const store = await open();
    onTestFinished(() => store.close());
    const act = vi.fn(() => ({}));
    const runtime = testRuntime({ store, tools: { act } });
    const [old, next] = [await runtime.load(first, labels(1)), await runtime.load(second, labels(2))];
    return { store, runtime, act, old, next, run: await old.run({}) };
  }

  it('changes nothing in a preview, and then the version, the question and the inbox in one commit', async () => {
    const { store, runtime, old, next, run } = await setUp(askThenAct(), askThenAct({ role: 'boss' }));
    const before = await store.load(run.id);
    expect(await next.move(run.id, { preview: true })).toMatchObject({
      moved: false,
      obstacles: [],
      run: { version: 1 },
    });
    expect(await store.load(run.id)).toEqual(before);

    const commit = vi.spyOn(store, 'commit');
    expect(await next.move(run.id, { by: ASHA, reason: 'Mended' })).toMatchObject({ moved: true, run: { version: 2 } });
    expect(commit.mock.calls[0][2].events.map(({ type }) => type)).toEqual([
      'run.moved',
      'interrupt.closed',
      'interrupt.opened',
    ]);
    expect((await runtime.list()).items).toMatchObject([{ version: 2, revision: 2, startedAt: run.startedAt }]);
    expect((await runtime.inbox({ ...ASHA, roles: ['answer'] })).items).toEqual([]);
    await expect(runtime.answer(run.id, run.interrupts[0].id, { port: 'approved' })).rejects.toMatchObject({
      code: 'not-open',
    });
    expect((await next.move(run.id)).obstacles).toEqual(['The run is on this version already.']);
    expect((await old.move(run.id)).obstacles).toEqual(['The run is on the newer version 2.']);

    const { interrupts } = await runtime.get(run.id);
    expect((await runtime.answer(run.id, interrupts[0].id, { port: 'approved' }, { by: ASHA })).status).toBe(
      'succeeded',
    );
    const events = await collect(runtime.events(run.id));
    expect(events.filter(({ type }) => type === 'run.moved')).toMatchObject([
      { from: { version: 1 }, to: { version: 2 }, by: { id: 'asha' }, reason: 'Mended' },
    ]);
  });

  it('wakes the run when its new delay ends', async () => {
    const delayed = (time) =>
      line([[{ id: 'cool', kind: 'delay', for: `duration('${time}')` }, 'next'], callOf('act')], {
        tools: { act: toolOf('write') },
      });
    const { runtime, act, next, run } = await setUp(delayed('24h'), delayed('1s'));
    await next.move(run.id);
    expect((await collect(runtime.events(run.id))).at(-1)).toMatchObject({ status: 'succeeded' });
    expect(act).toHaveBeenCalledOnce();
  });

  it('loses to an answer that is stored first, and then judges the run again', async () => {
    const { store, runtime, act, next, run } = await setUp(askThenAct(), askThenAct({ question: 'Sure?' }));
    const commit = store.commit.bind(store);
    vi.spyOn(store, 'commit').mockImplementationOnce(async (...args) => {
      await runtime.answer(run.id, run.interrupts[0].id, { port: 'approved' });
      return commit(...args);
    });
    expect(await next.move(run.id)).toMatchObject({
      moved: false,
      obstacles: [expect.stringContaining('is succeeded')],
    });
    expect(await runtime.get(run.id)).toMatchObject({ version: 1, status: 'succeeded' });
    expect(act).toHaveBeenCalledOnce();
  });
});

it('moves no run to another graph or mode, or in a store that would keep its old header', async () => {
  const store = createMemoryStore();
  const runtime = testRuntime({ store, tools: { act: () => ({}) } });
  const { id } = await (await runtime.load(askThenAct(), labels(1))).run({});
  const moveTo = async (more) => (await runtime.load(askThenAct(), { ...labels(2), ...more })).move(id);
  expect((await moveTo({ graphId: 'other' })).obstacles).toEqual(['The run belongs to the graph "graph".']);
  expect((await moveTo({ mode: 'sandbox' })).obstacles).toEqual(['The run is live, and would be in the sandbox.']);
  store.movesRuns = undefined;
  await expect(moveTo({})).rejects.toThrow('This store cannot move a run');
});
