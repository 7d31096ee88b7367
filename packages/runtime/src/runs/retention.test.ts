import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createMemoryStore } from '../stores/memory/store.ts';
import { commitOf, headerOf } from '../testing/commits.ts';
import { callOf, line, oneCall, question, toolOf } from '../testing/graphs.ts';
import { testRuntime, testStore } from '../testing/runtimes.ts';
import { SWEEP_EVERY_MS } from './retention.ts';

const DAY_MS = 86_400_000;

describe('retention', () => {
  it('is off by default, and otherwise clears a backlog at the start', async () => {
    const store = await testStore();
    const snapshot = { status: 'succeeded', now: 1 };
    const ids = Array.from({ length: 250 }, (_, index) => `run ${index}`);
    await Promise.all(ids.map((id) => store.commit(id, 0, commitOf('succeeded', { header: headerOf(id), snapshot }))));
    await testRuntime({ store }).close();
    expect((await store.list({ limit: 999 })).items).toHaveLength(250);

    const runtime = testRuntime({ store, retainDays: 30 });
    await expect.poll(async () => (await runtime.list()).items, { timeout: 20_000 }).toEqual([]);
  });

  it("forgets a run's idempotency key with it, after which its tools get the keys that they had", async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const act = vi.fn();
    const runtime = testRuntime({ store: await testStore(), retainDays: 2, tools: { act } });
    const graph = await runtime.load(oneCall(toolOf('write')));
    const order = () => graph.run({}, { idempotencyKey: 'order-1' });
    const { id } = await order();

    await vi.advanceTimersByTimeAsync(2 * DAY_MS);
    await order();
    expect(act).toHaveBeenCalledTimes(1);
    await vi.advanceTimersByTimeAsync(SWEEP_EVERY_MS);
    await expect.poll(() => runtime.get(id), { timeout: 20_000 }).toBeUndefined();
    await order();
    const [first, second] = act.mock.calls.map(([, { key }]) => key);
    expect(second).toBe(first);
  });

  it('keeps a run that was cancelled after it had paid, and lists it with its cause, until it is settled', async () => {
    const store = await testStore();
    const runtime = testRuntime({ store, tools: { pay: () => ({}) } });
    const tools = { pay: toolOf('irreversible', { approvalWaivedWhen: 'true' }) };
    const { id } = await (await runtime.load(line([callOf('pay'), question()], { tools }))).run();
    const ending = { id, status: 'unknown', cause: 'cancelled' };
    expect(await runtime.cancel(id)).toMatchObject({ ...ending, effects: [{ tool: 'pay', outcome: 'ok' }] });

    const muchLater = Date.now() + 1000 * DAY_MS;
    expect(await store.prune(muchLater, 10)).toEqual([]);
    expect((await runtime.list({ settled: false })).items).toMatchObject([ending]);
    await runtime.settle(id, { outcome: 'happened', by: 'operator' });
    expect(await store.prune(muchLater, 10)).toEqual([id]);
  });

  it('is refused with a bad number', () => {
    const store = createMemoryStore();
    for (const retainDays of [0, -1, Number.NaN]) expect(() => testRuntime({ store, retainDays })).toThrow('above 0');
  });
});
