import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { PROTOCOLS, type Protocol, type ScriptedTurn } from './model-protocols.ts';

export type Provider = keyof typeof PROTOCOLS;

/** A request that a scripted model got. */
export interface ModelRequest {
  headers: IncomingHttpHeaders;
  body: { messages: object[]; tools?: { name?: string; function?: { name: string } }[]; max_tokens?: number };
  /** The names of the tools that it offered. */
  tools: string[];
  /** The whole body, to look for words in. */
  text: string;
}

/** Replies in order, of which the last repeats, or a function that is asked for each. */
export type ModelScript = ScriptedTurn[] | ((request: ModelRequest) => ScriptedTurn);

export interface ModelServer {
  /** An entry for `models` in the configuration. */
  config: { provider: Provider; baseUrl: string; model: string; apiKey: string };
  requests: ModelRequest[];
}

async function play(protocol: Protocol, turn: ScriptedTurn, response: ServerResponse): Promise<void> {
  if (turn.error) {
    const { status, message = 'Scripted error', headers } = turn.error;
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify(protocol.error(status, message)));
    return;
  }
  const { content, ending } = protocol.stream(turn);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  await new Promise((resolve) => response.write(content.join(''), resolve));
  await turn.until;
  if (turn.cut === 'drop') response.destroy();
  else if (turn.cut !== 'hang') response.end(turn.cut ? '' : ending.join(''));
}

/**
 * A model on loopback that speaks a provider's protocol and follows a script. It closes when the test ends.
 *
 *     const { config } = await modelServer([{ calls: [{ tool: 'get_balance' }] }, { answer: { reply: 'Done.' } }]);
 *     createRuntime({ models: createModels({ default: config }) });
 */
export async function modelServer(script: ModelScript, provider: Provider = 'openai-compatible'): Promise<ModelServer> {
  const protocol = PROTOCOLS[provider];
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    // A request that is aborted on its way has no body to read.
    const body = (await json(incoming).catch(() => undefined)) as ModelRequest['body'] | undefined;
    if (!body || incoming.url !== protocol.path) return play(protocol, { error: { status: 404 } }, response);
    const tools = (body.tools ?? []).map((tool) => tool.function?.name ?? tool.name ?? '');
    const request = { headers: incoming.headers, body, tools, text: JSON.stringify(body) };
    const count = requests.push(request);
    const turn = Array.isArray(script) ? script[Math.min(count, script.length) - 1] : script(request);
    return play(protocol, turn ?? {}, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { config: { provider, baseUrl, model: 'scripted', apiKey: 'sk-scripted-key' }, requests };
}
