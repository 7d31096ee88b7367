import { describe, expect, it, vi } from 'vitest';
import { askThenAct, forEachItem } from '../testing/graphs.ts';
import { collect, testRuntime, testStore } from '../testing/runtimes.ts';
import { EVENTS_PER_READ } from './feed.ts';

describe('events', () => {
  it('are the same, without a gap or a repeat, whenever a follower joins', async () => {
    const followers = [];
    const runtime = testRuntime({ store: await testStore(), tools: { act: () => ({}) } });
    runtime.subscribe((_event, runId) => followers.push(collect(runtime.events(runId))));
    const { id } = await (await runtime.load(forEachItem({ maxConcurrent: 1 }))).run({ items: [1, 2, 3, 4] });

    const all = await collect(runtime.events(id));
    expect(all.map(({ seq }) => seq)).toEqual(all.map((_event, index) => index + 1));
    expect([all[0].type, all.at(-1).type]).toEqual(['run.started', 'run.ended']);
    expect(await Promise.all(followers)).toEqual(all.map(() => all));
    expect(await collect(runtime.events(id, { after: 3 }))).toEqual(all.slice(3));
    expect(await collect(runtime.events(id, { after: all.length }))).toEqual([]);
  });

  it('of a long run are read a page at a time, no faster than they are taken', async () => {
    const store = await testStore();
    const runtime = testRuntime({ store, tools: { act: () => ({}) } });
    const { id } = await (await runtime.load(forEachItem({ maxConcurrent: 5 }))).run({ items: Array(200).fill(1) });
    const all = await store.events(id, 0);
    const read = vi.spyOn(store, 'events');

    const follower = runtime.events(id)[Symbol.asyncIterator]();
    await follower.next();
    expect(all.length).toBeGreaterThan(5 * EVENTS_PER_READ);
    expect(read.mock.settledResults.flatMap(({ value }) => value).length).toBeLessThan(2 * EVENTS_PER_READ);
    expect(await collect(follower)).toEqual(all.slice(1));
  });

  it('end with the signal, with the runtime, or with the run for a follower who is ahead of it', async () => {
    const runtime = testRuntime({ tools: { act: () => ({}) } });
    const graph = await runtime.load(askThenAct());
    const [first, second] = [await graph.run(), await graph.run()];
    const controller = new AbortController();
    for await (const { type } of runtime.events(first.id, { signal: controller.signal })) {
      if (type === 'interrupt.opened') setImmediate(() => controller.abort());
    }
    const ahead = collect(runtime.events(first.id, { after: 1000 }));
    const untilClosed = collect(runtime.events(second.id));
    await runtime.cancel(first.id);
    expect(await ahead).toEqual([]);
    await runtime.close();
    expect((await untilClosed).at(-1).type).toBe('interrupt.opened');
  });

  it('are refused for a run that does not exist', async () => {
    await expect(collect(testRuntime().events('other'))).rejects.toMatchObject({ code: 'not-found' });
  });

  it('reach a listener until it unsubscribes, and one that throws harms no run', async () => {
    const onError = vi.fn();
    const runtime = testRuntime({ onError, tools: { act: () => ({}) } });
    const graph = await runtime.load(forEachItem());
    const listener = vi.fn(() => Promise.reject(new Error('Broken')));
    const unsubscribe = runtime.subscribe(listener);
    const run = await graph.run({ items: [1] });
    unsubscribe();
    await graph.run({ items: [1] });

    expect(run.status).toBe('succeeded');
    expect(listener.mock.calls).toEqual((await collect(runtime.events(run.id))).map((event) => [event, run.id]));
    expect(onError.mock.calls[0][0].message).toContain('Broken');
  });
});
