import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseConfig } from '@interlock/runtime';
import type { GraphDocument, RunView } from '@interlock/shared';
import { temporaryDirectory } from '@interlock/test-support/files';
import { expect, onTestFinished, test } from 'vitest';
import { type Client, testServer } from '../../testing/server.ts';

async function realBank() {
  const paths: unknown[] = [];
  const server = createServer((request, response) => response.end(JSON.stringify({ real: paths.push(request.url) })));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { paths, settings: { type: 'http', baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}` } };
}

/** Asks, then reads the balance. Each of `others` is the connection of a further tool. */
const askThenRead = (...others: string[]): GraphDocument => ({
  interlock: 1,
  name: 'Balance',
  tools: {
    check_balance: { effect: 'read', connection: 'bank' },
    ...Object.fromEntries(others.map((connection) => [connection, { effect: 'read', connection }])),
  },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'ask', kind: 'interrupt', question: 'Go on?' },
    { id: 'read', kind: 'tool', tool: 'check_balance' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'ask' },
    { from: 'ask', port: 'approved', to: 'read' },
    { from: 'read', port: 'ok', to: 'done' },
  ],
});

/** Gives a function that starts the server again, on the same data and with other connections. */
function restartable(): (connections: object) => Promise<Client> {
  const dataDir = temporaryDirectory();
  let running: { close(): Promise<void> } | undefined;
  return async (connections) => {
    await running?.close();
    const { api, server } = await testServer({ dataDir, config: parseConfig({ connections }) });
    running = server;
    return api;
  };
}

async function waitingRun(api: Client, document: GraphDocument): Promise<RunView> {
  const { body } = await api.send<RunView>(`POST /graphs/${await api.save(document)}/runs`);
  return api.until(body.id, 'waiting');
}

test.each([
  ['sandbox', []],
  ['live', ['core']],
])('a %s run that began on the sandbox bank stays on it once the bank is configured', async (mode, others) => {
  const [restart, { paths, settings }] = [restartable(), await realBank()];
  const run = await waitingRun(await restart({ core: settings }), askThenRead(...others));
  const api = await restart({ core: settings, bank: settings });
  await api.answer(run);
  expect(await api.until(run.id, 'succeeded')).toMatchObject({ mode });
  expect(paths).toEqual([]);

  expect((await api.send(`POST /graphs/${run.graphId}/runs`, { mode: 'sandbox' })).status).toBe(409);
  const next = await waitingRun(api, askThenRead());
  await api.answer(next);
  expect(await api.until(next.id, 'succeeded')).toMatchObject({ mode: 'live' });
  expect(paths).toEqual(['/check_balance']);
});

test('a live run never moves to the sandbox: it waits for its connection, or is cancelled', async () => {
  const [restart, { paths, settings }] = [restartable(), await realBank()];
  let api = await restart({ bank: settings });
  const [kept, dropped] = [await waitingRun(api, askThenRead()), await waitingRun(api, askThenRead())];
  api = await restart({});
  expect((await api.answer(kept)).body).toMatchObject({
    detail: expect.stringContaining('never moves to the sandbox'),
  });
  expect((await api.send(`POST /runs/${dropped.id}/cancel`)).body).toMatchObject({ status: 'cancelled' });

  api = await restart({ bank: settings });
  await api.answer(kept);
  await api.until(kept.id, 'succeeded');
  expect(paths).toEqual(['/check_balance']);
});

test('lists what is configured by name only, and says whether each answers', async () => {
  const directory = temporaryDirectory();
  writeFileSync(join(directory, 'a.md'), 'Hello');
  const { settings } = await realBank();
  const connections = {
    core: { ...settings, headers: { Authorization: 'Bearer hunter2' }, allow: ['pay'] },
    docs: { type: 'search', folder: '.' },
    files: { type: 'mcp', command: './none' },
  };
  const models = {
    default: { provider: 'openai-compatible', baseUrl: settings.baseUrl, model: 'qwen3', apiKey: 'hunter2' },
  };
  const { api } = await testServer({ config: parseConfig({ connections, models }, { directory }) });

  expect((await api.send('GET /config')).body).toEqual({
    connections: [
      { name: 'core', type: 'http', allow: ['pay'] },
      { name: 'docs', type: 'search', allow: [] },
      { name: 'files', type: 'mcp', allow: [] },
    ],
    models: [{ name: 'default', provider: 'openai-compatible', model: 'qwen3' }],
  });
  expect((await api.send('POST /connections/core/probe')).body).toMatchObject({ ok: true });
  expect((await api.send('POST /connections/files/probe')).body).toMatchObject({ ok: false });
  expect((await api.send('GET /connections/docs/tools')).body).toMatchObject({
    items: [{ name: 'search', effect: 'read' }],
  });
  expect((await api.send('GET /connections/files/tools')).status).toBe(502);
  expect((await api.send('POST /models/default/probe')).body).toMatchObject({
    ok: false,
    message: expect.stringContaining('"default"'),
  });
  for (const kind of ['connections', 'models'])
    expect((await api.send(`POST /${kind}/constructor/probe`)).status).toBe(404);
});
