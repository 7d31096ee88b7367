import { describe, expect, it, vi } from 'vitest';
import { createMemoryStore } from './stores/memory/store.ts';
import { askThenAct, callOf, fixture, forEachItem, line, oneCall, question, toolOf } from './testing/graphs.ts';
import { gate, testRuntime, testStore } from './testing/runtimes.ts';

const APPROVED = { port: 'approved' };

describe('load', () => {
  it('throws with the diagnostics of a graph that has errors', async () => {
    await expect(testRuntime().load(fixture('invalid/unwired-port'))).rejects.toMatchObject({
      code: 'invalid-graph',
      message: expect.stringContaining('unwired-port'),
      diagnostics: expect.arrayContaining([expect.objectContaining({ code: 'unwired-port' })]),
    });
  });

  it('names each tool that it cannot reach', async () => {
    const transfer = fixture('transfer');
    const runtime = testRuntime({ tools: { notify: () => ({}) }, connections: { bank: { send_otp: () => ({}) } } });
    const missing = Object.keys(transfer.tools).filter((name) => name !== 'notify' && name !== 'send_otp');
    const error = await runtime.load(transfer).catch((thrown) => thrown);
    expect([error.code, error.tools.toSorted()]).toEqual(['unreachable-tools', missing.toSorted()]);
    for (const name of missing) expect(error.message).toContain(name);
  });

  it('takes an instance of a class as a connection', async () => {
    class Core {
      #calls = 0;
      act() {
        return { calls: ++this.#calls };
      }
    }
    const core = new Core();
    await (await testRuntime({ connections: { core } }).load(oneCall(toolOf('read')))).run();
    expect(core.act()).toEqual({ calls: 2 });
  });

  it.each(['constructor', 'toString', '__proto__'])("does not take Object's %s for an operation", async (operation) => {
    const loading = testRuntime({ connections: { core: {} } }).load(oneCall(toolOf('read', { operation })));
    await expect(loading).rejects.toMatchObject({ code: 'invalid-graph' });
  });

  it("prefers a tool's own function to its connection", async () => {
    const [own, operation] = [vi.fn(), vi.fn()];
    const document = oneCall(toolOf('read', { operation: 'fetch' }));
    const connections = { core: { fetch: operation } };
    await (await testRuntime({ connections }).load(document)).run();
    await (await testRuntime({ connections, tools: { act: own } }).load(document)).run();
    expect([own.mock.calls.length, operation.mock.calls.length]).toEqual([1, 1]);
  });
});

describe.each([
  ['memory', async () => createMemoryStore()],
  ['SQLite', () => testStore()],
])('with the %s store', (_name, openStore) => {
  async function setUp(document, act = vi.fn()) {
    const store = await openStore();
    const runtime = testRuntime({ store, tools: { act } });
    return { store, runtime, act, graph: await runtime.load(document) };
  }

  it('runs the transfer to its approval, and on from there', async () => {
    const transfer = fixture('transfer');
    const examples = Object.entries(transfer.tools).map(([name, { example }]) => [name, () => example]);
    const tools = { ...Object.fromEntries(examples), parse_transfer: () => ({ amount: 75000, beneficiary: 'priya' }) };
    const runtime = testRuntime({ tools, store: await openStore() });
    const run = await (await runtime.load(transfer)).run({ message: 'Send ₹75,000 to Priya' });
    expect(run).toMatchObject({ status: 'waiting', graphId: 'Funds transfer', mode: 'live' });
    expect(run.interrupts).toMatchObject([{ node: 'review', shows: { amount: 75000 } }]);
    expect(await runtime.get(run.id)).toEqual(run);

    const ended = await runtime.answer(run.id, run.interrupts[0].id, APPROVED);
    expect(ended).toMatchObject({ status: 'succeeded', interrupts: [], output: { reference: 'TXN-0001' } });
    expect(ended.calls.execute_transfer).toBe(1);
  });

  it('refuses a bad input, and stores no run', async () => {
    const { runtime, graph } = await setUp(forEachItem());
    for (const input of [{}, { items: 'many' }, { items: [2n ** 60n] }, { items: [Number.NaN] }, null]) {
      await expect(graph.run(input)).rejects.toMatchObject({ code: 'invalid-input' });
    }
    expect(await runtime.list()).toEqual({ items: [] });
  });

  it('counts exactly one of many answers', async () => {
    const { runtime, graph, act } = await setUp(askThenAct());
    const { id, interrupts } = await graph.run();
    const answers = await Promise.allSettled([1, 2, 3].map(() => runtime.answer(id, interrupts[0].id, APPROVED)));
    expect(answers.map((answer) => answer.value?.status ?? answer.reason.code)).toEqual([
      'succeeded',
      'not-open',
      'not-open',
    ]);
    await expect(runtime.answer(id, interrupts[0].id, APPROVED)).rejects.toMatchObject({ code: 'not-open' });
    expect(act).toHaveBeenCalledTimes(1);
  });

  it('does not act on an answer when another was stored first', async () => {
    const { store, runtime, graph, act } = await setUp(askThenAct());
    const { id, interrupts } = await graph.run();
    const commit = store.commit.bind(store);
    vi.spyOn(store, 'commit').mockImplementationOnce(async (runId, version, change) => {
      await commit(runId, version, { ...change, snapshot: { ...change.snapshot, status: 'refused' }, events: [] });
      return commit(runId, version, change);
    });
    await expect(runtime.answer(id, interrupts[0].id, APPROVED)).rejects.toMatchObject({ code: 'not-open' });
    expect(act).not.toHaveBeenCalled();
  });

  it('refuses a second runtime on the store until the first is closed', async () => {
    const { store, runtime } = await setUp(askThenAct());
    expect(() => testRuntime({ store })).toThrow('Another runtime is using this store');
    await runtime.close();
    expect(await testRuntime({ store }).list()).toEqual({ items: [] });
  });

  it('keeps a question open after a bad answer', async () => {
    const { runtime, graph } = await setUp(askThenAct());
    const run = await graph.run();
    const [{ id }] = run.interrupts;
    for (const answer of [{ port: 'maybe' }, {}, undefined, { port: 'rejected', message: 5 }]) {
      await expect(runtime.answer(run.id, id, answer)).rejects.toMatchObject({ code: 'invalid-answer' });
    }
    await expect(runtime.answer(run.id, 'other', APPROVED)).rejects.toMatchObject({ code: 'not-found' });
    await expect(runtime.answer('other', id, APPROVED)).rejects.toMatchObject({ code: 'not-found' });
    expect(await runtime.get(run.id)).toEqual(run);
  });

  it('takes answers to parallel questions at the same moment', async () => {
    const { runtime, graph } = await setUp(fixture('semantics/parallel-approvals'));
    const run = await graph.run();
    const ended = await Promise.all(run.interrupts.toReversed().map(({ id }) => runtime.answer(run.id, id, APPROVED)));
    expect(ended.map(({ state }) => state.log)).toEqual(Array(2).fill(['legal', 'finance', 'work']));
  });

  it('lets a question expire with nobody asking', async () => {
    const { runtime, graph } = await setUp(askThenAct({ timeoutMs: 30 }));
    const runs = await Promise.all([1, 2, 3].map(() => graph.run({}, { wait: false })));
    for (const { id } of runs) {
      await expect.poll(async () => (await runtime.get(id)).path, { timeout: 30_000 }).toContain('ask.expired');
    }
  });

  it('gives one run for one idempotency key, and refuses the key with another input', async () => {
    const { runtime, graph, act } = await setUp(forEachItem());
    const start = (items, idempotencyKey = 'order-1') => graph.run({ items }, { idempotencyKey });
    const [first, second, clash] = await Promise.allSettled([start([1]), start([1]), start([2])]);
    expect(first.value).toMatchObject({ status: 'succeeded' });
    expect([second.value, await start([1])]).toEqual([first.value, first.value]);
    expect(clash.reason).toMatchObject({ code: 'key-reused', runId: first.value.id });
    expect(act).toHaveBeenCalledTimes(1);
    expect((await start([1], 'order-2')).id).not.toBe(first.value.id);
    expect((await runtime.list()).items).toHaveLength(2);
  });

  it('cancels a waiting run, and leaves one that has ended as it is', async () => {
    const { runtime, graph, act } = await setUp(askThenAct());
    const { id, interrupts } = await graph.run();
    const cancelled = await runtime.cancel(id);
    expect(cancelled).toMatchObject({ status: 'cancelled', interrupts: [] });
    expect(await runtime.cancel(id)).toEqual(cancelled);
    await expect(runtime.answer(id, interrupts[0].id, APPROVED)).rejects.toMatchObject({ code: 'not-open' });
    await expect(runtime.cancel('other')).rejects.toMatchObject({ code: 'not-found' });
    expect(act).not.toHaveBeenCalled();
  });

  it('awaits a write in flight on a cancel, and starts no call after it', async () => {
    const { act, reached, open } = gate();
    const next = vi.fn();
    const runtime = testRuntime({ store: await openStore(), tools: { act, next } });
    const tools = { act: toolOf('write', { timeoutMs: 60_000 }), next: toolOf('write') };
    const graph = await runtime.load(line([callOf('act'), callOf('next')], { tools }));
    const { id } = await graph.run({}, { wait: false });
    await reached;
    open({});
    expect(await runtime.cancel(id)).toMatchObject({ status: 'cancelled', calls: { act: 1 } });
    expect(next).not.toHaveBeenCalled();
  });

  it('commits the replies that arrive together as one', async () => {
    const { store, graph } = await setUp(forEachItem());
    const commit = vi.spyOn(store, 'commit');
    const run = await graph.run({ items: Array(500).fill(2) });
    expect(run.state.total).toBe(1000);
    expect(commit).toHaveBeenCalledTimes(2);
  });

  it('does not read a run back while it drives it', async () => {
    const { store, graph } = await setUp(forEachItem({ maxConcurrent: 1 }));
    const [load, events] = [vi.spyOn(store, 'load'), vi.spyOn(store, 'events')];
    expect((await graph.run({ items: Array(50).fill(1) })).state.total).toBe(50);
    expect([load.mock.calls.length, events.mock.calls.length]).toEqual([0, 0]);
  });

  it('gives a secret to its tool, and to nothing else', async () => {
    const secret = { type: 'string', writeOnly: true };
    const document = line([question({ writes: ['code'] }), callOf('act', { args: { pin: 'pin', code: 'code' } })], {
      state: { pin: secret, code: secret },
      inputs: ['pin'],
      tools: { act: toolOf('write', { input: { type: 'object', properties: { pin: secret, code: secret } } }) },
    });
    const act = vi.fn(({ pin, code }) => {
      throw new Error(`Neither ${pin} nor ${code} is right`);
    });
    const { store, runtime, graph } = await setUp(document, act);
    const waiting = await graph.run({ pin: 'pin-7731' });
    const { secrets, ...storedWhileWaiting } = await store.load(waiting.id);
    const answer = { port: 'approved', value: { code: 'code-4938' } };
    const ended = await runtime.answer(waiting.id, waiting.interrupts[0].id, answer);

    expect(act.mock.calls[0][0]).toEqual({ pin: 'pin-7731', code: 'code-4938' });
    const stored = [storedWhileWaiting, await store.load(ended.id), await store.events(ended.id, 0)];
    const everything = JSON.stringify([waiting, ended, await runtime.list(), stored]);
    expect(everything).toContain('Neither *** nor *** is right');
    expect(everything).not.toMatch(/pin-7731|code-4938/);
  });
});

describe('without a model', () => {
  it('fails a specialist, saying so', async () => {
    const run = await (await testRuntime().load(fixture('semantics/conversation'))).run({ message: 'Hello' });
    expect(run.status).toBe('failed');
    expect(run.problem.message).toContain('No model is configured');
  });

  it('classifies by examples', async () => {
    const intents = [{ port: 'balance', examples: ['what is my balance'] }];
    const classifier = { id: 'intent', kind: 'classifier', text: "'what is my balance'", intents };
    const run = await (await testRuntime().load(line([[classifier, 'balance']]))).run();
    expect(run.path).toContain('intent.balance');
  });
});
