// This file has a loopback bank with a ledger and scripted HTTP replies, and small graphs that pay through it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { GraphDocument, Json, JsonObject, ToolDocument } from '@interlock/shared';
import { onTestFinished } from 'vitest';

/** What the bank does with one request. By default it debits and answers 200. */
export interface Handling {
  debit?: false;
  /** With `hang` it never answers. */
  status?: number | 'hang';
  body?: Json;
}

export interface Bank {
  /** A configuration whose connection `core` is this bank. */
  config: JsonObject;
  requests: { key: string; body: JsonObject }[];
  /** The bodies of the requests that moved money. */
  debits: JsonObject[];
}

/**
 * Starts the bank. `handle` gets each payment and the number before it. With `knowsKeys`, a key is debited only once.
 */
export async function loopbackBank(
  handle: (body: JsonObject, earlier: number) => Handling | Promise<Handling> = () => ({}),
  { knowsKeys = false } = {},
): Promise<Bank> {
  const requests: Bank['requests'] = [];
  const debits: JsonObject[] = [];
  const debitedKeys = new Set<string>();
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as JsonObject;
    const key = String(request.headers['idempotency-key']);
    const { debit = true, status = 200, body: reply = {} } = await handle(body, requests.push({ key, body }) - 1);
    if (debit && !(knowsKeys && debitedKeys.has(key))) {
      debitedKeys.add(key);
      debits.push(body);
    }
    if (status !== 'hang')
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { config: { connections: { core: { type: 'http', baseUrl, allow: ['pay'] } } }, requests, debits };
}

export const payTool = (more: Partial<ToolDocument> = {}): ToolDocument => ({
  description: 'Pays an amount.',
  effect: 'irreversible',
  connection: 'core',
  input: { type: 'object', properties: { amount: { type: 'integer' } }, required: ['amount'] },
  approvalWaivedWhen: 'true',
  ...more,
});

export const SEND = { id: 'send', kind: 'tool', label: 'Send money', tool: 'pay', args: { amount: 'amount' } };

const ENDS = [
  { id: 'paid', kind: 'end', outcome: 'succeeded', reply: 'Done.' },
  { id: 'sorry', kind: 'end', outcome: 'failed', reply: 'Sorry, nothing was sent.' },
  { id: 'unsure', kind: 'end', outcome: 'unknown', reply: 'I cannot tell whether it went through.' },
];

/**
 * Builds a graph. An edge is written `from.port to`. The start node is added, and so are the ends `paid`, `sorry` and
 * `unsure` if an edge leads to them.
 */
export function payingGraph(nodes: object[], wiring: string[], rest: object = {}): GraphDocument {
  const edges = wiring.map((edge) => edge.split(/[. ]/)).map(([from, port, to]) => ({ from, port, to }));
  const ends = ENDS.filter(({ id }) => edges.some(({ to }) => to === id));
  return {
    interlock: 1,
    name: 'Payment',
    state: { amount: { type: 'integer', default: 500 }, message: { type: 'string', fromUser: true, default: '' } },
    inputs: ['amount', 'message'],
    tools: { pay: payTool() },
    nodes: [{ id: 'start', kind: 'start' }, ...nodes, ...ends],
    edges,
    ...rest,
  } as GraphDocument;
}

/** This graph pays once. If the bank gives no clear reply, it goes to the end `afterDoubt`. */
export const onePayment = (tool: Partial<ToolDocument> = {}, afterDoubt = 'unsure'): GraphDocument =>
  payingGraph([SEND], ['start.next send', 'send.ok paid', `send.unknown ${afterDoubt}`], {
    tools: { pay: payTool(tool) },
  });

/** This graph pays, and then ends `failed` with a reply that denies the payment. */
export const paysThenFails = (): GraphDocument =>
  payingGraph([SEND], ['start.next send', 'send.ok sorry', 'send.unknown unsure']);
