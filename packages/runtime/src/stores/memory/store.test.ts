import { setImmediate } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { timeout } from '../../connections/tool-function.ts';
import { askThenAct, forEachItem, line, oneCall, toolOf } from '../../testing/graphs.ts';
import { collect, testRuntime } from '../../testing/runtimes.ts';
import { createMemoryStore } from './store.ts';

const keeping = (keepEnded, act = () => ({})) =>
  testRuntime({ store: createMemoryStore({ keepEnded }), tools: { act } });
const listed = async (runtime) => (await runtime.list()).items.map(({ id }) => id).reverse();

describe('keepEnded', () => {
  it('keeps the runs that ended last, and all that wait', async () => {
    const runtime = keeping(2);
    const waiting = await (await runtime.load(askThenAct())).run();
    const graph = await runtime.load(oneCall(toolOf('write')));
    const ids = [];
    for (let count = 1; count <= 9; count++) {
      ids.push((await graph.run()).id);
      await setImmediate();
      expect(await listed(runtime)).toEqual([waiting.id, ...ids.slice(-2)]);
    }
    expect(await runtime.get(ids[0])).toBeUndefined();
  });

  it('is 1,000 in the default store', async () => {
    const runtime = testRuntime();
    const graph = await runtime.load(line([]));
    for (let count = 0; count < 1100; count++) await graph.run();
    await setImmediate();
    expect((await runtime.list({ limit: 2000 })).items).toHaveLength(1000);
  });

  it('keeps a run that ended unknown until it is settled', async () => {
    const runtime = keeping(0, () => timeout());
    const { id } = await (await runtime.load(oneCall(toolOf('write')))).run();
    await setImmediate();
    expect(await listed(runtime)).toEqual([id]);
    await runtime.settle(id, { outcome: 'happened', by: 'operator' });
    await setImmediate();
    expect(await listed(runtime)).toEqual([]);
  });

  it('answers the key of a dropped run with its ending, and never starts it again', async () => {
    const act = vi.fn(() => ({}));
    const runtime = keeping(0, act);
    const document = { ...oneCall(toolOf('write')), state: { amount: { type: 'integer' } }, inputs: ['amount'] };
    Object.assign(document.nodes.at(-1), { reply: 'Paid.', output: { paid: 'amount' } });
    const graph = await runtime.load(document);
    const start = (amount) => graph.run({ amount }, { idempotencyKey: 'order-1' });
    const { id, startedAt } = await start(5);
    await setImmediate();
    expect(await listed(runtime)).toEqual([]);
    const ending = { status: 'succeeded', end: 'done', reply: 'Paid.', output: { paid: 5 } };
    expect(await start(5)).toMatchObject({ id, startedAt, ...ending, partial: 'dropped' });
    await expect(start(6)).rejects.toMatchObject({ code: 'key-reused', runId: id });
    expect(act).toHaveBeenCalledOnce();
  });

  it('gives each caller its run, however many end together', async () => {
    const runtime = keeping(0);
    const graph = await runtime.load(askThenAct());
    const runs = await Promise.all(Array.from({ length: 500 }, () => graph.run()));
    const ended = await Promise.all(
      runs.map(({ id, interrupts }) => runtime.answer(id, interrupts[0].id, { port: 'approved' })),
    );
    expect(ended.map(({ status, path }) => [status, path.length])).toEqual(runs.map(() => ['succeeded', 3]));
  });

  it('tells a slow follower that its run is gone', async () => {
    // The call lasts until the follower has its first page, which therefore lacks the end.
    let reply: (result: object) => void;
    const replied = new Promise((resolve) => {
      reply = resolve;
    });
    const runtime = keeping(0, () => replied);
    const { id } = await (await runtime.load(forEachItem())).run({ items: [1] }, { wait: false });
    const events = runtime.events(id);
    await events.next();
    reply({});
    await expect.poll(() => runtime.get(id)).toBeUndefined();
    await expect(collect(events)).rejects.toMatchObject({ code: 'not-found' });
  });

  it.each([-1, 1.5, Number.NaN])('cannot be %s', (keepEnded) => {
    expect(() => createMemoryStore({ keepEnded })).toThrow('must be a whole number');
  });
});
