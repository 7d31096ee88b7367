// MCP servers whose replies to tools/call are scripted byte by byte, since no SDK writes a broken one on request.
import type { ServerResponse } from 'node:http';
import { backend, json, type Received } from './http.ts';

const TOOLS = ['act', 'slow'].map((name) => ({ name, inputSchema: { type: 'object' } }));

interface ScriptedCall {
  id: number;
  name: string;
  arguments: Record<string, unknown>;
  /** The request as it came over the wire. */
  request: Received;
}

interface ScriptedMcp {
  url: string;
  calls: ScriptedCall[];
  received: Received[];
  /** The sessions that the server knows. Clearing the set makes it forget them. */
  sessions: Set<string>;
}

/** A server over streamable HTTP on loopback. `answer` gets each call of a tool. */
export async function scriptedMcp(
  answer: (response: ServerResponse, call: ScriptedCall) => unknown,
  { hasSessions = false, resume = json({}, 405) } = {},
): Promise<ScriptedMcp> {
  const calls: ScriptedCall[] = [];
  const sessions = new Set<string>();
  const { url, received } = await backend((response, request) => {
    if (request.url !== '/mcp/') return json({}, 307, { Location: '/mcp/' })(response, request);
    if (request.method !== 'POST')
      return (request.headers['last-event-id'] ? resume : json({}, 405))(response, request);
    const { id, method, params } = JSON.parse(request.body);
    const reply = (result: object): unknown => json({ jsonrpc: '2.0', id, result })(response, request);
    if (method === 'initialize') {
      const session = `session-${received.length}`;
      sessions.add(session);
      if (hasSessions) response.setHeader('Mcp-Session-Id', session);
      const serverInfo = { name: 'scripted', version: '1' };
      return reply({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
    }
    if (hasSessions && !sessions.has(String(request.headers['mcp-session-id']))) return response.writeHead(404).end();
    if (id === undefined) return response.writeHead(202).end();
    if (method !== 'tools/call') return reply(method === 'tools/list' ? { tools: TOOLS } : {});
    const call = { id, ...params, request };
    calls.push(call);
    return answer(response, call);
  });
  return { url: `${url}/mcp`, calls, received, sessions };
}

/**
 * The source of a server over stdio. It answers "act" with the argument `line`, as ISO-8859-1, after it has put in the
 * request's id for $ID, the request as a JSON text for $REQUEST, and 11 MiB for $FLOOD. It answers "slow" after that.
 */
export const SCRIPTED_STDIO = `
const send = (id, result) => console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
let slow;
let hasActed = false;
require('node:readline').createInterface({ input: process.stdin }).on('line', (text) => {
  const { id, method, params } = JSON.parse(text);
  const serverInfo = { name: 'scripted', version: '1' };
  if (method === 'initialize') send(id, { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
  if (method === 'tools/list') send(id, { tools: ${JSON.stringify(TOOLS)} });
  if (method !== 'tools/call') return;
  if (params.name === 'slow') slow = id;
  else {
    const parts = { $ID: id, $REQUEST: JSON.stringify(text), $FLOOD: 'x'.repeat(11 << 20) };
    process.stdout.write(params.arguments.line.replace(/[$][A-Z]+/g, (name) => parts[name]) + '\\n', 'latin1');
    hasActed = true;
  }
  if (hasActed && slow !== undefined) send(slow, { content: [] });
});`;
