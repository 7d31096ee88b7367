import type { Runtime } from '@interlock/runtime';
import { type HandledRun, isFinal, quotaQuerySchema, type RunEvent, type RunView } from '@interlock/shared';
import { streamSSE } from 'hono/streaming';
import type { Logger } from 'pino';
import { z } from 'zod';
import { periodFilters, setAsideFilter, settledFilter, statusFilter, textFilter } from '../../platform/http/filters.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { idempotencyKeySchema, idParameter, pageParameters } from '../../platform/http/schemas.ts';
import { EventStream } from './event-stream.ts';
import type { RunService } from './service.ts';
import type { SettlementService } from './settlements.ts';
import { trafficOf } from './traffic.ts';

const NO_RUN = { 404: 'There is no such run.' };

const filters = {
  graphId: textFilter,
  status: statusFilter,
  settled: settledFilter,
  setAside: setAsideFilter,
  value: textFilter.describe("Only the runs with this value in their input, or in a write's arguments, key or result."),
  ...periodFilters,
};

const trafficQuery = z.object({
  status: statusFilter,
  settled: settledFilter,
  ...periodFilters,
  limit: z.coerce.number().int().min(1).max(1000).default(200).describe('How many of the newest runs to count.'),
});

const quotasQuery = quotaQuerySchema.extend({
  draft: z.stringbool().optional().describe('Gives the quotas of the draft although a version is live.'),
  limit: z.coerce.number().int().min(1).max(1000).optional().describe('How many counts are listed for each quota.'),
});

const lastEventId = z.string().regex(/^\d{0,15}$/, 'Give the id of the last event received');

export function runRoutes(runs: RunService, settlements: SettlementService, runtime: Runtime, logger: Logger): Route[] {
  const respond = async (run: Promise<RunView>): Promise<Response> => runResponse(await runs.withHandle(await run));

  return [
    route({
      endpoint: 'POST /graphs/{id}/runs',
      operationId: 'startRun',
      needs: ['run'],
      summary: 'Start a run of the live version, or of the draft where there is none or it is asked for',
      params: idParameter,
      headers: z.object({ 'idempotency-key': idempotencyKeySchema.optional() }),
      body: 'NewRun',
      responses: { 202: described('Run', 'The run, which is on disk. The same key gives the same run.') },
      problems: {
        404: 'There is no such graph.',
        409: 'The run would not have the mode or revision asked for, or would be live although the graph is not published.',
        422: 'The input is bad, the graph has errors or tools that cannot be reached, or the key had another input, mode or `onBehalfOf`.',
      },
      handle: async ({ params, headers, body, caller }) => {
        const idempotencyKey = headers['idempotency-key'];
        const run = await runs.start({ input: {}, ...body, graphId: params.id, caller, idempotencyKey });
        return runResponse(await runs.withHandle(run), 202, { Location: `/api/runs/${run.id}` });
      },
    }),

    route({
      endpoint: 'GET /graphs/{id}/quotas',
      operationId: 'getQuotas',
      needs: ['view'],
      summary: 'See what is left of each quota with a window, for a run that started now',
      params: idParameter,
      query: quotasQuery,
      responses: { 200: described('QuotaUsages', 'The quotas.') },
      problems: { 404: 'There is no such graph.', 422: 'The graph has errors, or tools that cannot be reached.' },
      handle: async ({ params, query, caller }) =>
        Response.json({ items: await runs.quotas(params.id, caller, query) }),
    }),

    route({
      endpoint: 'GET /runs',
      operationId: 'listRuns',
      needs: ['view'],
      summary: 'List runs, newest first',
      query: pageParameters.extend(filters),
      responses: { 200: described('RunPage', 'One page.') },
      handle: async ({ query }) => Response.json(await runtime.list(query)),
    }),

    route({
      endpoint: 'GET /runs/{id}',
      operationId: 'getRun',
      needs: ['view', 'run'],
      summary: 'Get a run, with its open interrupts',
      params: idParameter,
      responses: { 200: described('Run', 'The run.') },
      problems: NO_RUN,
      handle: ({ params, caller }) => respond(runs.get(params.id, caller)),
    }),

    route({
      endpoint: 'POST /runs/{id}/cancel',
      operationId: 'cancelRun',
      needs: ['run'],
      summary: 'Cancel a run: no call starts afterwards',
      params: idParameter,
      responses: {
        200: described(
          'Run',
          'The run, still `running` while a write is in flight. It ends `cancelled` or, if it has made an irreversible call, `unknown` with that as its `cause`. One that had ended is unchanged.',
        ),
      },
      problems: NO_RUN,
      handle: ({ params, caller }) => respond(runs.cancel(params.id, caller)),
    }),

    route({
      endpoint: 'POST /runs/{id}/skip-delay',
      operationId: 'skipDelay',
      needs: ['run'],
      summary: "Move a sandbox run's clock to the end of a delay",
      params: idParameter,
      body: 'DelayToSkip',
      responses: { 200: described('Run', 'The run, which has left the delay.') },
      problems: { 403: 'The run is live.', ...NO_RUN, 409: 'The run is not in that delay.' },
      handle: ({ params, body, caller }) => respond(runs.skipDelay(params.id, body.delay, caller)),
    }),

    route({
      endpoint: 'POST /runs/{id}/retry',
      operationId: 'retryRun',
      needs: ['run'],
      summary: 'Let a run that is set aside go on',
      params: idParameter,
      responses: { 200: described('Run', 'The run.') },
      problems: { ...NO_RUN, 409: 'The run is not set aside.' },
      handle: ({ params, caller }) => respond(runs.retry(params.id, caller)),
    }),

    route({
      endpoint: 'POST /runs/{id}/settlement',
      operationId: 'settleRun',
      needs: ['answer'],
      summary: 'Record what really happened in a run that ended unknown',
      params: idParameter,
      body: 'Finding',
      responses: { 200: described('Run', 'The run, with its settlement on disk. Its status stays `unknown`.') },
      problems: {
        403: 'You cannot read the run.',
        ...NO_RUN,
        409: 'The run did not end unknown, or is already settled.',
        422: 'The outcome or the note is bad.',
      },
      handle: async ({ params, body, caller }) => {
        const { id } = await runs.get(params.id, caller);
        return Response.json(await settlements.settle(id, body, caller));
      },
    }),

    route({
      endpoint: 'GET /runs/{id}/events',
      operationId: 'followRun',
      needs: ['view', 'run'],
      summary: "Replay a run's events and follow it until it ends",
      params: idParameter,
      headers: z.object({ 'last-event-id': lastEventId.optional() }),
      responses: {
        200: described(
          'RunEvent',
          'Server-sent events, each with its `seq` as `id`. A `model.text` has none, and is not stored.',
          'text/event-stream',
        ),
        204: { description: 'The run has ended and the client has every event. An EventSource stops reconnecting.' },
      },
      problems: NO_RUN,
      handle: async ({ params: { id }, headers, caller, context }) => {
        const after = Number(headers['last-event-id'] ?? 0);
        const { status } = await runs.get(id, caller);
        if (isFinal(status) && (await isEmpty(runtime.events(id, { after }))))
          return new Response(null, { status: 204 });
        // Hono routes HEAD here too, and would leave a stream following the run with no reader.
        if (context.req.raw.method === 'HEAD')
          return new Response(null, { headers: { 'Content-Type': 'text/event-stream' } });

        context.header('X-Accel-Buffering', 'no');
        return streamSSE(context, async (stream) => {
          const gone = new AbortController();
          stream.onAbort(() => gone.abort());
          const signal = AbortSignal.any([gone.signal, context.req.raw.signal]);
          try {
            await new EventStream(runtime, id, (message) => stream.write(message)).send(
              runtime.events(id, { after, signal }),
            );
          } catch (error) {
            // The stream closes without `run.ended`, so the client reconnects and loses nothing.
            logger.error({ err: error, runId: id }, 'An event stream broke off');
          }
        });
      },
    }),

    route({
      endpoint: 'GET /graphs/{id}/traffic',
      operationId: 'getTraffic',
      needs: ['view'],
      summary: 'Count how often the newest runs of a graph took each edge, and where their time went',
      params: idParameter,
      query: trafficQuery,
      responses: { 200: described('Traffic', 'The sums.') },
      handle: async ({ params, query, context }) =>
        Response.json(await trafficOf(runtime, { graphId: params.id, ...query }, context.req.raw.signal)),
    }),
  ];
}

/** Responds with a run and its handle. The handle's poll interval is also sent as `Retry-After`. */
export function runResponse(run: HandledRun, status = 200, headers: Record<string, string> = {}): Response {
  const { pollMs } = run.handle;
  const retryAfter = pollMs === undefined ? undefined : { 'Retry-After': String(Math.ceil(pollMs / 1000)) };
  return Response.json(run, { status, headers: { ...headers, ...retryAfter } });
}

async function isEmpty(events: AsyncIterable<RunEvent>): Promise<boolean> {
  for await (const _event of events) return false;
  return true;
}
