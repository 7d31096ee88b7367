import type { OpenAPIHono } from '@hono/zod-openapi';
import { z } from 'zod';
import { callerOf } from '../../platform/access/caller.ts';
import { needs } from '../../platform/access/needs.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, SCHEMAS } from '../../platform/http/schemas.ts';
import { WAIT_MS } from '../runs/service.ts';
import type { ChatService } from './service.ts';

export function chatRoutes(chat: ChatService): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'post',
      path: '/graphs/{id}/conversations/{conversation}/messages',
      operationId: 'sendMessage',
      ...needs('run'),
      summary: "Take a user's message into a conversation, or with neither text nor choice only collect what was said",
      request: {
        params: idParameter.extend({ conversation: z.string().max(255) }),
        query: z.object({ waitMs: z.coerce.number().int().min(0).max(WAIT_MS.max).default(WAIT_MS.default) }),
        body: requestBody('ChatMessage'),
      },
      responses: {
        200: described('ChatReply', 'The reply, once the run waits or has ended, or after `waitMs`.'),
        ...problems({
          404: 'There is no such graph.',
          409: 'The run would be live although the graph is not published.',
          422: 'The message is bad, its id was used for another text, or no run can be started with it.',
        }),
      },
    },
    async (context) => {
      const arrivedAt = Date.now();
      const message = await readBody(context, SCHEMAS.ChatMessage);
      const { id: graphId, conversation: name } = context.req.valid('param');
      const caller = callerOf(context);
      const address = { graphId, callerId: caller.id, name };
      const until = arrivedAt + context.req.valid('query').waitMs;
      return Response.json(await chat.receive({ address, caller, message, arrivedAt, until }));
    },
  );

  router.openapi(
    {
      method: 'get',
      path: '/runs/{id}/conversation',
      operationId: 'getConversation',
      ...needs('run'),
      summary: 'Find the conversation that a run is the current one of',
      request: { params: idParameter },
      responses: {
        200: described('Conversation', 'Its graph, and the name that the channel gave it.'),
        ...problems({ 404: "The run is not current in any of this caller's conversations." }),
      },
    },
    async (context) => Response.json(await chat.ofRun(context.req.valid('param').id, callerOf(context))),
  );

  return router;
}
