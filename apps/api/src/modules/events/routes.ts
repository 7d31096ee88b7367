import type { Config, Runtime } from '@interlock/runtime';
import type { Caller, IncomingEvent } from '@interlock/shared';
import { z } from 'zod';
import { DomainError } from '../../platform/errors.ts';
import { limitBody, readBody } from '../../platform/http/body.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { eventOf } from './mapping.ts';
import { verify } from './signatures.ts';

/** Anyone can post to a webhook's address, so it takes far less than the other routes. */
const WEBHOOK_BYTES = 2 ** 20;
const STORED = { 202: described('EventReceipt', 'The event is on disk, whether or not a run waits for it yet.') };

export function eventRoutes(runtime: Runtime, sources: Config['eventSources'] = {}): Route[] {
  /** The route has checked that the sender may send this event. */
  const send = async (event: IncomingEvent, sender: Omit<Caller, 'roles'>): Promise<Response> =>
    Response.json(await runtime.send(event, { by: { ...sender, roles: ['signal'] } }), { status: 202 });

  return [
    route({
      endpoint: 'POST /events',
      operationId: 'sendEvent',
      needs: ['signal'],
      summary: 'Send an event to the receive node that waits for it, now or later',
      body: 'IncomingEvent',
      responses: STORED,
      problems: { 422: 'The name, key or id is bad, or the value is too large.' },
      handle: ({ body, caller }) => send(body, caller),
    }),

    route({
      endpoint: 'POST /sandbox/events',
      operationId: 'sendSandboxEvent',
      needs: ['run'],
      summary: 'Send an event that only sandbox runs can take',
      body: 'SandboxEvent',
      responses: STORED,
      problems: { 422: 'The name, key or id is bad, or the value is too large.' },
      handle: ({ body, caller }) => send({ ...body, mode: 'sandbox' }, caller),
    }),

    route({
      endpoint: 'POST /webhooks/{source}',
      operationId: 'receiveWebhook',
      needs: ['nothing'],
      summary: "Take a provider's signed webhook, which the configuration maps to an event",
      middleware: limitBody(WEBHOOK_BYTES, "A webhook's body may be 1 MB at most."),
      params: z.object({ source: z.string() }),
      body: 'WebhookBody',
      readsOwnBody: true,
      responses: { ...STORED, 204: { description: 'No mapping applies to this body, so it is ignored.' } },
      problems: {
        401: 'The signature is missing, wrong or too old.',
        404: 'The configuration has no such event source.',
        422: 'The body lacks what its mapping reads.',
      },
      handle: async ({ params: { source: name }, context }) => {
        const source = Object.hasOwn(sources, name) ? sources[name] : undefined;
        if (!source) throw new DomainError('not-found', 'The configuration has no event source of this name.');
        const messageId = verify(source, context.req.raw.headers, new Uint8Array(await context.req.arrayBuffer()));
        const event = eventOf(source, await readBody(context, z.unknown()), messageId);
        if (!event) return new Response(null, { status: 204 });
        return send(event, { id: `webhook:${name}`, name, kind: 'service' });
      },
    }),
  ];
}
