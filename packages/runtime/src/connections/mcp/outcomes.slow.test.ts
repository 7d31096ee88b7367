import { describe, expect, test } from 'vitest';
import { callOnce, withCore } from '../../testing/configured.ts';
import { json } from '../../testing/http.ts';
import { SCRIPTED_STDIO, scriptedMcp } from '../../testing/scripted-mcp.ts';
import { FINAL_STATUSES, portOfWrite } from '../../testing/statuses.ts';

const WRITE = { effect: 'write' };
const SLOW = { effect: 'write', operation: 'slow' };
const allow = ['act', 'slow', 'gone'];

async function core(answer, options) {
  const server = await scriptedMcp(answer, options);
  return { ...server, runtime: withCore({ type: 'mcp', url: server.url, allow }) };
}

const sends =
  (rest, status) =>
  (response, { id }) =>
    json({ jsonrpc: '2.0', id, ...rest }, status)(response);
const fails = (code, message, status) => sends({ error: { code, message } }, status);

describe.each([false, true])('over HTTP, with sessions: %s', (hasSessions) => {
  test('a write is sent once whatever the status, and is in doubt unless that shows that nothing happened', async () => {
    const { runtime, calls } = await core(
      (response, call) => {
        response.setHeader('Location', '/mcp/').setHeader('WWW-Authenticate', 'Bearer error="insufficient_scope"');
        fails(-32000, 'No receipt.', call.arguments.status)(response, call);
      },
      { hasSessions },
    );
    const ports = {};
    for (const status of FINAL_STATUSES) ports[status] = (await callOnce(runtime, WRITE, { status })).port;
    const wanted = FINAL_STATUSES.map((status) => [status, status === 400 ? 'unknown' : portOfWrite(status)]);
    expect(ports).toEqual(Object.fromEntries(wanted));
    expect(calls.map((call) => call.arguments.status)).toEqual(FINAL_STATUSES);
  });
});

describe('a bad reply over stdio', () => {
  const content = (text) => `"result":{"content":[{"type":"text","text":"${text}"}]}`;

  test.each([
    ['is too large, with its id first', `{"jsonrpc": "2.0", "id": $ID, ${content('$FLOOD')}}`, 'larger than'],
    ['is too large, with its id last', `{${content('$FLOOD')},"jsonrpc":"2.0","id":$ID}`, 'larger than'],
    ['is not UTF-8', `{"jsonrpc":"2.0","id":$ID,${content('Jörg')}}`, 'not valid text'],
    ['is not JSON', '{"jsonrpc":"2.0","id":$ID,"result":{"amount":NaN}}', 'malformed'],
    ['is not JSON-RPC', '{"jsonrpc":"2.0","id":$ID,"result":7}', 'malformed'],
    ['is only a line of a log', 'Paid {"id":$ID}', undefined],
  ])("that %s leaves its own write in doubt, and not another run's", async (_name, line, cause) => {
    const runtime = withCore({ type: 'mcp', command: process.execPath, args: ['-e', SCRIPTED_STDIO], allow });
    await runtime.backends.probeConnection('core');
    const slow = callOnce(runtime, SLOW);
    const { port, attempts } = await callOnce(runtime, { ...WRITE, timeoutMs: cause ? 600_000 : 500 }, { line });
    expect([port, attempts[0].message]).toEqual(['unknown', cause && expect.stringContaining(cause)]);
    expect(await slow).toMatchObject({ port: 'ok' });
  });
});
