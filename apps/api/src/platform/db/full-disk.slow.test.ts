import { parseConfig } from '@interlock/runtime';
import { startBank, transferBy } from '@interlock/test-support/bank';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { eventsOf, testServer } from '../../testing/server.ts';

// `max_page_count` belongs to a connection, so the test needs the server's own. They are opened as ever.
const databases = vi.hoisted(() => []);
vi.mock('@interlock/runtime/database', async (original) => {
  const real = await original();
  const openDatabase = async (...args) => databases[databases.push(await real.openDatabase(...args)) - 1];
  function connect(...args) {
    const opened = real.connect(...args);
    databases.push(opened.database);
    return opened;
  }
  return { ...real, openDatabase, connect };
});

const onEach = (text) => Promise.all(databases.map(async (database) => (await sql.raw(text).execute(database)).rows));

describe('a full disk', () => {
  it('refuses new work with a 507, corrupts nothing, and lets runs go on once there is room', async () => {
    const bank = await startBank();
    onTestFinished(() => bank.close());
    const { api } = await testServer({ config: parseConfig(bank.config) });
    const document = transferBy('wire');
    const graphId = await api.save(document);
    const start = (message) => api.send(`POST /graphs/${graphId}/runs`, { input: { message } });
    const waiting = await api.transfer(graphId, 'Send 75000 to first', 'waiting');
    await bank.hold({ operation: 'wire', beneficiary: 'second', when: 'after' });
    const { body: paying } = await start('Send 500 to second');
    await bank.reached('second');

    // SQLite raises a limit below the size of the file to that size.
    expect(databases).toHaveLength(3);
    await onEach('pragma max_page_count = 1');
    const accepted = [];
    const nextPayee = () => `payee ${accepted.length}`;
    let reply = await start(`Send 1 to ${nextPayee()}`);
    for (; reply.status === 202; reply = await start(`Send 1 to ${nextPayee()}`)) {
      accepted.push({ id: reply.body.id, payee: nextPayee() });
    }
    expect(reply).toMatchObject({ status: 507, body: { detail: expect.stringContaining('disk is full') } });
    expect((await api.send('POST /graphs', { document })).status).toBe(507);
    await bank.release('second');
    expect((await api.send(`GET /runs/${waiting.id}`)).body).toEqual(waiting);
    expect(await onEach('pragma integrity_check')).toEqual(databases.map(() => [{ integrity_check: 'ok' }]));

    await onEach('pragma max_page_count = 1000000');
    expect((await api.answer(waiting)).status).toBe(200);
    const runs = [{ id: waiting.id, payee: 'first' }, { id: paying.id, payee: 'second' }, ...accepted];
    for (const { id, payee } of runs) {
      await api.until(id, 'succeeded');
      expect((await bank.statement(payee)).requests).toBe(1);
      const events = await eventsOf(await api.stream(id));
      expect(events.map(({ seq }) => seq)).toEqual(events.map((_event, index) => index + 1));
    }
    expect((await api.send('GET /runs')).body.items).toHaveLength(runs.length);
    expect((await bank.statement(nextPayee())).requests).toBe(0);
    expect((await api.send('POST /graphs', { document })).status).toBe(201);
  });
});
