import { parseConfig } from '@interlock/runtime';
import { receiver } from '@interlock/test-support/callers';
import { temporaryDirectory } from '@interlock/test-support/files';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { testServer } from '../../testing/server.ts';

const ORDER = {
  interlock: 1,
  name: 'Order',
  tools: { execute_transfer: { effect: 'irreversible', connection: 'bank', approvalWaivedWhen: 'true' } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'send', kind: 'tool', tool: 'execute_transfer', args: { amount: '250', beneficiary: "'Priya'" } },
    { id: 'sent', kind: 'end', outcome: 'succeeded', reply: 'Sent.' },
    { id: 'unclear', kind: 'end', outcome: 'unknown' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'send' },
    { from: 'send', port: 'ok', to: 'sent' },
    { from: 'send', port: 'unknown', to: 'unclear' },
  ],
};

/** Ways to start a run with one fixed key. Each gives the run's id, or the words of the refusal. */
const STARTS = {
  async http(api, graphId, body = {}) {
    const { id, detail } = (await api.send(`POST /graphs/${graphId}/runs`, body, { 'Idempotency-Key': 'one' })).body;
    return id ?? detail;
  },
  async chat(api, graphId) {
    const route = `POST /graphs/${graphId}/conversations/1/messages?waitMs=50000`;
    const { run, detail } = (await api.send(route, { id: 'one', text: 'Pay' })).body;
    return run?.id ?? detail;
  },
  async mcp(api) {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL(`${api.url}/api/mcp`)));
    onTestFinished(() => client.close());
    const [{ name }] = (await client.listTools()).tools;
    const result = await client.callTool({ name, _meta: { 'interlock/idempotencyKey': 'one' } });
    return result.structuredContent?.runId ?? result.content[0].text;
  },
};

/** Runs the order once on a server of the first mode, and restarts that in the other. */
async function restartedAfter(first, start) {
  const dataDir = temporaryDirectory();
  const bank = await receiver();
  const live = parseConfig({ connections: { bank: { type: 'http', baseUrl: bank.url, allow: ['execute_transfer'] } } });
  const before = await testServer({ dataDir, config: first === 'live' ? live : undefined });
  const graphId = await before.api.save(ORDER);
  const run = await before.api.until(await start(before.api, graphId), 'succeeded');
  expect(run.mode).toBe(first);
  expect(await start(before.api, graphId)).toBe(run.id);
  await before.server.close();
  const { api } = await testServer({ dataDir, config: first === 'live' ? undefined : live });
  return { api, graphId, run, bank };
}

describe('a start key', () => {
  it.each(Object.keys(STARTS))('that was used in the sandbox is refused for a live run, over %s', async (way) => {
    const { api, graphId, bank } = await restartedAfter('sandbox', STARTS[way]);
    expect(await STARTS[way](api, graphId)).toContain('in the sandbox, and this run would be live');
    expect((await api.send('GET /runs')).body.items).toHaveLength(1);
    expect(bank.posted).toEqual([]);
  });

  it('that was used live is refused in the sandbox', async () => {
    const { api, graphId } = await restartedAfter('live', STARTS.http);
    expect(await STARTS.http(api, graphId)).toContain('live, and this run would be in the sandbox');
  });

  it('gives its run to a request for the same mode, and to no other, also once the graph is deleted', async () => {
    const { api, graphId, run } = await restartedAfter('sandbox', STARTS.http);
    await api.send(`DELETE /graphs/${graphId}`);
    expect(await STARTS.http(api, graphId, { mode: 'sandbox' })).toBe(run.id);
    for (const body of [{}, { mode: 'live' }]) expect(await STARTS.http(api, graphId, body)).toContain('Use a new key');
  });
});
