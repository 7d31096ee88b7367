import { OpenAPIHono } from '@hono/zod-openapi';
import type { GraphDocument, RunEvent, RunView, Status } from '@interlock/shared';
import { fixture, temporaryDirectory } from '@interlock/test-support/files';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { type RunningServer, type ServeOptions, serve } from '../main.ts';
import { locationOf } from './storage.ts';

interface Reply<Body> {
  status: number;
  headers: Headers;
  body: Body;
}

/** Speaks to a server over loopback, as any client would. */
export class Client {
  readonly url: string;
  /** Headers that go with every request. */
  readonly credentials: Record<string, string>;

  constructor(url: string, credentials: Record<string, string> = {}) {
    this.url = url;
    this.credentials = credentials;
  }

  /** `route` is a method and a path under `/api`. A body that is text is sent as it is. */
  async send<Body = unknown>(
    route: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Reply<Body>> {
    const [method, path] = route.split(' ');
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(`${this.url}/api${path}`, {
      method,
      body: text,
      headers: { ...this.credentials, ...headers },
    });
    const answer = await response.text();
    if (!response.ok) expect(response.headers.get('Content-Type')).toBe('application/problem+json');
    return { status: response.status, headers: response.headers, body: answer ? JSON.parse(answer) : undefined };
  }

  async save(document: GraphDocument = fixture('transfer')): Promise<string> {
    return (await this.send<{ id: string }>('POST /graphs', { document })).body.id;
  }

  /** Starts a run of a transfer graph, and returns it once it has `status`. */
  async transfer(graphId: string, message: string, status: Status): Promise<RunView> {
    const { body } = await this.send<RunView>(`POST /graphs/${graphId}/runs`, { input: { message } });
    return this.until(body.id, status);
  }

  until(runId: string, status: Status): Promise<RunView> {
    return vi.waitFor(
      async () => {
        const { body } = await this.send<RunView>(`GET /runs/${runId}`);
        expect(body.status).toBe(status);
        return body;
      },
      { timeout: 40_000, interval: 20 },
    );
  }

  answer(run: RunView, answer: object = { port: 'approved' }): Promise<Reply<RunView>> {
    return this.send(`POST /runs/${run.id}/interrupts/${encodeURIComponent(run.interrupts[0]?.id ?? '')}`, answer);
  }

  stream(runId: string, lastEventId?: number | string): Promise<Response> {
    const headers = lastEventId === undefined ? undefined : { 'Last-Event-ID': String(lastEventId) };
    return fetch(`${this.url}/api/runs/${runId}/events`, { headers: { ...this.credentials, ...headers } });
  }
}

/** Reads an event stream to its end, and checks the format of each message. */
export async function eventsOf(response: Response): Promise<RunEvent[]> {
  const messages = (await response.text())
    .split('\n\n')
    .filter((message) => message && !/^(:|data: {"type":"model\.text")/.test(message));
  return messages.map((message) => {
    const [, id, data = ''] = /^id: (\d+)\ndata: (.*)$/.exec(message) ?? [];
    const event: RunEvent = JSON.parse(data);
    expect(event.seq).toBe(Number(id));
    return event;
  });
}

/** Starts a real server on a free port, and closes it when the test ends. */
export async function testServer(options: Partial<ServeOptions> = {}): Promise<{ api: Client; server: RunningServer }> {
  const dataDir = options.dataDir ?? temporaryDirectory();
  const server = await serve({
    port: 0,
    logger: pino({ level: 'silent' }),
    ...options,
    ...(await locationOf(dataDir)),
  });
  onTestFinished(() => server.close());
  return { api: new Client(server.url), server };
}

/** Starts a server with `start`, and also returns the routes of its app. */
export async function withRoutes<Started>(start: () => Promise<Started>): Promise<[Started, OpenAPIHono['routes']]> {
  const mount = vi.spyOn(OpenAPIHono.prototype, 'route');
  try {
    return [await start(), (mount.mock.contexts.at(-1) as OpenAPIHono).routes];
  } finally {
    mount.mockRestore();
  }
}
