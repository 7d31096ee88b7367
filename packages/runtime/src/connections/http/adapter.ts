import type { CallOutcome } from '@interlock/engine';
import type { Probe } from '@interlock/shared';
import type { HttpConfig } from '../../config/schema.ts';
import { messageOf } from '../../errors.ts';
import { type Adapter, type Attempt, inDoubt } from '../adapter.ts';
import { describeStatus, outcomeOfFailure, outcomeOfStatus } from './failure.ts';
import { fetchOnce } from './fetch.ts';
import { explanationIn, outcomeOfSuccess } from './reply.ts';
import { type HttpRequest, operationOf, requestOf, requestTo } from './request.ts';

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export function httpAdapter(config: HttpConfig): Adapter {
  return {
    open: async () => (attempt, signal) => send(config, attempt, signal),
    probe: (signal) => probe(config, signal),
  };
}

async function send(config: HttpConfig, attempt: Attempt, signal: AbortSignal): Promise<CallOutcome> {
  let request: HttpRequest;
  try {
    request = requestOf(config, attempt);
  } catch (thrown) {
    return { port: 'error', message: `Nothing was sent. ${messageOf(thrown)}` };
  }
  return exchange(config, attempt, request, signal, []);
}

/** `earlier` has the URLs that have redirected this attempt so far. */
async function exchange(
  config: HttpConfig,
  attempt: Attempt,
  request: HttpRequest,
  signal: AbortSignal,
  earlier: URL[],
): Promise<CallOutcome> {
  try {
    const response = await fetchOnce(request.url, { ...request, signal });
    if (!REDIRECTS.includes(response.status))
      return await outcomeOf(config, attempt, request, response, earlier.length > 0);
    await response.body?.cancel();
    const visited = [...earlier, request.url];
    const next = redirected(attempt, request, response, visited);
    if (typeof next === 'string') {
      return inDoubt(attempt, `The backend redirected ${next} (${response.status}), which is not followed.`);
    }
    const outcome = await exchange(config, attempt, next, signal, visited);
    // A backend may redirect after doing the work, so a failure at the new URL does not show that nothing happened.
    const mayHaveHappened = attempt.effect !== 'read' && 'message' in outcome;
    return mayHaveHappened ? { port: 'timeout', message: outcome.message } : outcome;
  } catch (thrown) {
    return outcomeOfFailure(thrown);
  }
}

/** Returns the request that a redirect asks for, or the reason for not following it. */
function redirected(
  { effect }: Attempt,
  request: HttpRequest,
  { status, headers }: Response,
  visited: URL[],
): HttpRequest | string {
  if (visited.length > MAX_REDIRECTS) return 'once too often';
  const location = headers.get('Location');
  if (!location || !URL.canParse(location, request.url.href)) return 'to nowhere';
  const url = new URL(location, request.url);
  if (url.origin !== request.url.origin) return 'to another host';
  const next = status === 303 ? { url, method: 'GET', headers: request.headers } : { ...request, url };
  const isSamePlace = next.method === request.method && visited.some(({ pathname }) => pathname === url.pathname);
  if (effect !== 'read' && isSamePlace) return 'a write to where it had been sent already';
  // After a 301 or 302, a browser would repeat a POST as a GET, whose 200 would pass for the write's.
  if (status > 302) return next;
  if (effect !== 'read') return 'a write';
  return request.method === 'GET' || request.method === 'HEAD' ? next : `a ${request.method}`;
}

async function outcomeOf(
  config: HttpConfig,
  attempt: Attempt,
  request: HttpRequest,
  response: Response,
  wasRedirected: boolean,
): Promise<CallOutcome> {
  const { status, headers } = response;
  const limit = config.maxResponseBytes;
  const isEmpty = attempt.effect === 'read' && [204, ...operationOf(config, attempt.operation).empty].includes(status);
  const accept = request.headers.get('Accept') ?? '';
  if (response.ok && !isEmpty)
    return outcomeOfSuccess(response, attempt, limit, { method: request.method, accept, wasRedirected });
  const explanation = await explanationIn(response, limit);
  return isEmpty ? { port: 'empty' } : outcomeOfStatus(status, explanation, attempt, headers);
}

async function probe(config: HttpConfig, signal: AbortSignal): Promise<Probe> {
  const request = requestTo(config, 'GET', config.health ?? '');
  try {
    const response = await fetch(request.url, { ...request, signal, redirect: 'manual' });
    await response.body?.cancel();
    const { status } = response;
    const answer = `GET ${config.health ?? 'of the base URL'} gives ${describeStatus(status)}.`;
    if (status === 401) return { ok: false, message: `${answer} Check the credentials.` };
    // A base URL is seldom a route of its own, so a 404 there only shows that the server is up.
    const ok = config.health ? response.ok : status < 500 || status === 501;
    return { ok, message: ok && !response.ok ? `The server is up. ${answer}` : answer };
  } catch (thrown) {
    return { ok: false, message: outcomeOfFailure(thrown).message };
  }
}
