import { fixture, temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it, vi } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { testServer } from '../../testing/server.ts';
import { AuditLog } from '../audit/store.ts';

const LARGE = 'Send ₹75,000 to Priya';
const inboxOf = async (client) => (await client.send('GET /inbox')).body.items;
const logOf = async (client, run) =>
  (await client.send(`GET /audit?runId=${run.id}`)).body.items
    .filter(({ action }) => action.startsWith('interrupt.'))
    .reverse();

describe("a service's large transfer", () => {
  it('waits in the inbox of a reviewer alone, and the run and the log say who did what', async () => {
    const { admin, person, service } = await testTeam();
    const [clerk, reviewer] = [await person('clerk', ['answer']), await person('reviewer', ['answer', 'reviewer'])];
    await admin.send(`PUT /people/${admin.id}`, { roles: ['admin', 'edit', 'answer', 'reviewer'] });
    const app = await service('app', ['run']);
    const run = await app.transfer(await admin.save(), LARGE, 'waiting');

    expect([await inboxOf(clerk), await inboxOf(admin)]).toEqual([[], []]);
    expect(await inboxOf(reviewer)).toMatchObject([
      {
        graphName: fixture('transfer').name,
        run: { id: run.id, startedBy: { name: 'app', kind: 'service' } },
        interrupt: { shows: { amount: 75000 }, role: 'reviewer', deadline: expect.any(Number) },
      },
    ]);
    expect((await clerk.answer(run)).body).toMatchObject({
      status: 403,
      detail: expect.stringContaining('"reviewer"'),
    });
    expect((await admin.answer(run)).body).toMatchObject({ status: 403, detail: expect.stringContaining('API key') });
    const twice = await Promise.all([reviewer.answer(run), reviewer.answer(run)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);

    expect((await app.until(run.id, 'succeeded')).answered).toMatchObject([
      { by: { name: 'reviewer' }, port: 'approved' },
    ]);
    expect(await inboxOf(reviewer)).toEqual([]);
    expect(await logOf(admin, run)).toMatchObject([
      { action: 'interrupt.refused', who: { name: 'clerk' } },
      { action: 'interrupt.refused', who: { name: 'admin' } },
      {
        action: 'interrupt.answered',
        who: { name: 'reviewer' },
        detail: { port: 'approved', shows: { amount: 75000 } },
      },
    ]);
  });

  it('is closed to another service that may only run', async () => {
    const { admin, service } = await testTeam();
    const run = await (await service('app', ['run'])).transfer(await admin.save(), LARGE, 'waiting');
    const other = await service('other', ['run']);
    for (const route of [`GET /runs/${run.id}`, `GET /runs/${run.id}/events`, `POST /runs/${run.id}/cancel`]) {
      expect((await other.send(route)).status).toBe(403);
    }
  });
});

describe('an answer that the audit log missed', () => {
  it('is logged, once, at the next start', async () => {
    const dataDir = temporaryDirectory();
    const { api, server } = await testServer({ dataDir });
    const run = await api.transfer(await api.save(), LARGE, 'waiting');
    vi.spyOn(AuditLog.prototype, 'record').mockRejectedValueOnce(new Error('The disk is full.'));
    expect((await api.answer(run, { port: 'rejected', message: 'Too much' })).status).toBe(200);
    expect(await logOf(api, run)).toEqual([]);
    await server.close();

    const { api: later } = await testServer({ dataDir });
    expect((await later.answer(run)).status).toBe(409);
    expect(await logOf(later, run)).toMatchObject([
      { who: { kind: 'local' }, detail: { port: 'rejected', message: 'Too much' } },
    ]);
  });
});
