import { setTimeout as sleep } from 'node:timers/promises';
import { graphNamer } from '@interlock/api/modules/graphs/names';
import { type GraphDocument, httpProblemSchema, type Page, type RunView } from '@interlock/shared';
import { CommandError, reasonOf } from '../terminal/exit.ts';
import { type RunClient, untilIdle } from './client.ts';

const TIMEOUT_MS = 30_000;
const MAX_TRIES = 5;

/** An error response from a server. */
export class HttpError extends CommandError {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

function headersFor(key = process.env.INTERLOCK_API_KEY?.trim()): Record<string, string> {
  // The key is checked here, because the error from `fetch` would quote it.
  if (key && !/^[!-~]+$/.test(key)) throw new CommandError('INTERLOCK_API_KEY has characters that no key has.');
  return { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
}

/** Sends a request, and retries after a 429. That is safe, because the server has not acted on such a request. */
async function send(server: string, path: string, body?: unknown): Promise<Response> {
  const request = { method: body ? 'POST' : 'GET', headers: headersFor(), body: JSON.stringify(body) };
  for (let tries = 1; ; tries++) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`${server}/api${path}`, { ...request, signal, redirect: 'error' }).catch(
      (error: Error) => {
        throw new CommandError(`No reply from the server at ${server}: ${reasonOf(error.cause ?? error)}.`);
      },
    );
    const waitMs = Number(response.headers.get('Retry-After') ?? 1) * 1000;
    if (response.status !== 429 || tries === MAX_TRIES || !(waitMs <= 60_000)) return response;
    await sleep(waitMs);
  }
}

export async function call<Body>(server: string, path: string, body?: unknown): Promise<Body> {
  const response = await send(server, path, body);
  const reply: unknown = await response.json().catch(() => undefined);
  if (response.ok && reply !== undefined) return reply as Body;
  const detail = httpProblemSchema.safeParse(reply).data?.detail;
  if (!detail)
    throw new CommandError(`${server} does not reply as an Interlock server does (status ${response.status}).`);
  const noKey = `The server at ${server} has accounts. Set INTERLOCK_API_KEY to a valid API key.`;
  throw new HttpError(response.status, response.status === 401 ? noKey : detail);
}

export async function allPages<Item>(
  server: string,
  path: string,
  query: Record<string, string> = {},
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page: Page<Item> = await call(
      server,
      `${path}?${new URLSearchParams({ ...query, ...(cursor && { cursor }) })}`,
    );
    items.push(...page.items);
    cursor = page.next;
  } while (cursor !== undefined);
  return items;
}

function undefinedOn(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof HttpError && statuses.includes(error.status)) return undefined;
    throw error;
  };
}

export function httpClient(url: string): RunClient {
  const server = url.replace(/\/+$/, '');
  const pathOf = (runId: string): string => `/runs/${encodeURIComponent(runId)}`;
  return {
    list(filter) {
      const given = Object.entries(filter).filter(([, value]) => value !== undefined);
      return call(server, `/runs?${new URLSearchParams(given)}`);
    },
    get: (runId) => call<RunView>(server, pathOf(runId)).catch(undefinedOn(404)),
    nameOf: graphNamer({
      // A key that may read a run need not be allowed to read its graph.
      revision: (id, number) =>
        call<{ document: GraphDocument }>(server, `/graphs/${encodeURIComponent(id)}/revisions/${number}`).catch(
          undefinedOn(403, 404),
        ),
    }),
    send: (event) => call(server, '/events', event),
    async resume(runId, reply) {
      if (reply)
        await call(server, `${pathOf(runId)}/interrupts/${encodeURIComponent(reply.interruptId)}`, {
          ...reply.answer,
          asPerson: reply.asPerson,
        });
      return untilIdle(() => call(server, pathOf(runId)));
    },
  };
}
