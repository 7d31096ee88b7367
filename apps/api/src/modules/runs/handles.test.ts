import { parseConfig } from '@interlock/runtime';
import { modelServer } from '@interlock/runtime/testing';
import { eventually, SHOP } from '@interlock/test-support/callers';
import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';

const hello = { input: { message: 'Hello' } };

const CLERK = {
  ...SHOP,
  nodes: [
    SHOP.nodes[0],
    { id: 'clerk', kind: 'specialist', instructions: 'Help.', writes: ['message'] },
    SHOP.nodes.at(-1),
  ],
  edges: [
    { from: 'start', port: 'next', to: 'clerk' },
    { from: 'clerk', port: 'succeeded', to: 'done' },
  ],
};

describe("a run's handle", () => {
  it('says when to ask again, also as Retry-After, until the run has ended', async () => {
    const { api } = await testServer();
    const started = await api.send(`POST /graphs/${await api.save(SHOP)}/runs`, hello);
    expect([started.body.handle, started.headers.get('Retry-After')]).toEqual([{ pollMs: 5000 }, '5']);
    const cancelled = await api.send(`POST /runs/${started.body.id}/cancel`);
    expect([cancelled.body.handle, cancelled.headers.get('Retry-After')]).toEqual([{}, null]);
  });

  it("has the median of this graph's runs that ended by themselves as its estimate", async () => {
    const { api } = await testServer();
    const [id, other] = [await api.save(SHOP), await api.save(SHOP)];
    const start = async (graphId) => (await api.send(`POST /graphs/${graphId}/runs`, hello)).body;
    const took = [];
    for (let count = 0; count < 3; count++)
      took.push((await api.answer(await start(id), { port: 'rejected' })).body.elapsedMs);
    await api.send(`POST /runs/${(await start(id)).id}/cancel`);

    const run = await start(id);
    const estimate = { ms: took.sort((a, b) => a - b)[1], runs: 3 };
    await eventually(async () =>
      expect((await api.send(`GET /runs/${run.id}`)).body.handle.estimate).toEqual(estimate),
    );
    expect((await start(other)).handle.estimate).toBeUndefined();
  });

  it('has the deadline of a budget, and the time until which retention keeps the run', async () => {
    const { api } = await testServer({ retainDays: 2 });
    const { body: run } = await api.send(`POST /graphs/${await api.save(SHOP)}/runs`, {
      ...hello,
      budget: { ms: 600_000 },
    });
    expect(run.handle.deadline).toBe(run.startedAt + 600_000);
    const { body: ended } = await api.answer(run, { port: 'rejected' });
    expect(ended.handle).toEqual({ expiresAt: run.startedAt + ended.elapsedMs + 2 * 86_400_000 });
  });
});

describe("a caller's budget", () => {
  it('stops a model that would go on, and comes back accounted for', async () => {
    const model = await modelServer([{ calls: [{ tool: 'ponder' }] }]);
    const { api } = await testServer({ config: parseConfig({ models: { default: model.config } }) });
    const request = { ...hello, budget: { steps: 2, tokens: 90_000 } };
    const { body } = await api.send(`POST /graphs/${await api.save(CLERK)}/runs`, request);
    const { usage, budget } = await api.until(body.id, 'exhausted');
    expect([model.requests.length, usage.modelCalls]).toEqual([2, 2]);
    expect(budget).toEqual({ given: request.budget, left: { steps: 0, tokens: 90_000 - usage.tokens } });
  });

  it('of time ends a waiting run, across a restart', async () => {
    const dataDir = temporaryDirectory();
    const first = await testServer({ dataDir });
    const request = { ...hello, budget: { ms: 1500 } };
    const { body } = await first.api.send(`POST /graphs/${await first.api.save(SHOP)}/runs`, request);
    await first.server.close();
    const run = await (await testServer({ dataDir })).api.until(body.id, 'exhausted');
    expect(run).toMatchObject({ interrupts: [], problem: { node: 'listen' }, budget: { left: { ms: 0 } } });
  });

  it.each([{ steps: 0 }, { ms: 1.5 }, { token: 5 }, 7])('of %j is refused, and starts nothing', async (budget) => {
    const { api } = await testServer();
    const { body } = await api.send(`POST /graphs/${await api.save(SHOP)}/runs`, { ...hello, budget });
    expect(body).toMatchObject({ status: 422, detail: expect.stringContaining('budget') });
    expect((await api.send('GET /runs')).body.items).toEqual([]);
  });
});
