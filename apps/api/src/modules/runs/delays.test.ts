import { parseConfig } from '@interlock/runtime';
import { loopbackBank, onePayment } from '@interlock/test-support/payments';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, onTestFinished, test } from 'vitest';
import { testServer } from '../../testing/server.ts';

const DAY = 86_400_000;

/** Puts a day's delay straight after a graph's start. */
function delayed(document) {
  const first = document.edges.find(({ from }) => from === 'start');
  const edges = [
    ...document.edges.filter((edge) => edge !== first),
    { ...first, to: 'cool' },
    { ...first, from: 'cool' },
  ];
  return { ...document, nodes: [...document.nodes, { id: 'cool', kind: 'delay', for: "duration('24h')" }], edges };
}

async function served() {
  const bank = await loopbackBank(() => ({}));
  const { api } = await testServer({ config: parseConfig(bank.config) });
  return { api, bank, graphId: await api.save(delayed(onePayment())) };
}

test('a sandbox run’s delay is skipped and logged, and a live run’s is not', async () => {
  const { api, bank, graphId } = await served();
  const start = async (more) => {
    const { body } = await api.send(`POST /graphs/${graphId}/runs`, { input: { message: 'Pay' }, ...more });
    return api.until(body.id, 'waiting');
  };
  const [sandbox, live] = [await start({ draft: true, standIns: true }), await start()];
  const skip = async ({ id }, body = {}) => (await api.send(`POST /runs/${id}/skip-delay`, body)).status;
  expect([await skip(live), await skip({ id: 'none' }), await skip(sandbox, { delay: 'd99' })]).toEqual([
    403, 404, 409,
  ]);
  expect([await skip(sandbox), await skip(sandbox)]).toEqual([200, 409]);
  const { aheadMs } = await api.until(sandbox.id, 'succeeded');
  const { items } = (await api.send('GET /audit?action=delay.skipped')).body;
  expect(items).toMatchObject([{ runId: sandbox.id, graphId, detail: { ms: aheadMs, standIns: { tools: ['pay'] } } }]);
  expect(bank.requests).toEqual([]);
});

test('a chat and an MCP client are told when a run in a delay goes on', async () => {
  const { api, graphId } = await served();
  const send = async (id) =>
    (await api.send(`POST /graphs/${graphId}/conversations/one/messages?waitMs=50000`, { id, text: 'Pay' })).body;
  const { run, resumesAt } = await send('a');
  expect(resumesAt).toBe((await api.until(run.id, 'waiting')).startedAt + DAY);
  expect(await send('b')).toMatchObject({ refusal: expect.stringContaining('still working'), run: { id: run.id } });

  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${api.url}/api/mcp`)));
  onTestFinished(() => client.close());
  expect((await client.callTool({ name: 'get_run', arguments: { runId: run.id } })).structuredContent).toMatchObject({
    status: 'waiting',
    waitsFor: [{ type: 'delay', until: resumesAt }],
    next: expect.stringContaining('goes on by itself'),
  });
});
