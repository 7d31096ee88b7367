import { describe, expect, it, onTestFinished } from 'vitest';
import { createMemoryStore } from './stores/memory/store.ts';
import { callOf, line, question, toolOf } from './testing/graphs.ts';
import { collect, gate, testRuntime } from './testing/runtimes.ts';
import { STORES } from './testing/stores.ts';

const SOON = { timeout: 120_000, interval: 20 };
const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000];
const WAIT = { wait: true };

const receive = (id = 'wait', more = {}) => [
  { id, kind: 'receive', event: 'paid', key: 'ref', save: { got: '[result.n]' }, timeoutMs: HOUR_MS, ...more },
  'ok',
];
const graphOf = (...steps) =>
  line(steps, {
    state: {
      ref: { type: 'string', default: 'A' },
      refs: { type: 'array', items: { type: 'string' }, default: [] },
      got: { type: 'array', items: { type: 'integer' }, default: [], merge: 'append' },
    },
    inputs: ['ref', 'refs'],
    tools: { act: toolOf('write', { idempotent: true, retry: { attempts: 3 }, timeoutMs: 2 * DAY_MS }) },
    events: { paid: { schema: { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] } } },
  });
const paid = (n, more = {}) => ({ name: 'paid', key: 'A', id: `e${n}`, value: { n }, ...more });

/** Moves the host's clock forward until the test ends. */
function jump(ms) {
  const earlier = Date.now;
  Date.now = () => earlier() + ms;
  onTestFinished(() => {
    Date.now = earlier;
  });
}

describe.each(Object.entries(STORES))('an event on the %s store', (_, prepare) => {
  const open = prepare();
  async function setUp(document, act = () => ({}), onError = undefined) {
    const store = await open();
    onTestFinished(() => store.close());
    const start = async (tools = { act }) => {
      const runtime = testRuntime({ store, tools, onError });
      return { runtime, graph: await runtime.load(document) };
    };
    return { store, start, ...(await start()) };
  }
  const logOf = (runtime, { id }, type) =>
    collect(runtime.events(id, { follow: false })).then((events) => events.filter((event) => event.type === type));
  const takenBy = async (runtime, run) => (await logOf(runtime, run, 'receive.closed')).map(({ value }) => value?.n);
  const statusOf = (runtime, { id }) => expect.poll(async () => (await runtime.get(id)).status, SOON);

  it('wakes only the run that waits for its name, key and mode, and counts once', async () => {
    const { runtime, graph } = await setUp(graphOf(receive(), receive('again')));
    const [run, other] = [await graph.run(), await graph.run({ ref: 'B' })];
    expect([run.status, run.interrupts]).toEqual(['waiting', []]);
    await runtime.send(paid(8, { name: 'sent' }));
    await runtime.send(paid(9, { mode: 'sandbox' }));
    expect(await runtime.send(paid(1))).toEqual({ duplicate: false, mode: 'live' });
    expect(await runtime.send(paid(2, { id: 'e1' }))).toEqual({ duplicate: true, mode: 'live' });
    await runtime.send(paid(3), WAIT);
    expect([(await runtime.get(run.id)).status, await takenBy(runtime, run)]).toEqual(['succeeded', [1, 3]]);
    expect(await takenBy(runtime, other)).toEqual([]);
  });

  it('is kept for a receive that comes later, but not for a run that starts later', async () => {
    const sendTwo = async () => {
      for (const n of [2, 3]) await runtime.send(paid(n));
    };
    const { runtime, graph } = await setUp(graphOf(callOf('act'), receive(), receive('again')), sendTwo);
    await runtime.send(paid(1));
    const run = await graph.run();
    expect([run.status, await takenBy(runtime, run)]).toEqual(['succeeded', [2, 3]]);
  });

  it('is taken by one of the runs that wait for it: the one that has waited longest', async () => {
    const { runtime, graph } = await setUp(graphOf(receive()));
    const runs = [await graph.run(), await graph.run(), await graph.run()];
    for (const n of [1, 2]) await runtime.send(paid(n));
    expect(await Promise.all(runs.map((run) => takenBy(runtime, run)))).toEqual([[1], [2], []]);
  });

  it('is taken exactly once where runs reach their receives while events arrive', async () => {
    const { runtime, graph } = await setUp(graphOf(question(), receive()));
    const runs = await Promise.all(Array.from({ length: 20 }, () => graph.run()));
    await Promise.all(
      runs.flatMap(({ id, interrupts }, n) => [
        runtime.answer(id, interrupts[0].id, { port: 'approved' }),
        runtime.send(paid(n)),
        runtime.send(paid(n)),
      ]),
    );
    for (const run of runs) await statusOf(runtime, run).toBe('succeeded');
    const taken = await Promise.all(runs.map((run) => takenBy(runtime, run)));
    expect(taken.flat().sort((a, b) => a - b)).toEqual(runs.map((_, n) => n));
  });

  it('reaches each item of a for-each, also where items share a key', async () => {
    const each = [{ id: 'each', kind: 'foreach', items: 'refs', as: 'ref', maxItems: 200, maxConcurrent: 200 }, 'each'];
    const { runtime, graph } = await setUp(graphOf(question(), each, receive(), [{ id: 'meet', kind: 'join' }, 'ok']));
    const refs = Array.from({ length: 120 }, (_, n) => `K${n % 110}`);
    const run = await graph.run({ refs });
    for (const [n, key] of refs.entries()) if (n !== 5) await runtime.send(paid(n, { key }));
    expect((await runtime.answer(run.id, run.interrupts[0].id, { port: 'approved' })).status).toBe('waiting');
    await runtime.send(paid(5, { key: 'K5' }), WAIT);
    expect((await takenBy(runtime, run)).sort((a, b) => a - b)).toEqual(refs.map((_, n) => n));
  });

  it('is skipped, and shown once, if it does not fit', async () => {
    const { runtime, graph } = await setUp(graphOf(receive()));
    const run = await graph.run();
    for (const n of ['x', 'y', 1]) await runtime.send(paid(n));
    expect((await logOf(runtime, run, 'event.skipped')).map(({ eventId }) => eventId)).toEqual(['ex', 'ey']);
    expect(await takenBy(runtime, run)).toEqual([1]);
  });

  it('that was skipped is taken once its run has moved to a version that it fits', async () => {
    const document = graphOf(receive('wait', { save: {} }));
    const { runtime, graph } = await setUp(document);
    const run = await graph.run();
    await runtime.send(paid('x'));
    await (await runtime.load({ ...document, events: { paid: {} } }, { revision: 2 })).move(run.id);
    expect(await takenBy(runtime, run)).toEqual(['x']);
  });

  it('that was skipped is also taken if the process stops just after that move', async () => {
    const document = graphOf(receive('wait', { save: {} }));
    const { runtime, graph, store, start } = await setUp(document, undefined, () => undefined);
    const run = await graph.run();
    await runtime.send(paid('x'));
    const looser = [{ ...document, events: { paid: {} } }, { revision: 2 }];
    const next = await runtime.load(...looser);
    await runtime.close();
    await next.move(run.id);
    expect(await store.incoming.ready()).toMatchObject([{ id: run.id }]);
    const after = (await start()).runtime;
    await after.load(...looser);
    await statusOf(after, run).toBe('succeeded');
  });

  it('reaches a receive that a move has added, if it was stored after the run started', async () => {
    const { runtime, graph } = await setUp(graphOf(question()));
    await runtime.send(paid(1));
    jump(1000);
    const run = await graph.run();
    await runtime.send(paid(2));
    await (await runtime.load(graphOf(question(), receive()), { revision: 2 })).move(run.id);
    await runtime.answer(run.id, (await runtime.get(run.id)).interrupts[0].id, { port: 'approved' });
    expect(await takenBy(runtime, run)).toEqual([2]);
  });

  it('is left for another run if its own was cancelled', async () => {
    const { runtime, graph, store } = await setUp(graphOf(receive()));
    const [cancelled, next] = [await graph.run(), await graph.run()];
    await store.incoming.add({ mode: 'live', ...paid(1) });
    await runtime.cancel(cancelled.id);
    await runtime.send(paid(1));
    expect([await takenBy(runtime, cancelled), await takenBy(runtime, next)]).toEqual([[undefined], [1]]);
  });

  it.each([
    ['in time', 0, 2 * HOUR_MS, 'succeeded'],
    ['with no deadline passing', 0, 0, 'succeeded'],
    ['too late', 2 * HOUR_MS, 0, 'no_result'],
  ])('that was stored %s, while nothing ran, decides the run', async (_, beforeMs, afterMs, status) => {
    const { runtime, graph, store, start } = await setUp(graphOf(receive()));
    const run = await graph.run();
    await runtime.close();
    jump(beforeMs);
    await store.incoming.add({ mode: 'live', ...paid(1) });
    jump(afterMs);
    await statusOf((await start()).runtime, run).toBe(status);
  });

  it('beats its timeout although a call of another branch has to be recovered first', async () => {
    const document = graphOf([{ id: 'fork', kind: 'fanout', branches: ['a', 'b'] }, 'a'], receive(), [
      { id: 'meet', kind: 'join' },
      'ok',
    ]);
    document.nodes.push(callOf('act')[0]);
    document.edges.push({ from: 'fork', port: 'b', to: 'act' }, { from: 'act', port: 'ok', to: 'meet' });
    const stuck = gate();
    const { runtime, graph, store, start } = await setUp(document, stuck.act);
    const run = await graph.run({}, { wait: false });
    await stuck.reached;
    await runtime.close({ graceMs: 0 });
    await store.incoming.add({ mode: 'live', ...paid(1) });
    jump(2 * HOUR_MS);
    const next = (await start({ act: () => ({}) })).runtime;
    await expect.poll(() => takenBy(next, run), SOON).toEqual([1]);
  });
});

describe('sending an event', () => {
  it.each([
    [paid(1, { key: ' ' }), 'key: is blank'],
    [paid(1, { id: undefined }), 'id: '],
    [paid(1, { id: 'x'.repeat(257) }), 'longer than 256'],
    [paid(1, { key: 'a\0' }), 'control character'],
    [paid(1, { name: 'pay.ment' }), 'only letters'],
    [paid(1, { vaule: 1 }), '"vaule" is not a known key'],
    [paid(1, { value: 'x'.repeat(300_000) }), '256 kB at most'],
  ])('is refused if it is malformed (%#)', async (event, words) => {
    await expect(testRuntime().send(event)).rejects.toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining(words),
    });
  });

  it('needs the role signal, and the log names the sender', async () => {
    const runtime = testRuntime({ tools: { act: () => ({}) } });
    const run = await (await runtime.load(graphOf(receive()))).run();
    const rail = { id: 'k', name: 'Rail', kind: 'service' };
    await expect(runtime.send(paid(1), { by: { ...rail, roles: ['answer'] } })).rejects.toMatchObject({
      code: 'not-allowed',
    });
    expect((await runtime.inbox({ ...rail, kind: 'local', roles: [] })).items).toEqual([]);
    await runtime.send(paid(1), { by: { ...rail, roles: ['signal'] } });
    expect(await collect(runtime.events(run.id))).toContainEqual(
      expect.objectContaining({ type: 'receive.closed', by: rail }),
    );
  });

  it('counts once for seven days, after which the event is forgotten', async () => {
    const runtime = testRuntime();
    const isRepeat = async (afterMs) => {
      jump(afterMs);
      await runtime.send(paid(afterMs));
      return (await runtime.send(paid(1))).duplicate;
    };
    expect([await isRepeat(0), await isRepeat(7 * DAY_MS - 60_000), await isRepeat(2 * HOUR_MS)]).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('is refused, as is a graph with a receive, by a store that keeps no events', async () => {
    const runtime = testRuntime({
      store: Object.assign(createMemoryStore(), { incoming: undefined }),
      tools: { act: () => ({}) },
    });
    await expect(runtime.send(paid(1))).rejects.toMatchObject({ code: 'invalid-config' });
    await expect(runtime.load(graphOf(receive()))).rejects.toThrow('cannot keep events');
    expect((await (await runtime.load(graphOf(callOf('act')))).run()).status).toBe('succeeded');
  });
});
