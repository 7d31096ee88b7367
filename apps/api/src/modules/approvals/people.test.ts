import { parseConfig } from '@interlock/runtime';
import { receiver } from '@interlock/test-support/callers';
import { temporaryDirectory } from '@interlock/test-support/files';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { testServer } from '../../testing/server.ts';
import { AuditLog } from '../audit/store.ts';

/** Asks one question, and then calls a tool if it is given one. */
const asking = (asked, tool?) => ({
  interlock: 1,
  name: 'Asking',
  state: { message: { type: 'string', default: '', fromUser: true } },
  inputs: ['message'],
  tools: tool ? { act: tool } : {},
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'ask', kind: 'interrupt', question: 'Go on?', ...asked },
    tool ? { id: 'act', kind: 'tool', tool: 'act' } : { id: 'act', kind: 'say', text: 'Done.' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'ask' },
    { from: 'ask', port: 'approved', to: 'act' },
    { from: 'act', port: tool ? 'ok' : 'next', to: 'done' },
  ],
});

const start = async (client, graphId, body = {}, headers = {}) =>
  client.until((await client.send(`POST /graphs/${graphId}/runs`, body, headers)).body.id, 'waiting');
const logOf = async (client, run) =>
  (await client.send(`GET /audit?runId=${run.id}`)).body.items
    .filter(({ action }) => action.startsWith('interrupt.'))
    .map(({ action, who, detail }) => [action, who.name, detail.approval])
    .reverse();

async function mcpFor({ url, credentials }) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${url}/api/mcp`), { requestInit: { headers: credentials } }),
  );
  onTestFinished(() => client.close());
  return { client, name: (await client.listTools()).tools[0].name };
}

describe('with accounts', () => {
  it('a quorum takes different people, none of whom the run is for, and the log has each', async () => {
    const { admin, person, service } = await testTeam();
    const [ann, bob, cy] = [
      await person('ann', ['answer', 'risk']),
      await person('bob', ['answer', 'risk']),
      await person('cy', ['answer', 'risk']),
    ];
    const [app, graphId] = [await service('app', ['run']), await admin.save(asking({ quorum: 2, role: 'risk' }))];
    const key = { 'Idempotency-Key': 'k' };
    const run = await start(app, graphId, { onBehalfOf: 'Cy@Example.com' }, key);
    const statusOf = async (body) => (await app.send(`POST /graphs/${graphId}/runs`, body, key)).status;
    expect([
      await statusOf({ onBehalfOf: 'cy@example.com' }),
      await statusOf({}),
      await statusOf({ onBehalfOf: 'cy' }),
    ]).toEqual([202, 422, 422]);

    expect((await cy.answer(run)).body).toMatchObject({
      status: 403,
      detail: expect.stringContaining('on behalf of cy'),
    });
    expect((await ann.answer(run, { port: 'approved', asPerson: 2 })).status).toBe(403);
    expect((await ann.answer(run)).body).toMatchObject({
      status: 'waiting',
      interrupts: [{ approvals: [{ by: { name: 'ann' } }] }],
    });
    expect((await ann.answer(run)).body).toMatchObject({
      status: 403,
      detail: expect.stringContaining('already approved'),
    });
    expect((await bob.answer(run)).status).toBe(200);
    await app.until(run.id, 'succeeded');
    expect(await logOf(admin, run)).toEqual([
      ['interrupt.refused', 'cy', undefined],
      ['interrupt.answered', 'ann', 1],
      ['interrupt.refused', 'ann', undefined],
      ['interrupt.answered', 'bob', 2],
    ]);
  });

  it('chat and MCP start a run on behalf of a person, who may then see it', async () => {
    const { admin, person, service } = await testTeam();
    const [app, ann] = [await service('app', ['run']), await person('ann', ['run'])];
    const graphId = await admin.save(asking({}));
    const { client, name } = await mcpFor(app);
    const called = await client.callTool({ name, arguments: {}, _meta: { 'interlock/onBehalfOf': 'ANN@example.com' } });
    const message = { id: '1', text: 'Hello', onBehalfOf: 'ANN@example.com' };
    const chatted = await app.send(`POST /graphs/${graphId}/conversations/one/messages`, message);
    for (const id of [called.structuredContent.runId, chatted.body.run.id])
      expect((await ann.send(`GET /runs/${id}`)).body).toMatchObject({ onBehalfOf: 'ann@example.com' });
  });
});

describe('without accounts', () => {
  it('a sandbox run takes its user once, and then a second person', async () => {
    const { api } = await testServer();
    const run = await start(api, await api.save(asking({ quorum: 2, role: 'risk' })));
    expect((await api.answer(run)).status).toBe(200);
    expect([(await api.answer(run)).status, (await api.answer(run, { port: 'approved', asPerson: 1 })).status]).toEqual(
      [403, 403],
    );
    expect((await api.send('GET /inbox')).body.items).toHaveLength(1);
    await api.answer(run, { port: 'approved', asPerson: 2 });
    expect((await api.until(run.id, 'succeeded')).answered.map(({ by }) => by.name)).toEqual([
      'Local user',
      'Person 2',
    ]);
  });

  it('a live run refuses an answer over HTTP, chat and MCP, and stays open', async () => {
    const { url } = await receiver();
    const config = parseConfig({
      connections: { core: { type: 'http', baseUrl: url, operations: { act: { method: 'POST', path: '/act' } } } },
    });
    const { api } = await testServer({ config });
    const graphId = await api.save(
      asking({ notBy: ['ask'], writes: ['message'] }, { effect: 'write', connection: 'core' }),
    );
    const run = await start(api, graphId);
    const reply = { port: 'approved', value: { message: 'Yes' } };
    const refusal = expect.stringContaining('without an identity');
    expect([run.mode, (await api.answer(run, reply)).body]).toMatchObject(['live', { status: 403, detail: refusal }]);
    expect((await api.answer(run, { ...reply, asPerson: 2 })).status).toBe(403);

    const { client } = await mcpFor(api);
    const args = { runId: run.id, questionId: run.interrupts[0].id, text: 'Yes' };
    expect(await client.callTool({ name: 'reply_to_run', arguments: args })).toMatchObject({
      isError: true,
      content: [{ text: refusal }],
    });

    const chat = (message) => api.send(`POST /graphs/${graphId}/conversations/one/messages`, message);
    await chat({ id: '1', text: 'Hello' });
    expect((await chat({ id: '2', text: 'Yes' })).body).toMatchObject({ status: 403, detail: refusal });
    expect((await chat({ id: '3' })).body.run.status).toBe('waiting');
    expect((await api.until(run.id, 'waiting')).interrupts).toEqual(run.interrupts);
  });

  it('an approval that the log missed is logged once at the next start, while its question is still open', async () => {
    const dataDir = temporaryDirectory();
    const { api, server } = await testServer({ dataDir });
    const run = await start(api, await api.save(asking({ quorum: 2 })));
    vi.spyOn(AuditLog.prototype, 'record').mockRejectedValueOnce(new Error('The disk is full.'));
    await api.answer(run);
    expect(await logOf(api, run)).toEqual([]);
    await server.close();

    const { api: later } = await testServer({ dataDir });
    expect(await logOf(later, run)).toEqual([['interrupt.answered', 'Local user', 1]]);
    await later.answer(run, { port: 'approved', asPerson: 2 });
    expect(await logOf(later, run)).toHaveLength(2);
  });
});
