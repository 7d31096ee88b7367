import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseConfig } from '@interlock/runtime';
import { closeDatabase, openDatabase } from '@interlock/runtime/database';
import { query } from '@interlock/runtime/testing/postgres-server';
import { PERMISSIONS } from '@interlock/shared';
import { eventually, receiver, SHOP, WEBHOOK_SECRET } from '@interlock/test-support/callers';
import { copyOfStored, temporaryDirectory } from '@interlock/test-support/files';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../../main.ts';
import { AccountStore } from '../../modules/accounts/store.ts';
import { AuditLog } from '../../modules/audit/store.ts';
import { emailOf, PASSWORD, signIn } from '../../testing/accounts.ts';
import { Client } from '../../testing/server.ts';
import { emptyDatabase } from '../../testing/storage.ts';
import { LOCAL_CALLER } from '../access/caller.ts';
import { GRAPHS } from './migrations.ts';
import { moveDirectory } from './move.ts';

async function started(options) {
  const server = await serve({ port: 0, logger: pino({ level: 'silent' }), ...options });
  onTestFinished(() => server.close());
  return server;
}

const databasesIn = (directory) =>
  readdirSync(directory)
    .filter((name) => /\.db(-wal)?$/.test(name))
    .map((name) => [name, readFileSync(join(directory, name), 'base64')]);

describe('moving a data directory', () => {
  it('takes sessions, keys, versions, conversations, the audit log and unsent notices along', async () => {
    const [dataDir, databaseUrl] = [temporaryDirectory(), await emptyDatabase()];
    const database = await openDatabase(join(dataDir, 'graphs.db'), GRAPHS);
    const person = { name: 'admin', email: emailOf('admin'), password: PASSWORD, roles: [...PERMISSIONS] };
    await new AccountStore(database, new AuditLog(database)).addPerson(person, LOCAL_CALLER);
    // More than a page of rows.
    const entry = { who: LOCAL_CALLER, action: 'test', detail: {} };
    for (let row = 0; row < 120; row++) await new AuditLog(database).record(entry);
    await closeDatabase(database);
    const [hanging, working] = [await receiver(() => undefined), await receiver()];
    const configOf = ({ url }) => parseConfig({ webhook: { url, secret: WEBHOOK_SECRET } });

    const old = await started({ dataDir, auth: true, config: configOf(hanging) });
    const admin = await signIn(old.url, 'admin');
    const id = await admin.save(SHOP);
    expect((await admin.send(`POST /graphs/${id}/versions`, { revision: 1 })).status).toBe(201);
    const { key } = (await admin.send('POST /keys', { name: 'shop', roles: ['run'] })).body;
    const say = async (url, text) => {
      const route = `POST /graphs/${id}/conversations/a%00b/messages?waitMs=50000`;
      return (await new Client(url, { Authorization: `Bearer ${key}` }).send(route, { id: text, text })).body;
    };
    const { run } = await say(old.url, 'one');
    const schedule = { cron: '0 0 29 2 *', timeZone: 'UTC', input: { message: 'Hello' } };
    expect((await admin.send(`POST /graphs/${id}/schedules`, schedule)).status).toBe(201);
    const routes = [
      '/graphs',
      `/graphs/${id}/revisions`,
      `/graphs/${id}/versions/1`,
      '/audit?limit=200',
      '/runs',
      '/runs?value=one',
      '/schedules',
      '/keys',
      '/people',
      '/inbox',
    ];
    const shown = (client) => Promise.all(routes.map(async (route) => (await client.send(`GET ${route}`)).body));
    const before = await shown(admin);
    await expect(moveDirectory(dataDir, databaseUrl)).rejects.toThrow('in use');
    await old.close();

    expect(await moveDirectory(dataDir, databaseUrl)).toMatchObject({ runs: 1, revisions: 1, outbox: 1 });
    const { url } = await started({ databaseUrl, auth: true, config: configOf(working) });
    const again = new Client(url, admin.credentials);
    expect(await shown(again)).toEqual(before);
    await eventually(() => expect(working.posted).toHaveLength(1));
    expect(await say(url, 'two')).toMatchObject({ said: ['Heard two.', 'What else?'], run: { id: run.id } });
    expect((await again.send(`PUT /graphs/${id}`, { revision: 1, document: SHOP })).body.revision).toBe(2);
    await signIn(url, 'admin');
  });

  it('changes no database of the directory, which then starts no server and moves no second time', async () => {
    const [dataDir, databaseUrl] = [copyOfStored(), await emptyDatabase()];
    const before = databasesIn(dataDir);
    await moveDirectory(dataDir, databaseUrl);
    await expect(started({ dataDir })).rejects.toThrow('has moved to PostgreSQL');
    await expect(moveDirectory(dataDir, await emptyDatabase())).rejects.toThrow('has moved to PostgreSQL');
    expect(databasesIn(dataDir)).toEqual(before);
    await expect(moveDirectory(copyOfStored(), databaseUrl)).rejects.toThrow("already has Interlock's data");
    await expect(moveDirectory(temporaryDirectory(), databaseUrl)).rejects.toThrow('No server has kept');
  });

  it('leaves nothing behind where it fails at the end', async () => {
    const [dataDir, databaseUrl] = [copyOfStored(), await emptyDatabase()];
    await query(databaseUrl, 'alter table interlock_sandbox.messages add constraint no_room check (false)');
    await expect(moveDirectory(dataDir, databaseUrl)).rejects.toThrow('no_room');
    expect(await query(databaseUrl, 'select from interlock_dbos.workflow_status')).toEqual([]);
    await query(databaseUrl, 'alter table interlock_sandbox.messages drop constraint no_room');
    expect(await moveDirectory(dataDir, databaseUrl)).toMatchObject({ runs: 14 });
  });
});
