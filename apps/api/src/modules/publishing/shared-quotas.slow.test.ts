import { describe, expect, it, vi } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { greeter, publish, revise } from '../../testing/versions.ts';

// A publication waits for its server's solver to start.
vi.setConfig({ testTimeout: 180_000 });

const limited = (max, windowMs = 86_400_000) =>
  greeter('Hi', { quotas: { daily: { tools: ['check_balance'], max, windowMs: windowMs || undefined } } });
const attempt = async (api, id) => (await api.send(`POST /graphs/${id}/versions`, { revision: 1 })).body;
const CLASH = { obstacles: [{ type: 'quota', name: 'daily', message: expect.stringContaining('“Greeter”') }] };

describe('a quota that another live graph has', () => {
  it('is published only with the same limit and window, also from a subgraph', async () => {
    const { api } = await testServer();
    await api.save(limited(9));
    await publish(api, await api.save(limited(5)), 1);
    const nested = greeter('Hi', { subgraphs: { inner: limited(6) }, quotas: limited(6).quotas });
    for (const document of [limited(6), limited(5, 1000), limited(5, 0), nested]) {
      const id = await api.save(document);
      expect((await api.send(`GET /graphs/${id}/revisions/1/preview`)).body).toMatchObject(CLASH);
      expect(await attempt(api, id)).toMatchObject({ status: 422, ...CLASH });
    }
    await publish(api, await api.save(limited(5)), 1);
  });

  it('stops one of two that are published at once, but no quota of one run', async () => {
    const { api } = await testServer();
    const atOnce = async (...documents) => {
      const ids = await Promise.all(documents.map((document) => api.save(document)));
      const published = await Promise.all(ids.map((id) => attempt(api, id)));
      for (const id of ids) await api.send(`DELETE /graphs/${id}`);
      return published.filter(({ version }) => version === 1).length;
    };
    expect([await atOnce(limited(5), limited(6)), await atOnce(limited(5, 0), limited(6, 0))]).toEqual([1, 2]);
  });

  it('keeps an older version from going live again', async () => {
    const { api } = await testServer();
    const id = await api.save(limited(5));
    await publish(api, id, 1);
    await publish(api, id, await revise(api, id, limited(6)));
    await publish(api, await api.save(limited(6)), 1);
    const { body } = await api.send(`PUT /graphs/${id}/live`, { version: 1, reason: 'Back' });
    expect(body).toMatchObject({ status: 422, ...CLASH });
  });
});
