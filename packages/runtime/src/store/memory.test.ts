import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { timeout } from '../ports.ts';
import { askThenAct, forEachItem, oneCall, toolOf } from '../testing/graphs.ts';
import { collect, testRuntime } from '../testing/runtimes.ts';
import { createMemoryStore } from './memory.ts';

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

  it('never drops a run that has an idempotency key or ended unknown', async () => {
    const outcomes = [{}, timeout(), {}];
    const runtime = keeping(0, () => outcomes.shift());
    const graph = await runtime.load(oneCall(toolOf('write')));
    const [keyed, unknown] = [await graph.run({}, { idempotencyKey: 'order-1' }), await graph.run(), await graph.run()];
    await setImmediate();
    expect(await listed(runtime)).toEqual([keyed.id, unknown.id]);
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
