import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from '@interlock/runtime';
import { type Caller, can, type StreamMessage } from '@interlock/shared';
import { streamSSE } from 'hono/streaming';
import type { Logger } from 'pino';
import { z } from 'zod';
import { DomainError } from '../../platform/errors.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { EventStream, KEEP_ALIVE_MS } from './event-stream.ts';
import type { RunService } from './service.ts';

/** Activity is reported at most this often. */
const ACTIVITY_MS = 500;
/** A process does not hear what other processes do, so where there may be some it reports activity this often. */
const ELSEWHERE_MS = 3000;

const query = z.object({
  runs: z
    .string()
    .regex(/^[^,]+:\d{1,15}(,[^,]+:\d{1,15}){0,199}$/, 'Give up to 200 runs, as in "ID:0,ID:12"')
    .optional()
    .describe('The runs to follow, each as its id, a colon and the last `seq` received, separated by commas.'),
  activity: z.enum(['true', 'false']).optional().describe('Also says when any run has moved. It needs `view`.'),
});

type Write = (message: string) => Promise<unknown>;

const frame = (message: StreamMessage): string => `data: ${JSON.stringify(message)}\n\n`;

/** The route that follows several runs over one connection, since a browser opens only six to a server. */
export function sharedStreamRoute(runs: RunService, runtime: Runtime, hasPeers: boolean, logger: Logger): Route {
  async function follow(entry: string, caller: Caller, write: Write, signal: AbortSignal): Promise<void> {
    const colon = entry.lastIndexOf(':');
    const [runId, after] = [entry.slice(0, colon), Number(entry.slice(colon + 1))];
    try {
      await runs.get(runId, caller);
    } catch (error) {
      if (!(error instanceof DomainError)) throw error;
      await write(frame({ type: 'refused', runId, detail: error.message }));
      return;
    }
    const stream = new EventStream(runtime, runId, write, (event) =>
      frame({ type: 'event', runId, event } as StreamMessage),
    );
    await stream.send(runtime.events(runId, { after, signal }));
  }

  async function reportActivity(write: Write, signal: AbortSignal): Promise<void> {
    // The first report stands for whatever happened while the client was not connected.
    let hasMoved = true;
    const unsubscribe = runtime.subscribe(() => {
      hasMoved = true;
    });
    for (let quietMs = 0; !signal.aborted; quietMs += ACTIVITY_MS) {
      const isNews = hasMoved || (hasPeers && quietMs >= ELSEWHERE_MS);
      if (isNews || quietMs >= KEEP_ALIVE_MS) {
        [hasMoved, quietMs] = [false, 0];
        await write(isNews ? frame({ type: 'activity' }) : ': keep-alive\n\n');
      }
      await sleep(ACTIVITY_MS, undefined, { ref: false });
    }
    unsubscribe();
  }

  return route({
    endpoint: 'GET /events',
    operationId: 'followRuns',
    needs: ['view', 'run'],
    summary: 'Follow several runs over one connection',
    query,
    responses: { 200: described('StreamMessage', 'Server-sent events, without ids.', 'text/event-stream') },
    handle: ({ query, caller, context }) => {
      // Hono routes HEAD here too, and would leave a stream following the runs with no reader.
      if (context.req.raw.method === 'HEAD')
        return new Response(null, { headers: { 'Content-Type': 'text/event-stream' } });

      context.header('X-Accel-Buffering', 'no');
      return streamSSE(context, async (stream) => {
        const over = new AbortController();
        stream.onAbort(() => over.abort());
        const write: Write = (message) => stream.write(message);
        // Each follower has a signal of its own, since Node warns of a leak when one signal has many listeners.
        const signal = (): AbortSignal => AbortSignal.any([over.signal, context.req.raw.signal]);
        try {
          await Promise.all([
            // Some browsers and proxies do not report a stream as open until it has sent something.
            write(': open\n\n'),
            query.activity === 'true' && can(caller, 'view') && reportActivity(write, signal()),
            ...(query.runs?.split(',') ?? []).map((entry) => follow(entry, caller, write, signal())),
          ]);
        } catch (error) {
          // The stream closes, so the client reconnects and loses nothing.
          logger.error({ err: error }, 'An event stream broke off');
        }
        over.abort();
      });
    },
  });
}
