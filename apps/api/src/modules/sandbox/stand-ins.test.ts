import { parseConfig } from '@interlock/runtime';
import { eventually, receiver, WEBHOOK_SECRET } from '@interlock/test-support/callers';
import { temporaryDirectory } from '@interlock/test-support/files';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { eventsOf, testServer } from '../../testing/server.ts';
import { publish } from '../../testing/versions.ts';

const TEXT = { type: 'string' };
const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
const edges = (text) =>
  text
    .split(' ')
    .map((edge) => edge.split(/[.>]/))
    .map(([from, port, to]) => ({ from, port, to }));

const TOOLS = {
  find_order: { effect: 'read', connection: 'shop', output: object({ item_name: TEXT }) },
  refund: {
    effect: 'irreversible',
    connection: 'shop',
    output: object({ reference: TEXT }),
    example: { reference: 'R-1' },
    timeoutMs: 1000,
    requires: [{ tool: 'find_order' }],
    verify: { tool: 'find_refund', args: { key: 'key' } },
  },
  find_refund: {
    effect: 'read',
    connection: 'shop',
    input: object({ key: TEXT }),
    output: object({ reference: TEXT }),
  },
};

const REFUND = {
  interlock: 1,
  name: 'Refund',
  state: { item: TEXT, reference: TEXT },
  tools: TOOLS,
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'look', kind: 'tool', tool: 'find_order', save: { item: 'result.item_name' } },
    { id: 'ask', kind: 'interrupt', question: 'Refund it?', authorizes: ['refund'] },
    { id: 'pay', kind: 'tool', tool: 'refund', save: { reference: 'result.reference' } },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: edges('start.next>look look.ok>ask ask.approved>pay pay.ok>done'),
};

const AGENT = {
  interlock: 1,
  name: 'Agent',
  state: { reply: TEXT },
  tools: { ...TOOLS, refund: { ...TOOLS.refund, approvalWaivedWhen: 'true' } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'clerk', kind: 'specialist', instructions: 'Help.', tools: ['find_order', 'refund'], writes: ['reply'] },
    { id: 'done', kind: 'end', outcome: 'succeeded', reply: '{{ reply }}' },
  ],
  edges: edges('start.next>clerk clerk.succeeded>done'),
};

const ASKED = { draft: true, standIns: true };
const MARK = { tools: ['find_order', 'refund', 'find_refund'], models: [] };
const start = (api, graphId, body = ASKED, headers = {}) => api.send(`POST /graphs/${graphId}/runs`, body, headers);
const waiting = async (api, document) => api.until((await start(api, await api.save(document))).body.id, 'waiting');
const writesOf = async (api) => (await api.send('GET /sandbox')).body.writes.map(({ tool }) => tool);

/** Starts a backend that a configuration names as the real `shop`. */
async function realShop() {
  const { url, posted } = await receiver();
  return {
    posted,
    config: parseConfig({ connections: { shop: { type: 'http', baseUrl: url, allow: Object.keys(TOOLS) } } }),
  };
}

describe('a stand-in for a tool', () => {
  it('answers with the example or from the schema, and marks the run wherever it is given out', async () => {
    const hook = await receiver();
    const { api } = await testServer({ config: parseConfig({ webhook: { url: hook.url, secret: WEBHOOK_SECRET } }) });
    const run = await waiting(api, REFUND);
    expect((await api.send('GET /inbox')).body.items[0].run.standIns).toEqual(MARK);
    await api.answer(run);
    expect(await api.until(run.id, 'succeeded')).toMatchObject({
      mode: 'sandbox',
      standIns: MARK,
      state: { item: 'Sample item name', reference: 'R-1' },
    });
    expect((await api.send('GET /runs')).body.items[0].standIns).toEqual(MARK);
    expect((await api.send('GET /audit')).body.items[0].detail.standIns).toEqual(MARK);
    await eventually(() => expect(hook.posted.map(({ body }) => JSON.parse(body).data.standIns)).toEqual([MARK, MARK]));
  });

  const settling = {
    ...REFUND,
    tools: { ...TOOLS, refund: { ...TOOLS.refund, verify: undefined } },
    nodes: [
      ...REFUND.nodes,
      { id: 'check', kind: 'tool', tool: 'find_refund', args: { key: "'A-1'" }, settles: ['refund'] },
    ],
    edges: [...REFUND.edges, ...edges('pay.unknown>check check.ok>done')],
  };

  it.each([
    ['timeout', 'verify', 'succeeded', ['refund']],
    ['timeout', 'settles', 'succeeded', ['refund']],
    ['slow', 'verify', 'unknown', []],
    ['slow', 'settles', 'unknown', []],
    ['error', 'verify', 'failed', []],
  ])('after the fault %s, a look-up by %s tells the truth: %s', async (fault, how, status, writes) => {
    const { api } = await testServer();
    await api.send('PUT /sandbox/faults', { 'shop.refund': fault });
    const run = await waiting(api, how === 'verify' ? REFUND : settling);
    await api.answer(run);
    await api.until(run.id, status);
    expect(await writesOf(api)).toEqual(writes);
  });

  it('leaves to the bank what the bank has, and marks a run only once it needs a stand-in', async () => {
    const { api } = await testServer();
    const id = await api.save();
    const { body } = await start(api, id, { ...ASKED, input: { message: 'Send 500 to Priya' } });
    expect(await api.until(body.id, 'succeeded')).not.toHaveProperty('standIns');
    expect((await api.send('GET /sandbox')).body).toMatchObject({ balance: 149_500, writes: [] });
    const { body: vague } = await start(api, id, { ...ASKED, input: { message: 'Pay my sister the usual' } });
    await api.until(vague.id, 'waiting');
    const { items } = (await api.send('GET /runs')).body;
    expect(items.map(({ standIns }) => standIns)).toEqual([{ tools: [], models: ['default'] }, undefined]);
  });
});

describe('stand-ins are never a fallback', () => {
  it('for a start that does not ask for them, over HTTP, chat or MCP, of a draft or a version', async () => {
    const { api } = await testServer();
    const id = await api.save(REFUND);
    const { id: runId } = await api.until((await start(api, id)).body.id, 'waiting');
    const mcp = new Client({ name: 'test', version: '1' });
    await mcp.connect(new StreamableHTTPClientTransport(new URL(`${api.url}/api/mcp`)));
    onTestFinished(() => mcp.close());
    expect((await mcp.callTool({ name: 'get_run', arguments: { runId } })).structuredContent.standIns).toEqual(MARK);
    for (const isPublished of [false, true]) {
      if (isPublished) await publish(api, id, 1);
      for (const body of [
        {},
        { draft: true },
        { draft: true, mode: 'sandbox' },
        { standIns: true },
        { ...ASKED, mode: 'live' },
      ])
        expect((await start(api, id, body)).status).toBe(422);
      expect((await api.send(`POST /graphs/${id}/conversations/1/messages`, { id: 'one', text: 'Hi' })).status).toBe(
        422,
      );
      expect((await mcp.listTools()).tools.filter(({ name }) => /refund/i.test(name))).toEqual([]);
    }
    expect((await api.send('GET /runs')).body.items).toHaveLength(1);
  });

  it('for a model, in a run that does not ask for them', async () => {
    const { api } = await testServer({ config: (await realShop()).config });
    const { body } = await start(api, await api.save(AGENT), { draft: true });
    expect((await api.until(body.id, 'failed')).path).toContain('clerk.failed');
  });

  it('for a request that repeats the key of a run on stand-ins', async () => {
    const { api } = await testServer();
    const [id, key] = [await api.save(REFUND), { 'Idempotency-Key': 'one' }];
    const { body: run } = await start(api, id, ASKED, key);
    expect((await start(api, id, ASKED, key)).body.id).toBe(run.id);
    for (const body of [{ draft: true }, { draft: true, mode: 'sandbox' }])
      expect((await start(api, id, body, key)).body.detail).toContain('made of stand-ins');
  });

  it('for a live run whose connection is gone after a restart', async () => {
    const dataDir = temporaryDirectory();
    const document = {
      ...REFUND,
      tools: {
        ...TOOLS,
        find_order: { ...TOOLS.find_order, connection: 'bank', operation: 'check_balance', output: {} },
      },
      nodes: REFUND.nodes.map(({ save, ...node }) => node),
    };
    const before = await testServer({ dataDir, config: (await realShop()).config });
    const run = await before.api.until(
      (await start(before.api, await before.api.save(document), { draft: true })).body.id,
      'waiting',
    );
    await before.server.close();
    const { api } = await testServer({ dataDir });
    expect((await api.answer(run)).body.detail).toContain('cannot go on');
    expect(await api.until(run.id, 'waiting')).toMatchObject({ mode: 'live' });
    expect(await writesOf(api)).toEqual([]);
  });
});

describe('a run on stand-ins reaches no real connection', () => {
  it.each(['before it starts', 'while it waits'])('that is configured %s', async (when) => {
    const dataDir = temporaryDirectory();
    const { config, posted } = await realShop();
    const before = await testServer({ dataDir, config: when === 'before it starts' ? config : undefined });
    const run = await waiting(before.api, REFUND);
    await before.server.close();
    const { api } = await testServer({ dataDir, config });
    await api.answer(run);
    expect((await api.until(run.id, 'succeeded')).standIns).toEqual(MARK);
    expect(await writesOf(api)).toEqual(['refund']);
    expect(posted).toEqual([]);
  });

  it('on a server with accounts', async () => {
    const { config, posted } = await realShop();
    const { admin } = await testTeam({ config });
    const run = await waiting(admin, REFUND);
    await admin.answer(run);
    await admin.until(run.id, 'succeeded');
    expect(posted).toEqual([]);
  });
});

describe('a person who plays the model', () => {
  it('is in the mark of a run only once it has come to the model', async () => {
    const { api } = await testServer();
    const run = await waiting(api, {
      ...AGENT,
      nodes: [...AGENT.nodes, { id: 'ask', kind: 'interrupt', question: 'Go on?' }],
      edges: edges('start.next>ask ask.approved>clerk clerk.succeeded>done'),
    });
    const listed = async () => (await api.send('GET /runs')).body.items[0].standIns;
    expect([run.standIns, await listed()]).toEqual([MARK, MARK]);
    await api.answer(run);
    await expect.poll(listed).toEqual({ ...MARK, models: ['default'] });
  });

  it('sees a tool refused and then unlocked, across a restart', async () => {
    const dataDir = temporaryDirectory();
    const before = await testServer({ dataDir });
    let { api } = before;
    let run = await waiting(api, AGENT);
    expect(run.standIns.models).toEqual(['default']);
    const call = async (tool) => {
      await api.answer(run, { port: 'call', value: { tool } });
      run = await api.until(run.id, 'waiting');
      const { last, tools } = run.interrupts[0].turn;
      return [last.port, tools.find(({ name }) => name === 'refund').awaits];
    };
    expect(await call('refund')).toEqual(['denied', ['find_order']]);
    await before.server.close();
    ({ api } = await testServer({ dataDir }));
    expect(await call('find_order')).toEqual(['ok', []]);
    expect(await call('refund')).toEqual(['ok', []]);
    expect((await api.answer(run, { port: 'call', value: {} })).status).toBe(422);
    await api.answer(run, { port: 'succeeded', value: { reply: 'Refunded.' } });
    expect(await api.until(run.id, 'succeeded')).toMatchObject({ reply: 'Refunded.', calls: { refund: 1 } });
  });

  it('leaves no secret argument in the events, the run or the audit log', async () => {
    const { api } = await testServer();
    const unlock = { effect: 'write', connection: 'shop', input: object({ pin: { ...TEXT, writeOnly: true } }) };
    const nodes = AGENT.nodes.map((node) => (node.tools ? { ...node, tools: ['unlock'] } : node));
    const run = await waiting(api, { ...AGENT, tools: { unlock }, nodes });
    await api.answer(run, { port: 'call', value: { tool: 'unlock', args: { pin: 'hunter-two' } } });
    await api.answer(await api.until(run.id, 'waiting'), { port: 'refused', message: 'Not with hunter-two.' });
    const shown = [await api.until(run.id, 'refused'), await eventsOf(await api.stream(run.id))];
    for (const path of ['audit', 'sandbox']) shown.push((await api.send(`GET /${path}`)).body);
    expect(await writesOf(api)).toEqual(['unlock']);
    expect(JSON.stringify(shown)).not.toContain('hunter-two');
  });
});
