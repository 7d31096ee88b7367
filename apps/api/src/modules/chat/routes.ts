import { z } from 'zod';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { idParameter } from '../../platform/http/schemas.ts';
import { WAIT_MS } from '../runs/service.ts';
import type { ChatService } from './service.ts';

export function chatRoutes(chat: ChatService): Route[] {
  return [
    route({
      endpoint: 'POST /graphs/{id}/conversations/{conversation}/messages',
      operationId: 'sendMessage',
      needs: ['run'],
      summary: "Take a user's message into a conversation, or with neither text nor choice only collect what was said",
      params: idParameter.extend({ conversation: z.string().max(255) }),
      query: z.object({ waitMs: z.coerce.number().int().min(0).max(WAIT_MS.max).default(WAIT_MS.default) }),
      body: 'ChatMessage',
      responses: { 200: described('ChatReply', 'The reply, once the run waits or has ended, or after `waitMs`.') },
      problems: {
        404: 'There is no such graph.',
        409: 'The run would be live although the graph is not published.',
        422: 'The message is bad, its id was used for another text, or no run can be started with it.',
      },
      handle: async ({ params, query, body, caller, arrivedAt }) => {
        const { id: graphId, conversation: name } = params;
        const address = { graphId, callerId: caller.id, name };
        const until = arrivedAt + query.waitMs;
        return Response.json(await chat.receive({ address, caller, message: body, arrivedAt, until }));
      },
    }),

    route({
      endpoint: 'GET /runs/{id}/conversation',
      operationId: 'getConversation',
      needs: ['run'],
      summary: 'Find the conversation that a run is the current one of',
      params: idParameter,
      responses: { 200: described('Conversation', 'Its graph, and the name that the channel gave it.') },
      problems: { 404: "The run is not current in any of this caller's conversations." },
      handle: async ({ params, caller }) => Response.json(await chat.ofRun(params.id, caller)),
    }),
  ];
}
