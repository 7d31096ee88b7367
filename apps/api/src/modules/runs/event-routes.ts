import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Runtime } from '@interlock/runtime';
import { isFinal, type RunEvent } from '@interlock/shared';
import { streamSSE } from 'hono/streaming';
import type { Logger } from 'pino';
import { z } from 'zod';
import { callerOf, needs } from '../../platform/access/index.ts';
import { createRouter, described, problems } from '../../platform/http/openapi.ts';
import { idParameter } from '../../platform/http/schemas.ts';
import { EventStream } from './event-stream.ts';
import { visibleRun } from './service.ts';

const lastEventId = z.string().regex(/^\d{0,15}$/, 'Give the id of the last event received');

export function eventRoutes(runtime: Runtime, logger: Logger): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'get',
      path: '/runs/{id}/events',
      operationId: 'followRun',
      ...needs('view', 'run'),
      summary: "Replay a run's events and follow it until it ends",
      request: { params: idParameter, headers: z.object({ 'last-event-id': lastEventId.optional() }) },
      responses: {
        200: described(
          'RunEvent',
          'Server-sent events, each with its `seq` as `id`. A `model.text` has none, and is not stored.',
          'text/event-stream',
        ),
        204: { description: 'The run has ended and the client has every event. An EventSource stops reconnecting.' },
        ...problems({ 404: 'There is no such run.' }),
      },
    },
    async (context) => {
      const { id } = context.req.valid('param');
      const after = Number(context.req.valid('header')['last-event-id'] ?? 0);
      const { status } = await visibleRun(runtime, id, callerOf(context));
      if (isFinal(status) && (await isEmpty(runtime.events(id, { after })))) return new Response(null, { status: 204 });
      // Hono answers HEAD from this route, and would leave the stream following the run with nobody to read it.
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
  );

  return router;
}

async function isEmpty(events: AsyncIterable<RunEvent>): Promise<boolean> {
  for await (const _event of events) return false;
  return true;
}
