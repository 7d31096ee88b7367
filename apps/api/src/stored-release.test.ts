// Opens what the release stored: the data directory on SQLite, and the dump on PostgreSQL. The model's reply is scripted over HTTP.
import { parseConfig } from '@interlock/runtime';
import { modelServer } from '@interlock/runtime/testing';
import { onPostgres, query } from '@interlock/runtime/testing/postgres';
import { SANDBOX_SCHEMA } from '@interlock/sandbox';
import { receiver } from '@interlock/test-support/callers';
import { copyOfStored, storedText, temporaryDirectory } from '@interlock/test-support/files';
import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { GRAPHS } from './platform/db/migrations.ts';
import { signIn } from './testing/accounts.ts';
import { Client, testServer } from './testing/server.ts';
import { locationOf, testStorage } from './testing/storage.ts';

const FOLDER = `data-db779fb/${onPostgres ? 'postgres' : 'sqlite'}`;
const served = JSON.parse(storedText(`${FOLDER}/served.json`));
const { runs } = served;
const keyOf = (amount) => served.payments.find((payment) => payment.amount === amount).key;

async function restored() {
  if (!onPostgres) return copyOfStored();
  const dataDir = temporaryDirectory();
  const { databaseUrl } = await locationOf(dataDir, 'template1');
  await query(databaseUrl, storedText(`${FOLDER}/dump.sql`));
  // A dead worker's silence counts only from when the database started, which may be a moment ago.
  await query(databaseUrl, "update interlock_runs.workers set heard_at = '2000-01-01', patience = '0'");
  return dataDir;
}

/** Today's server on the release's data, `downMs` after the release was killed. */
async function upgraded(downMs = 1000) {
  const dataDir = await restored();
  const bank = await receiver();
  const model = await modelServer([{ answer: { note: 'Paid.' } }]);
  const core = { type: 'http', baseUrl: bank.url, allow: ['pay'], maxConcurrent: 1 };
  const config = parseConfig({ connections: { core }, models: { default: model.config } });
  vi.useFakeTimers({ toFake: ['Date'], now: served.stoppedAt + downMs, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const { server } = await testServer({ dataDir, config, auth: true });
  const payments = () =>
    bank.posted.map(({ body, headers }) => ({ ...JSON.parse(String(body)), key: headers['idempotency-key'] }));
  return {
    url: server.url,
    admin: await signIn(server.url, 'admin'),
    service: new Client(server.url, { Authorization: `Bearer ${served.key}` }),
    /** The payments of these amounts that today's server has sent. Each run has amounts of its own. */
    sent: (...amounts) => payments().filter(({ amount }) => amounts.includes(amount)),
  };
}

const SQLITE_LAYOUT = [
  'select type, name, tbl_name from sqlite_master order by 1, 2',
  "select m.name as owner, c.* from sqlite_master m, pragma_table_info(m.name) c where m.type = 'table' order by 1, 2",
  "select m.name as owner, c.name from sqlite_master m, pragma_index_info(m.name) c where m.type = 'index' order by 1, seqno",
];
const postgresLayout = (schema) => [
  `select table_name, column_name, data_type, is_nullable, is_identity, column_default, collation_name
   from information_schema.columns where table_schema = '${schema}' order by 1, 2`,
  `select indexdef from pg_indexes where schemaname = '${schema}' order by 1`,
  `select pg_get_constraintdef(oid) from pg_constraint where connamespace = '${schema}'::regnamespace order by conname`,
  `select event_object_table, event_manipulation from information_schema.triggers where trigger_schema = '${schema}' order by 1, 2`,
];

async function layoutOf(dataDir, schema) {
  const database = await (await testStorage(dataDir)).open(schema);
  const queries = onPostgres ? postgresLayout(`interlock_${schema.name}`) : SQLITE_LAYOUT;
  return Promise.all(queries.map(async (text) => (await sql.raw(text).execute(database)).rows));
}

describe('what release db779fb stored', () => {
  it.each([GRAPHS, SANDBOX_SCHEMA])('is upgraded to the tables that a new $name database has', async (schema) => {
    expect(await layoutOf(await restored(), schema)).toEqual(await layoutOf(temporaryDirectory(), schema));
  });

  it('shows its runs, idempotency keys, version and accounts as the release did', async () => {
    const { admin, service } = await upgraded();
    const { cutOff, ...atRest } = runs;
    for (const run of Object.values(atRest)) expect((await admin.send(`GET /runs/${run.id}`)).body).toMatchObject(run);
    for (const name of ['ended', 'unknown', 'afterPaid']) {
      const { graphId, input, id } = runs[name];
      const repeated = await service.send(`POST /graphs/${graphId}/runs`, { input }, { 'Idempotency-Key': name });
      expect(repeated.body.id).toBe(id);
    }
    expect((await admin.send('GET /runs')).body.items).toHaveLength(Object.keys(runs).length);
    expect((await admin.send(`GET /graphs/${served.version.graphId}/versions/1`)).body).toMatchObject(served.version);
    expect((await admin.send('GET /people')).body.items.map(({ name }) => name).sort()).toEqual(['admin', 'reviewer']);
  });

  it('has its runs found by the keys of their payments', async () => {
    const { admin } = await upgraded();
    const { id, effects } = (await admin.send(`GET /runs/${runs.ended.id}`)).body;
    expect((await admin.send(`GET /runs?value=${effects.at(-1).key}`)).body.items).toMatchObject([{ id }]);
  });

  it('has its open questions in the inbox', async () => {
    const { url } = await upgraded();
    const { items } = (await (await signIn(url, 'reviewer')).send('GET /inbox')).body;
    const open = items.filter(({ run }) => run.id === runs.approval.id).map(({ interrupt }) => interrupt);
    expect(open).toEqual(runs.approval.interrupts);
  });

  it('finishes the transfers that waited for a reviewer and for a one-time code', async () => {
    const { url, admin, service } = await upgraded();
    expect((await (await signIn(url, 'reviewer')).answer(runs.approval)).status).toBe(200);
    await admin.until(runs.approval.id, 'succeeded');
    const { code } = (await admin.send('GET /sandbox')).body.messages.find((message) => message.code);
    await service.answer(runs.code, { port: 'approved', value: { otp: code } });
    await admin.until(runs.code.id, 'succeeded');
    expect((await admin.send('GET /sandbox')).body.transfers.map(({ amount }) => amount)).toEqual([500, 75_000, 700]);
  });

  it('pays once in each run that waited: with a secret, in a subgraph, a fork, a specialist and a chat', async () => {
    const { admin, service, sent } = await upgraded();
    for (const name of ['secret', 'subgraph', 'fork', 'specialist', 'deadline', 'afterPaid']) {
      for (const interrupt of runs[name].interrupts) await service.answer({ ...runs[name], interrupts: [interrupt] });
      await admin.until(runs[name].id, 'succeeded');
    }
    const messages = `POST /graphs/${runs.chat.graphId}/conversations/thread-1/messages`;
    expect((await service.send(messages, { id: 'm2', text: 'Water' })).body).toMatchObject(served.chatReply);
    await service.send(messages, { id: 'm3', choice: served.chatReply.question.choices[0].id });
    await admin.until(runs.chat.id, 'succeeded');

    // The release had paid 31 and 60.
    const amounts = sent(10, 20, 31, 32, 33, 40, 50, 60, 90).map(({ amount }) => amount);
    expect(amounts.sort()).toEqual([10, 20, 32, 33, 40, 50, 90]);
    expect(sent(10)).toMatchObject([{ pin: 'pin-4821' }]);
  });

  it('does not hide a payment that the release made, when its run is then refused or cancelled', async () => {
    const { admin, service } = await upgraded();
    await service.answer(runs.afterPaid, { port: 'rejected' });
    expect(await admin.until(runs.afterPaid.id, 'unknown')).toMatchObject({
      cause: 'refused',
      effects: [{ tool: 'pay', args: { amount: 60 }, key: keyOf(60) }],
    });
    await service.send(`POST /runs/${runs.fork.id}/cancel`);
    expect(await admin.until(runs.fork.id, 'unknown')).toMatchObject({ cause: 'cancelled' });
  });

  it('takes a loop back to a payment that the release left in doubt for a repeat of it', async () => {
    const { admin, service, sent } = await upgraded();
    await service.answer(runs.inDoubtWithKeys);
    await admin.until(runs.inDoubtWithKeys.id, 'succeeded');
    expect(sent(71)).toEqual([{ amount: 71, key: keyOf(71) }]);

    await service.answer(runs.inDoubtWithoutKeys);
    await service.answer(await admin.until(runs.inDoubtWithoutKeys.id, 'waiting'));
    await admin.until(runs.inDoubtWithoutKeys.id, 'unknown');
    expect(sent(72)).toEqual([]);
  });

  it('finishes the batch that was cut off, and repeats the key of the payment that had been sent', async () => {
    const { admin, sent } = await upgraded();
    await admin.until(runs.cutOff.id, 'succeeded');
    expect(sent(81)).toEqual([{ amount: 81, key: keyOf(81) }]);
    expect(sent(82, 83)).toHaveLength(2);
  });

  it('lists the unknown run until it is settled, and fires a deadline that has passed', async () => {
    const { admin, sent } = await upgraded(2 * 3_600_000);
    const unsettled = async () => (await admin.send('GET /runs?settled=false')).body.items.map(({ id }) => id);
    expect(await unsettled()).toEqual([runs.unknown.id]);
    await admin.send(`POST /runs/${runs.unknown.id}/settlement`, { outcome: 'happened' });
    expect(await unsettled()).toEqual([]);
    expect((await admin.until(runs.deadline.id, 'refused')).path).toContain('ask.expired');
    expect(sent(50)).toEqual([]);
  });
});
