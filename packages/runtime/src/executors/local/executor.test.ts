import { describe, expect, it, vi } from 'vitest';
import { askThenAct, forEachItem, oneCall, toolOf } from '../../testing/graphs.ts';
import { collect, gate, testRuntime, testStore } from '../../testing/runtimes.ts';

const APPROVED = { port: 'approved' };
const PATIENTLY = { timeout: 30_000 };
const slowWrite = (rest = {}) => oneCall(toolOf('write', { timeoutMs: 60_000, ...rest }));
const statusOf = (runtime, id) => expect.poll(async () => (await runtime.get(id)).status, PATIENTLY);

describe('a commit', () => {
  it('comes before the calls and the events that it holds', async () => {
    const store = await testStore();
    const seen = [];
    const commit = store.commit.bind(store);
    vi.spyOn(store, 'commit').mockImplementation((...given) => commit(...given).finally(() => seen.push('stored')));
    const runtime = testRuntime({ store, tools: { act: () => void seen.push('called') } });
    runtime.subscribe(({ type }) => type.startsWith('call.') && seen.push(type));
    await (await runtime.load(slowWrite())).run();
    expect(seen).toEqual(['stored', 'call.started', 'called', 'stored', 'call.ended']);
  });

  it.each([1, 2, 3])('that loses a race is made again from the store, and calls once (commit %i)', async (losing) => {
    const [store, act, heard] = [await testStore(), vi.fn(), []];
    const commit = store.commit.bind(store);
    let count = 0;
    vi.spyOn(store, 'commit').mockImplementation(async (...given) => ++count !== losing && commit(...given));
    const runtime = testRuntime({ store, tools: { act } });
    runtime.subscribe((event) => heard.push(event));
    const { id, interrupts } = await (await runtime.load(askThenAct())).run();
    const { status } = await runtime.answer(id, interrupts[0].id, APPROVED);
    expect([status, act.mock.calls.length, count]).toEqual(['succeeded', 1, 4]);
    expect(heard).toEqual(await collect(runtime.events(id)));
  });
});

describe('after a restart', () => {
  it('a waiting run goes on once its document is loaded, in whatever order its nodes are', async () => {
    const [store, act] = [await testStore(), vi.fn()];
    const before = testRuntime({ store, tools: { act } });
    const { id, interrupts } = await (await before.load(askThenAct())).run();
    await before.close();
    await expect(before.cancel(id)).rejects.toMatchObject({ code: 'closed' });

    const after = testRuntime({ store, tools: { act } });
    await after.load(askThenAct({ question: 'Another version?' }));
    await expect(after.answer(id, interrupts[0].id, APPROVED)).rejects.toMatchObject({ code: 'not-loaded' });
    const same = askThenAct();
    await after.load({ ...same, nodes: same.nodes.toReversed(), edges: same.edges.toReversed() });
    expect((await after.answer(id, interrupts[0].id, APPROVED)).status).toBe('succeeded');
  });

  it('deadlines that passed meanwhile, and those still to come, are met', async () => {
    const store = await testStore();
    const documents = [askThenAct({ timeoutMs: 3_600_000 }), askThenAct({ timeoutMs: 3_600_300 })];
    const before = testRuntime({ store, tools: { act: vi.fn() } });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 3_600_000 });
    const runs = await Promise.all(documents.map(async (document) => (await before.load(document)).run()));
    vi.useRealTimers();
    await before.close();

    const after = testRuntime({ store, tools: { act: vi.fn() } });
    for (const document of documents) await after.load(document);
    for (const { id } of runs) await statusOf(after, id).toBe('refused');
  });

  it.each([
    ['is unknown', {}, 'unknown', 0],
    ['is made again if it is idempotent', { idempotent: true, retry: { attempts: 2 } }, 'succeeded', 1],
  ])('a write that was cut off %s', async (_what, tool, status, calls) => {
    const store = await testStore();
    const { act, reached } = gate();
    const before = testRuntime({ store, tools: { act } });
    const running = (await before.load(slowWrite(tool))).run().catch((error) => error);
    await reached;
    await before.close({ graceMs: 0 });
    const { code, runId } = await running;
    expect(code).toBe('closed');

    const again = vi.fn();
    const after = testRuntime({ store, tools: { act: again }, findDocument: async () => slowWrite(tool) });
    await statusOf(after, runId).toBe(status);
    expect(again).toHaveBeenCalledTimes(calls);
  });

  it.each([
    ['another graph', [askThenAct()]],
    ['no graph', []],
  ])('a run that is due is reported once, where %s is loaded', async (_what, documents) => {
    const [store, tools, onError] = [await testStore(), { act: vi.fn() }, vi.fn()];
    const [forgotten, late] = [askThenAct({ timeoutMs: 3_600_000 }), askThenAct({ timeoutMs: 3_600_001 })];
    const before = testRuntime({ store, tools });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 3_600_001 });
    const { id } = await (await before.load(forgotten)).run();
    if (documents.length > 0) await (await before.load(late)).run();
    vi.useRealTimers();
    await before.close();

    const after = testRuntime({ store, tools, onError });
    for (const document of documents) await Promise.all([after.load(document), after.load(late)]);
    await vi.waitFor(() => expect(onError).toHaveBeenCalled(), PATIENTLY);
    await after.load(forgotten);
    await statusOf(after, id).toBe('refused');
    expect(onError.mock.calls).toMatchObject([[{ code: 'not-loaded', runId: id }]]);
  });

  it('a run whose tools are gone is reported, and stays as it was', async () => {
    const store = await testStore();
    const before = testRuntime({ store, tools: { act: gate().act } });
    const { id } = await (await before.load(slowWrite())).run({}, { wait: false });
    await before.close({ graceMs: 0 });

    const onError = vi.fn();
    const after = testRuntime({ store, onError, findDocument: async () => slowWrite() });
    await vi.waitFor(() => expect(onError.mock.calls[0][0].message).toMatch(new RegExp(`${id}.*act`)), PATIENTLY);
    expect((await after.get(id)).status).toBe('running');
  });
});

describe('close', () => {
  it('lets a running run finish', async () => {
    const { act, reached, open } = gate();
    const runtime = testRuntime({ store: await testStore(), tools: { act } });
    const running = (await runtime.load(slowWrite())).run();
    await reached;
    const closed = runtime.close({ graceMs: 60_000 });
    open({});
    await closed;
    expect((await running).status).toBe('succeeded');
  });
});

describe('when the store fails', () => {
  async function setUp(document, act = vi.fn()) {
    const [store, onError] = [await testStore(), vi.fn()];
    const runtime = testRuntime({ store, onError, tools: { act } });
    const realCommit = store.commit.bind(store);
    return {
      runtime,
      onError,
      act,
      realCommit,
      commit: vi.spyOn(store, 'commit'),
      graph: await runtime.load(document),
    };
  }
  const diskFull = new Error('disk is full');

  it('a start is refused, and nothing is called', async () => {
    const { runtime, graph, commit, act, onError } = await setUp(slowWrite());
    commit.mockRejectedValueOnce(diskFull);
    await expect(graph.run()).rejects.toMatchObject({ code: 'stalled', cause: diskFull });
    await runtime.close();
    expect([(await runtime.list()).items, act.mock.calls, onError.mock.calls.length]).toEqual([[], [], 1]);
  });

  it('an answer is refused, and can be given again', async () => {
    const { runtime, graph, commit, act } = await setUp(askThenAct());
    const { id, interrupts } = await graph.run();
    commit.mockRejectedValueOnce(diskFull);
    await expect(runtime.answer(id, interrupts[0].id, APPROVED)).rejects.toMatchObject({ code: 'stalled' });
    expect(act).not.toHaveBeenCalled();
    expect((await runtime.answer(id, interrupts[0].id, APPROVED)).status).toBe('succeeded');
  });

  it("a call's result is kept until it can be stored", async () => {
    const { runtime, graph, commit, realCommit, act, onError } = await setUp(slowWrite());
    commit.mockImplementationOnce(realCommit).mockRejectedValueOnce(diskFull).mockRejectedValueOnce(diskFull);
    const run = await graph.run();
    expect([run.status, act.mock.calls.length, onError.mock.calls.length]).toEqual(['succeeded', 1, 2]);
    const events = await collect(runtime.events(run.id));
    expect(events.map(({ seq }) => seq)).toEqual(events.map((_event, index) => index + 1));
  });

  it('results that came in time stay in time, though they are stored after their deadlines', async () => {
    const { graph, commit, realCommit } = await setUp(forEachItem({ maxConcurrent: 2 }));
    commit.mockImplementationOnce(realCommit).mockImplementationOnce(async () => {
      vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 120_000 });
      throw diskFull;
    });
    const run = await graph.run({ items: [1, 2, 3] }).finally(() => vi.useRealTimers());
    expect(run).toMatchObject({ status: 'succeeded', state: { total: 6 } });
  });

  it('after a commit did land, its call counts as cut off and its events are still sent', async () => {
    const { runtime, graph, commit, realCommit, act } = await setUp(askThenAct());
    const { id, interrupts } = await graph.run();
    const followed = collect(runtime.events(id));
    const heard = [];
    runtime.subscribe(({ type }) => heard.push(type));
    commit.mockImplementationOnce((...given) => realCommit(...given).then(() => Promise.reject(diskFull)));
    await expect(runtime.answer(id, interrupts[0].id, APPROVED)).rejects.toMatchObject({ code: 'stalled' });
    expect((await followed).at(-1)).toMatchObject({ type: 'run.ended', status: 'unknown' });
    expect(heard[0]).toBe('interrupt.closed');
    expect(act).not.toHaveBeenCalled();
  });
});
