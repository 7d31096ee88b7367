import { SHOP } from '@interlock/test-support/callers';
import { fixture } from '@interlock/test-support/files';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { testServer } from '../../testing/server.ts';

async function connected(clientOptions) {
  const { api } = await testServer();
  const client = new Client({ name: 'test', version: '1' }, clientOptions);
  await client.connect(new StreamableHTTPClientTransport(new URL(`${api.url}/api/mcp`)));
  onTestFinished(() => client.close());
  const tools = async () => (await client.listTools(undefined, { cacheMode: 'bypass' })).tools;
  const toolOf = async (id) => (await tools()).find(({ _meta }) => _meta?.['interlock/graph'].id === id);
  const call = async (name, args, meta) => {
    const result = await client.callTool({ name, arguments: args, _meta: { 'interlock/waitMs': 50_000, ...meta } });
    return result.structuredContent ?? { isError: result.isError, text: result.content[0].text };
  };
  const add = async (document) => (await toolOf(await api.save(document))).name;
  return { api, client, tools, toolOf, call, add };
}

describe.each([
  ['legacy', {}],
  ['modern', { versionNegotiation: { mode: 'auto' } }],
])('the official client, speaking the %s protocol', (era, options) => {
  it('finds a graph as a tool with its input schema, and runs it once per key', async () => {
    const { api, client, toolOf, call } = await connected(options);
    expect(client.getProtocolEra()).toBe(era);
    const tool = await toolOf(await api.save());
    expect(tool).toMatchObject({
      name: expect.stringMatching(/^funds_transfer_[0-9a-f]{12}$/),
      description: expect.stringContaining('sandbox'),
      inputSchema: { type: 'object', properties: { message: { type: 'string' } }, required: ['message'] },
      annotations: { destructiveHint: true, readOnlyHint: false },
    });
    const pay = () => call(tool.name, { message: 'Send ₹500 to Priya' }, { 'interlock/idempotencyKey': 'order-7' });
    const run = await pay();
    expect(run).toMatchObject({ status: 'succeeded', reply: expect.stringContaining('500'), usage: { tokens: 0 } });
    expect((await pay()).runId).toBe(run.runId);
    expect((await api.send('GET /sandbox')).body.transfers).toHaveLength(1);
  });
});

describe('the tools', () => {
  it('have valid names of their own, which outlast an edit, and leave out what cannot run', async () => {
    const { api, tools, toolOf, call } = await connected();
    const names = ['get_run', 'get_run', 'Überweisung €', '送金', '2 × '.repeat(5) + 'long '.repeat(30)];
    const ids = await Promise.all(names.map((name) => api.save({ ...SHOP, name })));
    await api.save({ ...SHOP, edges: [] });
    const listed = (await tools()).map(({ name }) => name);
    expect(new Set(listed).size).toBe(names.length + 3);
    for (const name of listed) expect(name).toMatch(/^[a-z][a-z0-9_]{0,44}$/);

    const { name } = await toolOf(ids[2]);
    expect(name).toMatch(/^uberweisung_/);
    await api.send(`PUT /graphs/${ids[2]}`, { revision: 1, document: { ...SHOP, name: 'Renamed' } });
    expect((await call(name, { message: 'Hello' })).said).toEqual(['Heard Hello.']);
  });

  it('come in pages, with none left out', async () => {
    const { api, tools } = await connected();
    await Promise.all(Array.from({ length: 101 }, () => api.save(SHOP)));
    expect(new Set((await tools()).map(({ name }) => name)).size).toBe(104);
  });

  it('show and run the published version, not the draft', async () => {
    const { api, toolOf, call } = await connected();
    const id = await api.save(SHOP);
    expect((await api.send(`POST /graphs/${id}/versions`, { revision: 1 })).status).toBe(201);
    await api.send(`PUT /graphs/${id}`, { revision: 1, document: { ...fixture('overview'), name: 'Draft' } });
    const tool = await toolOf(id);
    expect(tool).toMatchObject({ title: SHOP.name, inputSchema: { required: ['message'] } });
    expect(await call(tool.name, { message: 'Hello' })).toMatchObject({ version: 1, said: ['Heard Hello.'] });
  });

  it('say what is wrong with a call', async () => {
    const { call, add } = await connected();
    const name = await add(SHOP);
    const refused = (pattern) => ({ isError: true, text: expect.stringMatching(pattern) });
    expect(await call(name, { mesage: 'Hi' })).toEqual(refused(/"message" is missing/));
    expect(await call(name, { message: 'Hi' }, { 'interlock/budget': { ms: -1 } })).toEqual(refused(/budget\.ms/));
    expect(await call('get_run', { runId: 'none' })).toEqual(refused(/no run "none"/));
    await expect(call('answer_run', {})).rejects.toThrow('no tool "answer_run"');
  });
});

describe('a run that is not over', () => {
  it('is a handle, to get or cancel it by', async () => {
    const { api, call, add } = await connected();
    await api.send('PUT /sandbox/faults', { parse_transfer: 'slow' });
    const meta = { 'interlock/waitMs': 0, 'interlock/budget': { ms: 600_000 } };
    const { runId, ...run } = await call(await add(fixture('transfer')), { message: 'Send ₹75,000 to Priya' }, meta);
    expect(run).toMatchObject({ status: 'running', handle: { pollMs: 1000, deadline: expect.any(Number) } });
    expect(await call('get_run', { runId })).toMatchObject({ status: 'waiting', budget: { given: { ms: 600_000 } } });
    expect((await call('cancel_run', { runId })).status).toBe('cancelled');
  });

  it("takes the user's next message", async () => {
    const { call, add } = await connected();
    const { runId, questions } = await call(await add(SHOP), { message: 'one' });
    expect(questions).toMatchObject([{ question: 'What else?', takesReply: true }]);
    const next = await call('reply_to_run', { runId, questionId: questions[0].id, text: 'two' });
    expect(next.said).toEqual(['Heard one.', 'Heard two.']);
  });

  const authorizing = {
    ...SHOP,
    tools: { execute_transfer: fixture('chain').tools.execute_transfer },
    nodes: SHOP.nodes.map((node) => (node.id === 'listen' ? { ...node, authorizes: ['execute_transfer'] } : node)),
  };
  authorizing.tools.execute_transfer = { ...authorizing.tools.execute_transfer, requires: [], verify: undefined };

  it.each([
    ["a role's approval", fixture('transfer'), 'Send ₹75,000 to Priya'],
    ['a one-time code', fixture('transfer'), 'Send ₹500 to Zubin'],
    ["the user's confirmation", SHOP, 'buy'],
    ['a message that authorizes a tool', authorizing, 'Hello'],
  ])('cannot be given %s', async (_, document, message) => {
    const { api, call, add } = await connected();
    const { runId, questions } = await call(await add(document), { message });
    expect(questions).toMatchObject([{ takesReply: false }]);
    const answer = await call('reply_to_run', { runId, questionId: questions[0].id, text: '123456' });
    expect(answer).toEqual({ isError: true, text: expect.stringContaining('cannot be answered over MCP') });
    expect((await api.until(runId, 'waiting')).interrupts[0].id).toBe(questions[0].id);
  });
});

it('refuses an unknown argument, and an unknown key of its own in _meta, with a suggestion', async () => {
  const { api, call, add } = await connected();
  const [name, message] = [await add(SHOP), 'buy'];
  const suggests = (word) => ({ isError: true, text: expect.stringContaining(`Did you mean "${word}"?`) });
  expect(await call(name, { message, mesage: '' })).toEqual(suggests('message'));
  expect(await call(name, { message }, { 'interlock/budjet': { steps: 1 } })).toEqual(suggests('interlock/budget'));
  expect(await call('get_run', { runid: '1' })).toEqual(suggests('runId'));
  expect((await api.send('GET /runs')).body.items).toEqual([]);
  expect(await call(name, { message }, { 'example.com/trace': '1' })).toMatchObject({ status: 'waiting' });
});
