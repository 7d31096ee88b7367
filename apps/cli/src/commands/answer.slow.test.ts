import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { testTeam } from '@interlock/api/testing/accounts';
import { openSqliteStore } from '@interlock/runtime';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  AT_A_TERMINAL,
  changedTransfer,
  interlock,
  ledgerIn,
  newDirectory,
  root,
  start,
  TRANSFER,
  write,
} from '../testing/command.ts';

const LARGE = { message: 'Send ₹75,000 to Priya' };
const NEW_PAYEE = { message: 'Send ₹75,000 to Arjun' };

async function json(...args) {
  const { status, stdout, stderr } = await interlock(...args, '--json');
  if (!stdout) throw new Error(stderr);
  return { exit: status, ...JSON.parse(stdout) };
}
const leftWaiting = (data, input = LARGE, file = TRANSFER, ...more) =>
  json('run', file, '--data', data, '--input', JSON.stringify(input), ...more);
const approving = ({ id, interrupts }) => ['answer', id, interrupts[0].id, 'approved'];
const refusal = (cause) => ({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
const documentIn = (file) => JSON.parse(readFileSync(resolve(root, file), 'utf8'));
const reviewWith = (keys) =>
  changedTransfer(({ nodes }) =>
    Object.assign(
      nodes.find(({ id }) => id === 'review'),
      keys,
    ),
  );
const untilExpired = ({ interrupts }) =>
  expect.poll(() => Date.now(), { timeout: 60_000 }).toBeGreaterThan(interrupts[0].deadline);

async function whenWaiting(look) {
  await expect.poll(async () => (await look()).status, { timeout: 60_000 }).toBe('waiting');
  return look();
}

async function listening(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

async function serverOn(data, ...more) {
  const { child, shows, ended } = start(['serve', '--port', '0', '--data', data, ...more]);
  const [url] = await shows(/http:\/\/127\.0\.0\.1:\d+(?=\n)/);
  const api = async (path, body) => {
    const request = body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    return (await fetch(`${url}/api${path}`, request)).json();
  };
  const waitingRun = async () => {
    const graph = await api('/graphs', { document: documentIn(TRANSFER) });
    const { id } = await api(`/graphs/${graph.id}/runs`, { input: LARGE });
    return whenWaiting(() => api(`/runs/${id}`));
  };
  return { url, api, waitingRun, kill: () => child.kill('SIGKILL') && ended };
}

describe('a run that `interlock run` left waiting', () => {
  test('is listed, and finished without its file, once', async () => {
    const [data, file] = [newDirectory(), changedTransfer(() => {})];
    const { exit, ...run } = await leftWaiting(data, LARGE, file);
    rmSync(file);
    expect(await json('runs', '--data', data)).toEqual({ exit: 0, items: [run], more: false });
    expect((await interlock('runs', '--data', data)).stdout).toContain(
      `To answer: interlock answer ${run.id} ${run.interrupts[0].id} PORT --data ${data}`,
    );
    expect(await json(...approving(run), '--data', data)).toMatchObject({ exit: 0, id: run.id, status: 'succeeded' });
    expect(await interlock(...approving(run), '--data', data)).toEqual(refusal('is over'));
    expect(await ledgerIn(data)).toMatchObject({ transfers: [{ amount: 75_000 }] });
    expect((await interlock('runs', '--data', data)).stdout).toBe('No run has the status waiting.\n');
  });

  test('is in a backup', async () => {
    const [data, copy] = [newDirectory(), newDirectory()];
    const run = await leftWaiting(data);
    await interlock('backup', copy, '--data', data);
    expect(await json(...approving(run), '--data', copy)).toMatchObject({ status: 'succeeded' });
  });

  test('stays open after a bad answer, and takes a secret from stdin', async () => {
    const data = newDirectory();
    const asked = await json(...approving(await leftWaiting(data, NEW_PAYEE)), '--data', data);
    expect(asked).toMatchObject({ exit: 1, status: 'waiting', interrupts: [{ node: 'ask_code' }] });
    expect(await interlock(...approving(asked), '--data', data)).toEqual(refusal('is needed for this answer'));
    const [{ code }] = (await ledgerIn(data)).messages;
    const { child, ended } = start([...approving(asked), '--data', data, '--value', '-']);
    child.stdin.end(`\ufeff{"otp": "${code}"}\r\n`);
    expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('₹75,000 sent to Arjun') });
  });

  test('is asked at a terminal, which keeps no other command waiting', async () => {
    const data = newDirectory();
    const { id } = await leftWaiting(data);
    const { shows, reply, ended } = start(['answer', id, '--data', data], AT_A_TERMINAL);
    await shows(/\[1\] approve/);
    expect(await json('runs', '--data', data)).toMatchObject({ items: [{ id }] });
    await reply(/\[1\] approve/, 'n\rToo much\r');
    expect(await ended).toMatchObject({ status: 1, stdout: expect.stringMatching(/✗ refused.*\n.*Too much/) });
  });

  test('goes on with the configuration that it started with', async () => {
    const paths = [];
    const baseUrl = await listening(({ url }, response) => {
      paths.push(url);
      response.writeHead(200, { 'Content-Type': 'application/json' }).end('{}');
    });
    const config = write(JSON.stringify({ connections: { sms: { type: 'http', baseUrl, allow: ['notify'] } } }));
    const file = changedTransfer(({ tools }) => Object.assign(tools.notify, { connection: 'sms' }));
    const data = newDirectory();
    const run = await leftWaiting(data, LARGE, file, '--config', config);
    expect(await interlock(...approving(run), '--data', data, '--config', write('{}'))).toEqual(refusal('"sms"'));
    expect(await json(...approving(run), '--data', data)).toMatchObject({ exit: 0, mode: 'live' });
    expect(paths).toEqual(['/notify']);
  });

  test('takes no answer past its deadline, and moves no other run', async () => {
    const [data, file] = [newDirectory(), reviewWith({ timeoutMs: 5000 })];
    const runs = await Promise.all([leftWaiting(data, LARGE, file), leftWaiting(data, LARGE, file)]);
    await Promise.all(runs.map(untilExpired));
    expect(await interlock(...approving(runs[0]), '--data', data)).toEqual(refusal('is over'));
    expect(await json('runs', '--data', data)).toMatchObject({ items: [{ id: runs[1].id }] });
    expect(await json('answer', runs[1].id, '--data', data)).toMatchObject({ exit: 1, status: 'refused' });
    expect(await ledgerIn(data)).toMatchObject({ transfers: [] });
  });
});

describe("a server's run", () => {
  test('is answered over HTTP while the server is up, and in the store once it is dead', async () => {
    const data = newDirectory();
    const server = await serverOn(data);
    const [first, second] = [await server.waitingRun(), await server.waitingRun()];
    const own = await leftWaiting(data);
    const ids = async (...args) => (await json('runs', ...args)).items.map(({ id }) => id);
    expect(await ids('--data', data)).toEqual([own.id, second.id, first.id]);
    expect(await ids('--url', `${server.url}/`, '--graph', first.graphId)).toEqual([first.id]);
    expect(await json('runs', '--data', data, '--limit', '1')).toMatchObject({ items: [{ id: own.id }], more: true });
    const shown = async (...args) => (await interlock('runs', ...args)).stdout;
    const header = `${second.id} · ${documentIn(TRANSFER).name} · Sandbox`;
    expect(await shown('--url', server.url)).toContain(header);

    expect(await json(...approving(first), '--data', data)).toMatchObject({ exit: 0, status: 'succeeded' });
    expect(await server.api(`/runs/${first.id}`)).toMatchObject({ status: 'succeeded' });
    expect(await interlock(...approving(first), '--url', server.url)).toEqual(refusal('is over'));
    expect(await interlock('answer', 'nothing', '--url', server.url)).toEqual(refusal('There is no run "nothing"'));

    await server.kill();
    expect(await interlock('runs', '--url', server.url)).toEqual(refusal('connection refused'));
    expect(await shown('--data', data)).toContain(header);
    expect(await json(...approving(second), '--data', data)).toMatchObject({ exit: 0, status: 'succeeded' });
    expect(await ids('--data', data, '--status', 'succeeded')).toEqual([second.id, first.id]);
    expect((await ledgerIn(data)).transfers).toHaveLength(2);
    const { items } = await (await serverOn(data)).api('/audit?action=interrupt.answered');
    expect(items).toMatchObject([{ runId: second.id, who: { name: 'Command line' } }, { runId: first.id }]);
  });

  test('needs an API key where there are accounts, and its role whether or not the server is up', async () => {
    const { server, admin, dataDir } = await testTeam();
    const { key } = (await admin.send('POST /keys', { name: 'script', roles: ['view', 'answer'] })).body;
    async function waitingRun(file) {
      const graph = (await admin.send('POST /graphs', { document: documentIn(file) })).body;
      const { id } = (await admin.send(`POST /graphs/${graph.id}/runs`, { input: LARGE })).body;
      return whenWaiting(async () => (await admin.send(`GET /runs/${id}`)).body);
    }
    const open = await waitingRun(reviewWith({ role: undefined }));
    const guarded = await waitingRun(TRANSFER);
    const withKey = (args) => start([...args, '--url', server.url], [], { INTERLOCK_API_KEY: key }).ended;

    expect(await interlock('runs', '--url', server.url)).toEqual(refusal('Set INTERLOCK_API_KEY'));
    expect(await withKey(approving(open))).toMatchObject({ status: 0 });
    expect(await withKey(approving(guarded))).toEqual(refusal('role "reviewer"'));
    await server.close();
    expect(await interlock(...approving(guarded), '--data', dataDir)).toEqual(refusal('role "reviewer"'));
    expect((await ledgerIn(dataDir)).transfers).toHaveLength(1);
  });

  test('that ends while the server is down is told to its webhook later', async () => {
    const types = [];
    const url = await listening(async (request, response) => {
      types.push(JSON.parse(await text(request)).type);
      response.end();
    });
    const config = write(JSON.stringify({ webhook: { url, secret: `whsec_${btoa('x'.repeat(32))}` } }));
    const data = newDirectory();
    const server = await serverOn(data, '--config', config);
    const run = await server.waitingRun();
    await server.kill();
    await interlock(...approving(run), '--data', data);
    await serverOn(data, '--config', config);
    await expect.poll(() => types, { timeout: 60_000 }).toContain('run.ended');
  });

  test("is not looked for at a dead server's address when something else owns the store", async () => {
    const data = newDirectory();
    await (await serverOn(data)).kill();
    const store = await openSqliteStore(join(data, 'runs.db'));
    onTestFinished(() => store.close());
    expect(await interlock('runs', '--data', data)).toEqual(refusal(`process ${process.pid}`));
  });

  test('is asked for with the API key, and again after a 429', async () => {
    const keys = [];
    const url = await listening(({ headers }, response) => {
      const status = keys.push(headers.authorization) === 1 ? 429 : 200;
      response.writeHead(status, { 'Retry-After': '0' }).end('{"items": []}');
    });
    expect(await start(['runs', '--url', url], [], { INTERLOCK_API_KEY: 'key-1\n' }).ended).toMatchObject({
      status: 0,
    });
    // The waiting runs twice, and then those that are set aside.
    expect(keys).toEqual(Array(3).fill('Bearer key-1'));
  });
});

test.each([
  [['runs', '--data', 'no/such/folder'], 'There is no data directory no/such/folder'],
  [['runs', '--status', 'asleep'], '--status is one of running, waiting'],
  [['runs', '--url', '127.0.0.1:4100'], 'such as http://'],
  [['answer', 'run', 'approved'], 'needs its interrupt and its port'],
  [['answer', 'run', 'i1', 'approved', '--value', '{otp: 1}'], '--value: Not valid JSON'],
])('%j exits 2', async (args, cause) => {
  expect(await interlock(...args)).toEqual(refusal(cause));
});

test('export --format types needs a graph without errors', async () => {
  expect(await interlock('export', TRANSFER, '--format', 'types')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('export type Input = {\n  message: string;\n};'),
  });
  expect(await interlock('export', 'fixtures/graphs/invalid/unwired-port.json', '--format', 'types')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('unwired-port'),
  });
});

test('a run on stand-ins is marked, and goes on with them, but `interlock run` starts none', async () => {
  const data = newDirectory();
  const file = changedTransfer(({ tools }) => Object.assign(tools.notify, { connection: 'sms' }));
  expect(await interlock('run', file, '--data', data)).toEqual(refusal('cannot be reached'));
  const { api, kill } = await serverOn(data);
  const graph = await api('/graphs', { document: documentIn(file) });
  const { id } = await api(`/graphs/${graph.id}/runs`, { input: LARGE, draft: true, standIns: true });
  const run = await whenWaiting(() => api(`/runs/${id}`));
  await kill();
  expect((await interlock('runs', '--data', data)).stdout).toContain('Sandbox, made of stand-ins');
  expect(await interlock(...approving(run), '--data', data)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('a stand-in for “Notify”'),
  });
  expect((await ledgerIn(data)).writes).toMatchObject([{ tool: 'notify' }]);
});

describe('a question with a quorum', () => {
  test('takes an answer for each person in a sandbox run, and says how far it has got', async () => {
    const data = newDirectory();
    const run = await leftWaiting(
      data,
      LARGE,
      reviewWith({ quorum: 2, edits: [] }),
      '--on-behalf-of',
      'Ann@Example.com',
    );
    expect(run.onBehalfOf).toBe('ann@example.com');
    expect((await interlock(...approving(run), '--data', data)).stdout).toContain('1 of 2 approved');
    expect((await json(...approving(run), '--data', data)).status).toBe('succeeded');
  });

  test('takes no answer in a live run, which has no identity for it', async () => {
    const data = newDirectory();
    const bank = {
      type: 'http',
      baseUrl: await listening((_, response) => response.end()),
      operations: { pay: { path: '/pay' } },
    };
    const config = write(JSON.stringify({ connections: { bank } }), 'live.json');
    const run = await leftWaiting(data, { amount: 5 }, 'fixtures/graphs/time/quorum.json', '--config', config);
    expect(await interlock(...approving(run), '--data', data)).toMatchObject(refusal('without an identity'));
  });
});
