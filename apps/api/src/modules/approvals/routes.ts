import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Runtime } from '@interlock/runtime';
import type { Answer } from '@interlock/shared';
import { z } from 'zod';
import { callerOf } from '../../platform/access/caller.ts';
import { needs } from '../../platform/access/needs.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, pageParameters, SCHEMAS } from '../../platform/http/schemas.ts';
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
): OpenAPIHono {
  const router = createRouter();
  const nameOf = graphNamer(graphStore);

  router.openapi(
    {
      method: 'get',
      path: '/inbox',
      operationId: 'listInbox',
      ...needs('answer'),
      summary: 'List the open interrupts that wait for you, the earliest deadline first',
      request: { query: pageParameters.extend({ cursor: z.string().optional() }) },
      responses: { 200: described('InboxPage', 'One page.'), ...problems() },
    },
    async (context) => {
      const { items, next } = await runtime.inbox(callerOf(context), context.req.valid('query'));
      const named = items.map(async (item) => ({ ...item, graphName: await nameOf(item.run) }));
      return Response.json({ items: await Promise.all(named), next });
    },
  );

  router.openapi(
    {
      method: 'post',
      path: '/runs/{id}/interrupts/{interruptId}',
      operationId: 'answerInterrupt',
      ...needs('answer'),
      summary: 'Answer an open interrupt',
      request: { params: idParameter.extend({ interruptId: z.string() }), body: requestBody('Answer') },
      responses: {
        200: described('Run', 'The run, with the answer on disk.'),
        ...problems({
          403: "The interrupt's `role` or `notBy` bars you, or you started the run. It stays open.",
          404: 'There is no such run or interrupt.',
          409: 'It is already answered or over.',
          422: 'The port or the value is bad. The interrupt stays open.',
        }),
      },
    },
    async (context) => {
      const answer = (await readBody(context, SCHEMAS.Answer)) as Answer;
      const { id, interruptId } = context.req.valid('param');
      return runResponse(await runs.withHandle(await approvals.answer(id, interruptId, answer, callerOf(context))));
    },
  );

  return router;
}
