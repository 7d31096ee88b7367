import { expect, it, vi } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { greeter, publish, revise } from '../../testing/versions.ts';
import { VersionStore } from './store.ts';

// A publication waits for its server's solver to start.
vi.setConfig({ testTimeout: 180_000 });

it('refuses to publish, sign off or run a revision that the caller takes for the latest, and tells what is newer', async () => {
  const { api } = await testServer();
  const id = await api.save(greeter('Hi'));
  expect((await api.send(`GET /graphs/${id}/revisions/1/preview`)).body.newer).toBeUndefined();
  await revise(api, id, greeter('Hello', { rules: [] }));

  for (const [route, request] of [
    ['versions', { revision: 1, latest: 1 }],
    ['revisions/1/sign-offs', { latest: 1 }],
    ['runs', { draft: true, revision: 1 }],
  ]) {
    expect((await api.send(`POST /graphs/${id}/${route}`, request)).body).toMatchObject({ status: 409, revision: 2 });
  }
  for (const list of [`graphs/${id}/versions`, 'audit', 'runs']) {
    expect((await api.send(`GET /${list}`)).body.items).toEqual([]);
  }
  const { newer } = (await api.send(`GET /graphs/${id}/revisions/1/preview`)).body;
  expect(newer).toMatchObject({ revision: 2, safeguards: [{ type: 'removed', name: 'read-first' }] });
  expect(newer.diff.changes).toContainEqual(expect.objectContaining({ type: 'changed', name: 'done' }));

  expect((await api.send(`POST /graphs/${id}/revisions/2/sign-offs`, { latest: 2 })).status).toBe(201);
  expect((await api.send(`POST /graphs/${id}/runs`, { draft: true, revision: 2 })).status).toBe(202);
  expect(await publish(api, id, 2, { latest: 2 })).toMatchObject({ version: 1, revision: 2 });
});

it('publishes an earlier revision for a caller that names no latest one', async () => {
  const { api } = await testServer();
  const id = await api.save(greeter('Hi'));
  await revise(api, id, greeter('Hello'));
  expect(await publish(api, id, 1)).toMatchObject({ version: 1, revision: 1, live: true });
});

it('refuses a publication whose graph is saved while its rules are being proved', async ({ onTestFinished }) => {
  const { api } = await testServer();
  const id = await api.save(greeter('Hi'));
  const store = VersionStore.prototype.publish;
  const afterProof = vi.spyOn(VersionStore.prototype, 'publish').mockImplementation(async function (version) {
    await revise(api, id, greeter('Hello'));
    return store.call(this, version);
  });
  onTestFinished(() => afterProof.mockRestore());
  const { body } = await api.send(`POST /graphs/${id}/versions`, { revision: 1, latest: 1 });
  expect(body).toMatchObject({ status: 409, revision: 2 });
  expect((await api.send(`GET /graphs/${id}/versions`)).body.items).toEqual([]);
});
