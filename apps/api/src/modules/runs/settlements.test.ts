import { fixture, temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { openStores } from '../../main.ts';
import { Disposables } from '../../platform/disposables.ts';
import { testServer } from '../../testing/server.ts';
import { locationOf, testDatabase } from '../../testing/storage.ts';

const finding = { outcome: 'happened', note: 'On the statement as TXN-0001.' };

async function unknownRun(api) {
  const document = fixture('transfer');
  Object.assign(document.tools.execute_transfer, { idempotent: false, verify: undefined, timeoutMs: 50 });
  await api.send('PUT /sandbox/faults', { execute_transfer: 'timeout' });
  return api.transfer(await api.save(document), 'Send ₹500 to Priya', 'unknown');
}

describe('a run that ended unknown', () => {
  it('has its settlement logged once, for the one who made it, though the server died before it could do so', async () => {
    const dataDir = temporaryDirectory();
    const first = await testServer({ dataDir });
    const [settled, unsettled] = [await unknownRun(first.api), await unknownRun(first.api)];
    await first.server.close();
    const disposables = new Disposables();
    const { runStore: store, database: before } = await openStores(await locationOf(dataDir), disposables);
    const noteOf = (id, run, name) => ({ id, run_id: run.id, who: JSON.stringify({ id: name, name, kind: 'person' }) });
    const onItsWay = noteOf('4', unsettled, 'auditor');
    const notes = [noteOf('1', settled, 'auditor'), noteOf('2', settled, 'operator'), noteOf('3', settled, 'operator')];
    await before
      .insertInto('unlogged_settlements')
      .values([...notes, onItsWay])
      .execute();
    await store.settle(settled.id, { ...finding, by: 'operator', at: Date.now() });
    await disposables.close();

    const { api } = await testServer({ dataDir });
    expect((await api.send('GET /audit?action=run.settled')).body.items).toMatchObject([
      { who: { id: 'operator' }, graphId: settled.graphId, runId: settled.id, detail: finding },
    ]);
    const database = await testDatabase(dataDir);
    expect(await database.selectFrom('unlogged_settlements').selectAll().execute()).toEqual([onItsWay]);
  });

  it('is settled though the audit log cannot be written, which it then is at the next start', async () => {
    const dataDir = temporaryDirectory();
    const first = await testServer({ dataDir });
    const { id } = await unknownRun(first.api);
    const { schema } = await testDatabase(dataDir);
    await schema.alterTable('audit').renameTo('away').execute();
    expect((await first.api.send(`POST /runs/${id}/settlement`, finding)).status).toBe(200);
    await schema.alterTable('away').renameTo('audit').execute();
    await first.server.close();

    const { api } = await testServer({ dataDir });
    expect((await api.send('GET /audit?action=run.settled')).body.items).toMatchObject([
      { runId: id, detail: finding },
    ]);
  });

  it('is listed until an operator records what happened, once, which the audit log shows', async () => {
    const { api } = await testServer();
    const { id, graphId } = await unknownRun(api);
    const waiting = await api.transfer(graphId, 'Send ₹75,000 to Priya', 'waiting');
    const listed = async (settled) => (await api.send(`GET /runs?settled=${settled}`)).body.items.map((run) => run.id);
    const settle = (runId, body) => api.send(`POST /runs/${runId}/settlement`, body);
    expect([await listed(false), await listed(true)]).toEqual([[id], []]);

    const refused = [settle(id, { outcome: 'maybe' }), settle(waiting.id, finding), settle('other', finding)];
    expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([422, 409, 404]);
    expect((await settle(id, { ...finding, by: 'Someone else' })).status).toBe(422);
    const tries = await Promise.all([1, 2, 3].map(() => settle(id, finding)));
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409, 409]);

    expect((await api.send(`GET /runs/${id}`)).body).toMatchObject({
      status: 'unknown',
      settlement: { ...finding, by: 'Local user', at: expect.any(Number) },
    });
    expect([await listed(false), await listed(true)]).toEqual([[], [id]]);
    expect((await api.send('GET /audit?action=run.settled')).body.items).toMatchObject([
      { who: { id: 'local' }, graphId, runId: id, detail: finding },
    ]);
  });
});
