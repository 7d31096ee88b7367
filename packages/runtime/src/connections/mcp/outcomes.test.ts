import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callOnce, withCore } from '../../testing/configured.ts';
import { oneCall, toolOf } from '../../testing/graphs.ts';
import { backend, json } from '../../testing/http.ts';
import { scriptedMcp } from '../../testing/scripted-mcp.ts';

const WRITE = { effect: 'write' };
const SLOW = { effect: 'write', operation: 'slow' };
const allow = ['act', 'slow', 'gone'];
const READ = { operation: 'look' };

async function core(answer, options) {
  const server = await scriptedMcp(answer, options);
  return { ...server, runtime: withCore({ type: 'mcp', url: server.url, allow }) };
}

const sends =
  (rest, status) =>
  (response, { id }) =>
    json({ jsonrpc: '2.0', id, ...rest }, status)(response);
const fails = (code, message, status) => sends({ error: { code, message } }, status);
const succeeds = sends({ result: { content: [] } });
const raw =
  (type, body) =>
  (response, { id }) =>
    response.writeHead(200, { 'Content-Type': type }).end(body.replace('$ID', id), 'latin1');
const SSE = 'text/event-stream';

describe('a write that fails', () => {
  const CODES = [
    -32700, -32600, -32601, -32602, -32603, -32000, -32001, -32002, -32021, -32022, -32042, -32099, 0, 400,
  ];

  test.each(CODES)('with the code %i is in doubt, and is not sent again', async (code) => {
    const { runtime, calls } = await core(fails(code, 'The receipt is malformed.'));
    const pay = toolOf('irreversible', { approvalWaivedWhen: 'true', retry: { attempts: 3 } });
    expect([(await (await runtime.load(oneCall(pay))).run()).status, calls.length]).toEqual(['unknown', 1]);
  });

  test.each([
    ['Tool act not found', 'error'],
    ['MCP error -32602: Tool act disabled', 'error'],
    ['Unknown tool: act', 'error'],
    ['MCP error -32602: Input validation error: Invalid arguments for tool act: amount', 'error'],
    ["Input validation error: 'amount' is a required property", 'error'],
    ['Invalid tools/call request: arguments', 'error'],
    ['Invalid tools/call result: content', 'unknown'],
    ['MCP error -32602: Output validation error: Invalid structured content for tool act', 'unknown'],
    ['Tool send_receipt not found', 'unknown'],
    ['Input validation error: Invalid arguments for tool send_receipt: to', 'unknown'],
    ['Paid. Then: Tool act not found', 'unknown'],
    ['', 'unknown'],
  ])('with the words %j, in an error or a result, is %s', async (text, port) => {
    for (const answer of [
      fails(-32602, text),
      sends({ result: { isError: true, content: [{ type: 'text', text }] } }),
    ]) {
      expect(await callOnce((await core(answer)).runtime, WRITE)).toMatchObject({ port });
    }
  });

  test.each([-32601, -32602])('with the code %i did nothing if the server has no such tool', async (code) => {
    const { runtime } = await core(fails(code, 'What?'));
    expect(await callOnce(runtime, { ...WRITE, operation: 'gone' })).toMatchObject({ port: 'error' });
  });

  test("on the SDK's own server is an error before its tool runs, and in doubt after", async () => {
    const act = vi.fn(({ amount }) => ({ content: amount === 1 ? 'broken' : [], structuredContent: { receipt: 7 } }));
    const handler = createMcpHandler(() => {
      const server = new McpServer({ name: 'bank', version: '1' });
      const schemas = { inputSchema: z.object({ amount: z.int() }), outputSchema: z.object({ receipt: z.string() }) };
      server.registerTool('act', schemas, act);
      return server;
    });
    const { url } = await backend(async (response, { method, headers, body }) => {
      const answer = await handler.fetch(new Request(url, { method, headers, body: body || undefined }));
      response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
    });
    const runtime = withCore({ type: 'mcp', url, allow });
    expect(await callOnce(runtime, WRITE, { amount: 'five' })).toMatchObject({ port: 'error' });
    expect(await callOnce(runtime, { ...WRITE, operation: 'gone' })).toMatchObject({ port: 'error' });
    expect(act).not.toHaveBeenCalled();
    for (const amount of [1, 2]) expect(await callOnce(runtime, WRITE, { amount })).toMatchObject({ port: 'unknown' });
    expect(act).toHaveBeenCalledTimes(2);
  });
});

describe.each([false, true])('over HTTP, with sessions: %s', (hasSessions) => {
  test('a 400 did nothing if it says that the request could not be read', async () => {
    const unread = json({ jsonrpc: '2.0', id: null, error: { code: -32700, message: 'Parse error' } }, 400);
    expect(await callOnce((await core(unread, { hasSessions })).runtime, WRITE)).toMatchObject({ port: 'error' });
  });
});

describe('a bad reply over HTTP', () => {
  const result = (id, text) => `{"jsonrpc":"2.0","id":${id},"result":{"content":[{"type":"text","text":"${text}"}]}}`;
  const FLOOD = 'x'.repeat(11 << 20);

  test.each([
    ['is too large', raw('application/json', result('$ID', FLOOD))],
    ['is too large an event', raw(SSE, `data: ${result('$ID', FLOOD)}\n\n`)],
    ['is not JSON', raw('application/json', '{"jsonrpc":')],
    ['is not JSON-RPC', raw('application/json', '{"paid":true}')],
    ['is not a result of a tool', sends({ result: { content: 'Paid' } })],
    ['is not UTF-8', raw('application/json', result('$ID', 'Jörg'))],
    ['is an event that is not UTF-8', raw(SSE, `data: ${result('$ID', 'Jörg')}\n\n`)],
    ['is a web page', raw('text/html', '<html>Sign in</html>')],
    ['is a stream that ends early', raw(SSE, ': working\n\n')],
    ['is only accepted', (response) => response.writeHead(202).end()],
    ['is a dropped connection', (response) => response.destroy()],
    ["has another call's id", (response, _call, slow) => fails(-32602, 'Tool slow not found')(response, slow)],
    ['is a 400', fails(-32000, 'No receipt.', 400)],
    ['never comes', () => undefined, 'unknown', 300],
    ['says that the session is lost', fails(-32001, 'Session not found', 404), 'error'],
    ['says so with a 400', fails(-32000, 'Bad Request: No valid session ID provided', 400), 'error'],
  ])(
    "that %s ends its own write, and not another run's",
    async (_name, fault, port = 'unknown', timeoutMs = 600_000) => {
      let finishSlow = () => undefined;
      const { runtime, calls } = await core(
        (response, call) => {
          if (call.name === 'act') return fault(response, call, calls[0]);
          finishSlow = () => succeeds(response, call);
        },
        { hasSessions: true },
      );
      const slow = callOnce(runtime, SLOW);
      await vi.waitFor(() => expect(calls).toHaveLength(1), { timeout: 60_000 });
      expect(await callOnce(runtime, { ...WRITE, timeoutMs })).toMatchObject({ port });
      finishSlow();
      expect(await slow).toMatchObject({ port: 'ok' });
      expect(calls.map(({ name }) => name)).toEqual(['slow', 'act']);
    },
  );

  test('is not one in a declared charset', async () => {
    const { runtime } = await core(raw('application/json; charset=iso-8859-1', result('$ID', 'Jörg')));
    expect(await callOnce(runtime, READ)).toMatchObject({ result: { text: 'Jörg' } });
  });

  test('is not a stream that breaks off and can be resumed, which does not send the call again', async () => {
    const resume = (response) => raw(SSE, `id: 2\ndata: ${result('$ID', 'Paid')}\n\n`)(response, calls[0]);
    const { runtime, calls } = await core(raw(SSE, 'retry: 1\nid: 1\ndata: \n\n'), { hasSessions: true, resume });
    expect(await callOnce(runtime, WRITE)).toMatchObject({ port: 'ok', result: { text: 'Paid' } });
    expect(calls).toHaveLength(1);
  });
});

test.each([READ, WRITE])('%j after the server has lost its session runs once, in a new one', async (tool) => {
  const { runtime, calls, sessions } = await core(sends({ result: { content: [], structuredContent: {} } }), {
    hasSessions: true,
  });
  await callOnce(runtime, tool);
  sessions.clear();
  expect(await callOnce(runtime, tool)).toMatchObject({
    port: 'ok',
    attempts: [{ port: 'ok' }],
  });
  expect(new Set(calls.map(({ request }) => request.headers['mcp-session-id'])).size).toBe(2);
});
