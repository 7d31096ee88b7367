import type { Runtime } from '@interlock/runtime';
import type { Answer } from '@interlock/shared';
import { z } from 'zod';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { idParameter, pageParameters } from '../../platform/http/schemas.ts';
import { graphNamer } from '../graphs/names.ts';
import type { GraphStore } from '../graphs/store.ts';
import { runResponse } from '../runs/routes.ts';
import type { RunService } from '../runs/service.ts';
import type { ApprovalService } from './service.ts';

export function approvalRoutes(
  approvals: ApprovalService,
  runs: RunService,
  runtime: Runtime,
  graphStore: GraphStore,
): Route[] {
  const nameOf = graphNamer(graphStore);

  return [
    route({
      endpoint: 'GET /inbox',
      operationId: 'listInbox',
      needs: ['answer'],
      summary: 'List the open interrupts that wait for you, the earliest deadline first',
      query: pageParameters.extend({ cursor: z.string().optional() }),
      responses: { 200: described('InboxPage', 'One page.') },
      handle: async ({ query, caller }) => {
        const { items, next } = await runtime.inbox(caller, query);
        const named = items.map(async (item) => ({ ...item, graphName: await nameOf(item.run) }));
        return Response.json({ items: await Promise.all(named), next });
      },
    }),

    route({
      endpoint: 'POST /runs/{id}/interrupts/{interruptId}',
      operationId: 'answerInterrupt',
      needs: ['answer'],
      summary: 'Answer an open interrupt',
      params: idParameter.extend({ interruptId: z.string() }),
      body: 'Answer',
      responses: { 200: described('Run', 'The run, with the answer on disk.') },
      problems: {
        403: "The interrupt's `role` or `notBy` bars you, you started the run or have approved already, or it needs an identity. It stays open.",
        404: 'There is no such run or interrupt.',
        409: 'It is already answered or over.',
        422: 'The port or the value is bad. The interrupt stays open.',
      },
      handle: async ({ params: { id, interruptId }, body: { asPerson, ...answer }, caller }) => {
        const run = await approvals.answer(id, interruptId, answer as Answer, caller, asPerson);
        return runResponse(await runs.withHandle(run));
      },
    }),
  ];
}
