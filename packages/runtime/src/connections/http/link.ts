import type { CallOutcome } from '@interlock/engine';
import type { Probe } from '@interlock/shared';
import type { HttpConfig } from '../../config/schema.ts';
import { messageOf } from '../../errors.ts';
import { type Attempt, type Link, tooLarge } from '../link.ts';
import { describeStatus, outcomeOfFailure, outcomeOfStatus } from './failure.ts';
import { type HttpRequest, operationOf, requestOf, requestTo } from './request.ts';

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export function httpLink(config: HttpConfig): Link {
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
  return exchange(config, attempt, request, signal, MOST_REDIRECTS);
}

async function exchange(
  config: HttpConfig,
  attempt: Attempt,
  request: HttpRequest,
  signal: AbortSignal,
  redirectsLeft: number,
): Promise<CallOutcome> {
  try {
    const response = await fetch(request.url, { ...request, signal, redirect: 'manual' });
    if (!REDIRECTS.includes(response.status)) return await outcomeOf(config, attempt, response);
    await response.body?.cancel();
    const next = redirectsLeft > 0 ? redirected(request, response) : 'once too often';
    const outcome: CallOutcome =
      typeof next === 'string'
        ? { port: 'error', message: `The backend redirected ${next} (${response.status}), which is not followed.` }
        : await exchange(config, attempt, next, signal, redirectsLeft - 1);
    // 303 says that the request was carried out, so whatever goes wrong in fetching its result does not undo it.
    const hasHappened = response.status === 303 && attempt.effect !== 'read';
    return hasHappened && 'message' in outcome ? { port: 'timeout', message: outcome.message } : outcome;
  } catch (thrown) {
    return outcomeOfFailure(thrown);
  }
}

/** The request that a redirect asks for, or why it is not made. */
function redirected(request: HttpRequest, { status, headers }: Response): HttpRequest | string {
  const location = headers.get('Location');
  if (!location || !URL.canParse(location, request.url.href)) return 'to nowhere';
  const url = new URL(location, request.url);
  if (url.origin !== request.url.origin) return 'to another host';
  if (status === 303) return { url, method: 'GET', headers: request.headers };
  // After a 301 or 302, a browser would repeat a POST as a GET, whose 200 would pass for the write's.
  const keepsMethod = status >= 307 || request.method === 'GET' || request.method === 'HEAD';
  return keepsMethod ? { ...request, url } : `a ${request.method}`;
}

/** Counts bytes as they are after decompression, and reads no further than the limit. */
async function readBody({ body }: Response, limit: number): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function outcomeOf(config: HttpConfig, attempt: Attempt, response: Response): Promise<CallOutcome> {
  const { status, headers, ok } = response;
  const reading = readBody(response, config.maxResponseBytes);
  // A status other than 2xx says all that matters, even if its body breaks off.
  const body = await (ok ? reading : reading.catch(() => undefined));
  if (attempt.effect === 'read' && [204, ...operationOf(config, attempt.operation).empty].includes(status)) {
    return { port: 'empty' };
  }
  if (!ok) return outcomeOfStatus(status, body ?? '', attempt, headers);
  if (body === undefined) return tooLarge(config.maxResponseBytes);
  try {
    return { port: 'ok', value: JSON.parse(body.trim() || '{}') };
  } catch {
    if (!headers.get('Content-Type')?.includes('json')) return { port: 'ok', value: { text: body } };
    return { port: 'ok', value: undefined, notJson: 'is not JSON, although its Content-Type says so' };
  }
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
