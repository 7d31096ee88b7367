import { runViewSchema } from '@interlock/shared';
import { fixture } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { eventsOf, testServer } from '../../testing/server.ts';

const LARGE = 'Send ₹75,000 to Priya';

async function setUp() {
  const { api } = await testServer();
  const bank = async () => (await api.send('GET /sandbox')).body;
  return { api, bank, graphId: await api.save() };
}

describe('a run', () => {
  it('is accepted, and goes straight through for a small amount', async () => {
    const { api, bank, graphId } = await setUp();
    const input = { message: 'Send ₹500 to Priya' };
    const { status, headers, body } = await api.send(`POST /graphs/${graphId}/runs`, { input });
    expect([status, headers.get('Location')]).toEqual([202, `/api/runs/${body.id}`]);
    expect(runViewSchema.parse(body)).toMatchObject({ graphId, revision: 1, mode: 'sandbox', input });
    await api.until(body.id, 'succeeded');
    expect((await bank()).balance).toBe(149_500);
  });

  it('needs no body where its graph has no inputs', async () => {
    const { api } = await testServer();
    const graphId = await api.save(fixture('semantics/parallel-approvals'));
    expect(await api.send(`POST /graphs/${graphId}/runs`)).toMatchObject({ status: 202, body: { status: 'waiting' } });
  });

  it('takes exactly one of fifty simultaneous answers', async () => {
    const { api, bank, graphId } = await setUp();
    const run = await api.transfer(graphId, LARGE, 'waiting');
    const answers = await Promise.all(Array.from({ length: 50 }, () => api.answer(run)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(49).fill(409)]);
    await api.until(run.id, 'succeeded');
    expect((await api.answer(run)).status).toBe(409);
    expect((await bank()).transfers).toHaveLength(1);
  });

  it('keeps a question open after a bad value, and shows its secret nowhere', async () => {
    const { api, bank, graphId } = await setUp();
    const run = await api.transfer(graphId, 'Send ₹500 to Arjun', 'waiting');
    for (const answer of [{ port: 'approved' }, { port: 'approved', value: { otp: 1 } }, { port: 'no' }, {}]) {
      expect((await api.answer(run, answer)).status).toBe(422);
    }
    expect((await api.send(`POST /runs/${run.id}/interrupts/other`, { port: 'approved' })).status).toBe(404);

    const { code } = (await bank()).messages[0];
    expect((await api.answer(run, { port: 'approved', value: { otp: code } })).status).toBe(200);
    const shown = [await api.until(run.id, 'succeeded'), await eventsOf(await api.stream(run.id))];
    expect(JSON.stringify(shown)).not.toContain(`"${code}"`);
  });

  it('keeps the revision that it started on', async () => {
    const { api, graphId } = await setUp();
    const run = await api.transfer(graphId, LARGE, 'waiting');
    await api.send(`PUT /graphs/${graphId}`, { revision: 1, document: fixture('invalid/unwired-port') });
    await api.answer(run);
    expect((await api.until(run.id, 'succeeded')).revision).toBe(1);
  });

  it('is cancelled, and then pays nothing', async () => {
    const { api, bank, graphId } = await setUp();
    const run = await api.transfer(graphId, LARGE, 'waiting');
    for (let time = 0; time < 2; time++) {
      expect(await api.send(`POST /runs/${run.id}/cancel`)).toMatchObject({
        status: 200,
        body: { status: 'cancelled' },
      });
    }
    expect((await api.answer(run)).status).toBe(409);
    expect((await bank()).transfers).toEqual([]);
  });

  it('is refused for a bad input, a graph with errors, or tools that cannot be reached', async () => {
    const { api, graphId } = await setUp();
    const start = async (id, input) => (await api.send(`POST /graphs/${id}/runs`, { input })).body;
    const elsewhere = fixture('transfer');
    elsewhere.tools.notify.connection = 'sms';
    elsewhere.tools.check_payee.operation = 'look_up';

    expect(await start(graphId, {})).toMatchObject({ status: 422, detail: expect.stringContaining('message') });
    expect((await start(graphId, 'text')).status).toBe(422);
    expect(await start(await api.save(fixture('invalid/unwired-port')), {})).toMatchObject({
      status: 422,
      diagnostics: expect.arrayContaining([expect.objectContaining({ code: 'unwired-port' })]),
    });
    expect(await start(await api.save(elsewhere), { message: LARGE })).toMatchObject({
      status: 422,
      tools: ['check_payee', 'notify'],
      detail: expect.stringMatching(/check_payee.*look_up.*notify.*sms/),
    });
    expect((await start('other', {})).status).toBe(404);
    expect((await api.send('GET /runs')).body).toEqual({ items: [] });
  });

  it('that does not exist is a 404 on every route', async () => {
    const { api } = await testServer();
    for (const route of ['GET /runs/x', 'GET /runs/x/events', 'POST /runs/x/cancel', 'POST /runs/x/interrupts/y']) {
      expect((await api.send(route, route.includes('interrupts') ? { port: 'approved' } : undefined)).status).toBe(404);
    }
  });
});

describe('Idempotency-Key', () => {
  it('gives one run, at one moment or after the graph is gone, and is refused with another input', async () => {
    const { api, bank, graphId } = await setUp();
    const start = (message, id = graphId) =>
      api.send(`POST /graphs/${id}/runs`, { input: { message } }, { 'Idempotency-Key': 'order-1' });
    const replies = await Promise.all(Array.from({ length: 8 }, () => start('Send ₹500 to Priya')));
    const { id } = replies[0].body;
    expect(replies.map(({ status, body }) => [status, body.id])).toEqual(Array(8).fill([202, id]));
    expect((await start('Send ₹900 to Priya')).body).toMatchObject({
      status: 422,
      detail: expect.stringContaining(id),
    });

    await api.until(id, 'succeeded');
    await api.send(`DELETE /graphs/${graphId}`);
    expect(await start('Send ₹500 to Priya')).toMatchObject({ status: 202, body: { id, status: 'succeeded' } });
    expect((await bank()).transfers).toHaveLength(1);
    expect((await start(LARGE, await api.save())).body.id).not.toBe(id);
  });
});

describe('GET /api/runs', () => {
  it('lists newest first, by graph and status, in pages', async () => {
    const { api, graphId } = await setUp();
    const a = await api.transfer(graphId, LARGE, 'waiting');
    const b = await api.transfer(await api.save(), LARGE, 'waiting');
    const c = await api.transfer(graphId, 'Send ₹2,00,000 to Priya', 'refused');
    const list = async (query) => (await api.send(`GET /runs?${query}`)).body;
    const ids = async (query) => (await list(query)).items.map(({ id }) => id);

    expect(await ids('graphId&status')).toEqual([c.id, b.id, a.id]);
    expect(await ids(`graphId=${graphId}`)).toEqual([c.id, a.id]);
    expect(await ids(`graphId=${graphId}&status=waiting`)).toEqual([a.id]);
    expect(await ids(`cursor=${(await list('limit=2')).next}`)).toEqual([a.id]);
    expect(await list('status=done')).toMatchObject({ status: 400, detail: expect.stringContaining('succeeded') });
  });
});

describe('the sandbox', () => {
  it('takes faults for its own operations only, and is reset', async () => {
    const { api, bank, graphId } = await setUp();
    const opening = await bank();
    await api.transfer(graphId, 'Send ₹500 to Priya', 'succeeded');
    expect((await api.send('PUT /sandbox/faults', { fraud_score: 'error' })).body.faults).toEqual({
      fraud_score: 'error',
    });
    for (const faults of [{ fraud: 'error' }, { fraud_score: 'broken' }, []]) {
      expect((await api.send('PUT /sandbox/faults', faults)).status).toBe(422);
    }
    await api.transfer(graphId, 'Send ₹500 to Priya', 'failed');
    expect((await api.send('POST /sandbox/reset')).body).toEqual(opening);
  });

  it('answers the reads of a simulation whatever its faults, and nothing that writes', async () => {
    const { api } = await setUp();
    const before = (await api.send('PUT /sandbox/faults', { parse_transfer: 'error' })).body;
    const reads = [
      { operation: 'parse_transfer', args: { message: 'Send ₹90,000 to Rahul' } },
      { operation: 'parse_transfer', args: { message: 'Hello' } },
      { operation: 'fraud_score', args: { amount: 90_000, beneficiary: 'Rahul' } },
      { operation: 'check_payee', args: {} },
    ];
    expect((await api.send('POST /sandbox/reads', { reads })).body.replies).toMatchObject([
      { port: 'ok', value: { amount: 90_000, beneficiary: 'Rahul' } },
      { port: 'empty' },
      { port: 'ok', value: { risk: 'high' } },
      { port: 'error' },
    ]);
    const payment = { operation: 'execute_transfer', args: { amount: 1, beneficiary: 'Rahul' } };
    expect((await api.send('POST /sandbox/reads', { reads: [payment] })).status).toBe(422);
    expect((await api.send('GET /sandbox')).body).toEqual(before);
  });
});
