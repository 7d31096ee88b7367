import { describe, expect, it } from 'vitest';
import { fixture, testServer } from '../testing/server.ts';

const finding = { outcome: 'happened', note: 'On the statement as TXN-0001.' };

describe('a run that ended unknown', () => {
  it('is listed until an operator records what happened, once, which the audit log shows', async () => {
    const { api } = await testServer();
    const document = fixture('transfer');
    Object.assign(document.tools.execute_transfer, { idempotent: false, verify: undefined, timeoutMs: 50 });
    const graphId = await api.save(document);
    await api.send('PUT /sandbox/faults', { execute_transfer: 'timeout' });
    const { id } = await api.transfer(graphId, 'Send ₹500 to Priya', 'unknown');
    const waiting = await api.transfer(graphId, 'Send ₹75,000 to Priya', 'waiting');
    const listed = async (settled) => (await api.send(`GET /runs?settled=${settled}`)).body.items.map((run) => run.id);
    const settle = (runId, body) => api.send(`POST /runs/${runId}/settlement`, body);
    expect([await listed(false), await listed(true)]).toEqual([[id], []]);

    const refused = [settle(id, { outcome: 'maybe' }), settle(waiting.id, finding), settle('other', finding)];
    expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([422, 409, 404]);
    const tries = await Promise.all([1, 2, 3].map(() => settle(id, { ...finding, by: 'Someone else' })));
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
