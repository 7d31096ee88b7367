// Several servers on one database. They share this process, and nothing in it: each has its own pools, caches and runtime.
import { parseConfig } from '@interlock/runtime';
import { SANDBOX_SCHEMA, sandboxOn } from '@interlock/sandbox';
import { eventually, receiver, SHOP, WEBHOOK_SECRET } from '@interlock/test-support/callers';
import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { AuditLog } from '../../modules/audit/store.ts';
import { VersionStore } from '../../modules/publishing/store.ts';
import { emailOf, testTeam } from '../../testing/accounts.ts';
import { Client, testServer } from '../../testing/server.ts';
import { testDatabase, testStorage } from '../../testing/storage.ts';
import { LOCAL_CALLER } from '../access/caller.ts';

async function servers(options = {}, dataDir = temporaryDirectory()) {
  const one = async () => (await testServer({ dataDir, worker: false, ...options })).api;
  return [await one(), await one(), await one()];
}

/** Each server gets `each` requests, all at once. Gives their statuses, sorted. */
async function race(apis, each, send) {
  const replies = await Promise.all(
    Array.from({ length: apis.length * each }, (_, n) => send(apis[n % apis.length], n)),
  );
  return replies.map(({ status }) => status).sort();
}

const times = (count, value) => Array(count).fill(value);

describe('three servers', () => {
  it('take one of many saves of a revision, and one of many publications', async () => {
    const dataDir = temporaryDirectory();
    const apis = await servers({}, dataDir);
    const id = await apis[0].save(SHOP);
    const saves = await race(apis, 12, (api) => api.send(`PUT /graphs/${id}`, { revision: 1, document: SHOP }));
    expect(saves).toEqual([200, ...times(35, 409)]);
    // Past the gate, whose proofs would not end at one moment.
    const database = await testDatabase(dataDir);
    const versions = new VersionStore(database, new AuditLog(database));
    const labels = { name: 'Shop', fingerprint: 'f', reviewHash: 's', note: '' };
    const version = { graphId: id, revision: 2, who: LOCAL_CALLER, dossier: { overrides: [] }, ...labels };
    expect((await Promise.all(times(9, version).map((one) => versions.publish(one)))).filter(Boolean)).toEqual([1]);
    expect((await apis[2].send(`GET /graphs/${id}/versions`)).body.items).toMatchObject([{ version: 1, live: true }]);
  });

  it('never both delete a graph and start it, and start more runs at once than they have connections', async () => {
    const apis = await servers();
    const start = (api, id) => api.send(`POST /graphs/${id}/runs`, { input: { message: 'buy' } });
    for (let round = 0; round < 10; round++) {
      const id = await apis[0].save(SHOP);
      const replies = await Promise.all([start(apis[1], id), apis[2].send(`DELETE /graphs/${id}`)]);
      expect(['202,409', '404,204']).toContain(replies.map(({ status }) => status).join());
    }
    const id = await apis[0].save(SHOP);
    expect(await race([apis[1]], 40, (api) => start(api, id))).toEqual(times(40, 202));
  });

  it('take one answer, log it once, and send each notice once', async () => {
    const { url, posted } = await receiver();
    const config = parseConfig({ webhook: { url, secret: WEBHOOK_SECRET } });
    const apis = await servers({ config });
    const run = await apis[0].transfer(await apis[0].save(SHOP), 'buy', 'waiting');
    expect(await race(apis, 4, (api) => api.answer(run))).toEqual([200, ...times(11, 409)]);
    expect((await apis[1].send(`GET /audit?runId=${run.id}`)).body.items).toHaveLength(1);
    await eventually(() => expect(new Set(posted.map(({ headers }) => headers['webhook-id'])).size).toBe(2));
    expect(posted).toHaveLength(2);
  });

  it('leave the note of an answer that is on its way through another', async () => {
    const dataDir = temporaryDirectory();
    const { api } = await testServer({ dataDir, worker: false });
    const run = await api.transfer(await api.save(SHOP), 'buy', 'waiting');
    const database = await testDatabase(dataDir);
    const note = { id: 'note', run_id: run.id, interrupt_id: run.interrupts[0].id };
    await database.insertInto('unlogged_answers').values(note).execute();
    await testServer({ dataDir, worker: false });
    expect(await database.selectFrom('unlogged_answers').selectAll().execute()).toEqual([note]);
  });

  it('apply a chat message once, and tell each line once', async () => {
    const apis = await servers();
    const id = await apis[0].save(SHOP);
    const send = (api, message) => api.send(`POST /graphs/${id}/conversations/one/messages`, message);
    for (const text of ['first', 'second']) {
      const replies = await Promise.all(apis.map((api) => send(api, { id: text, text })));
      expect(replies.map(({ body }) => body.said)).toEqual(times(3, [`Heard ${text}.`, 'What else?']));
    }
    const { items } = (await apis[0].send('GET /runs')).body;
    expect(items).toHaveLength(1);
    const run = await apis[0].until(items[0].id, 'waiting');
    await apis[0].answer(run, { port: 'approved', value: { message: 'third' } });
    const collected = await Promise.all(apis.map((api, n) => send(api, { id: `collect ${n}` })));
    expect(collected.flatMap(({ body }) => body.said)).toEqual(['Heard third.', 'What else?']);
  });

  it('share one rate limit', async () => {
    const apis = await servers({ config: parseConfig({ rateLimit: { perMinute: 1, burst: 7 } }) });
    expect(await race(apis, 5, (api) => api.send('GET /runs'))).toEqual([...times(7, 200), ...times(8, 429)]);
  });

  it('share sessions and the count of wrong passwords, and keep the last admin', async () => {
    const { dataDir, admin, person } = await testTeam({ worker: false });
    const deputy = await person('deputy', ['admin']);
    const apis = await servers({ auth: true }, dataDir);
    const guess = (api) => api.send('POST /sign-in', { email: emailOf('stranger'), password: 'a wrong guess' });
    expect(await race(apis, 3, guess)).toEqual([...times(5, 401), ...times(4, 429)]);
    const resign = (api, n) => {
      const who = [admin, deputy][n];
      return new Client(api.url, who.credentials).send(`PUT /people/${who.id}`, { roles: ['view'] });
    };
    expect(await race(apis.slice(1), 1, resign)).toEqual([200, 409]);
  });

  it('pay once per key from the sandbox, and never more than there is', async () => {
    const dataDir = temporaryDirectory();
    const banks = await Promise.all(
      [1, 2, 3].map(async () => sandboxOn(await (await testStorage(dataDir)).open(SANDBOX_SCHEMA))),
    );
    const pay = ({ connection }, key) => connection.execute_transfer({ amount: 20_000, beneficiary: 'Priya' }, { key });
    await Promise.all(Array.from({ length: 12 }, (_, n) => banks.map((bank) => pay(bank, `key ${n}`))).flat());
    const { balance, transfers } = await banks[0].view();
    expect([balance, transfers.length, new Set(transfers.map(({ key }) => key)).size]).toEqual([10_000, 7, 7]);
  });
});
