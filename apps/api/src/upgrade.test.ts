import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { moveDirectory } from './storage/move.ts';
import { eventsOf, fixture, testServer } from './testing/server.ts';
import { locationOf } from './testing/storage.ts';
import { copyOfStored, served } from './testing/stored.ts';

const { stoppedAt, graphs, runs } = served;

/** Serves a copy of the stored directory, `downMs` after the version that wrote it was killed. On PostgreSQL, it is moved first. */
async function upgraded(downMs = 1000) {
  const dataDir = copyOfStored();
  const { databaseUrl } = await locationOf(dataDir);
  vi.useFakeTimers({ toFake: ['Date'], now: stoppedAt + downMs, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  if (databaseUrl) await moveDirectory(dataDir, databaseUrl);
  return (await testServer({ dataDir })).api;
}

describe('a data directory of version 0.1.0', () => {
  it('shows its graphs, runs and idempotency keys as that version did', async () => {
    const api = await upgraded();
    expect((await api.send('GET /graphs')).body.items).toMatchObject(
      graphs.map(({ name, ...saved }) => ({ ...saved, document: { name } })),
    );
    const { graphId, input, id } = runs.ended;
    expect((await api.send(`GET /graphs/${graphId}/revisions/1`)).body.document).toEqual(fixture('transfer'));
    for (const run of [runs.ended, runs.unknown, runs.approval, runs.code]) {
      expect((await api.send(`GET /runs/${run.id}`)).body).toMatchObject(run);
    }
    expect((await api.send('GET /runs')).body.items).toHaveLength(5);
    expect((await eventsOf(await api.stream(id))).at(-1)).toMatchObject({ type: 'run.ended', status: 'succeeded' });
    const repeated = await api.send(`POST /graphs/${graphId}/runs`, { input }, { 'Idempotency-Key': 'order-1' });
    expect(repeated.body.id).toBe(id);
  });

  it('finishes the runs that waited for an approval or a code, and the one that was cut off', async () => {
    const api = await upgraded();
    await api.until(runs.cutOff.id, 'succeeded');
    expect((await api.answer(runs.approval)).status).toBe(200);
    await api.until(runs.approval.id, 'succeeded');
    const { code } = (await api.send('GET /sandbox')).body.messages.find((message) => message.code);
    expect((await api.answer(runs.code, { port: 'approved', value: { otp: code } })).status).toBe(200);
    await api.until(runs.code.id, 'succeeded');

    const { transfers } = (await api.send('GET /sandbox')).body;
    expect(transfers.map(({ amount }) => amount)).toEqual([500, 900, 1100, 75_000, 700]);
  });

  it('has its open questions in the inbox', async () => {
    const { items } = (await (await upgraded()).send('GET /inbox')).body;
    expect(items.map(({ interrupt }) => interrupt)).toEqual([...runs.code.interrupts, ...runs.approval.interrupts]);
  });

  it('fires the deadlines that passed while no server ran', async () => {
    const api = await upgraded(2 * 86_400_000);
    expect((await api.until(runs.approval.id, 'refused')).path).toContain('review.expired');
    expect((await api.until(runs.code.id, 'refused')).path).toContain('ask_code.expired');
  });
});
