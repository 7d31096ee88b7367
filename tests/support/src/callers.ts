import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { GraphDocument } from '@interlock/shared';
import { onTestFinished, vi } from 'vitest';

export const WEBHOOK_SECRET = `whsec_${Buffer.from('twenty-four bytes of test').toString('base64')}`;

export const eventually = <Result>(check: () => Result | Promise<Result>): Promise<Result> =>
  vi.waitFor(check, { timeout: 40_000, interval: 20 });

/**
 * A chat graph without tools. It echoes each message until one is "buy", which the user confirms and a reviewer
 * approves.
 */
export const SHOP: GraphDocument = {
  interlock: 1,
  name: 'Corner shop',
  state: { message: { type: 'string', fromUser: true }, price: { type: 'integer', default: 40 } },
  inputs: ['message'],
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'round', kind: 'loop', max: 50 },
    { id: 'route', kind: 'router', cases: [{ port: 'buy', when: "message == 'buy'" }] },
    { id: 'echo', kind: 'say', text: 'Heard {{ message }}.' },
    { id: 'listen', kind: 'interrupt', question: 'What else?', writes: ['message'] },
    { id: 'confirm', kind: 'interrupt', question: 'Buy it?', shows: ['price'] },
    { id: 'review', kind: 'interrupt', question: 'Is this buyer good for it?', role: 'reviewer' },
    { id: 'done', kind: 'end', outcome: 'succeeded', reply: 'Bought.' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'round' },
    { from: 'round', port: 'again', to: 'route' },
    { from: 'route', port: 'buy', to: 'confirm' },
    { from: 'route', port: 'otherwise', to: 'echo' },
    { from: 'echo', port: 'next', to: 'listen' },
    { from: 'listen', port: 'approved', to: 'round' },
    { from: 'confirm', port: 'approved', to: 'review' },
    { from: 'review', port: 'approved', to: 'done' },
  ],
};

interface Posted {
  headers: IncomingHttpHeaders;
  path: string;
  body: Buffer;
}

/**
 * Starts a loopback server that records what is posted to it. `answer` returns a status and headers, or nothing to
 * hang.
 */
export async function receiver(
  answer: (count: number) => [number, Record<string, string>?] | undefined = () => [200],
): Promise<{ url: string; posted: Posted[] }> {
  const posted: Posted[] = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    const reply = body && answer(posted.push({ headers: request.headers, path: request.url ?? '', body }));
    if (reply) response.writeHead(...reply).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, posted };
}
