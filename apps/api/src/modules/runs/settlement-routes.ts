import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Runtime } from '@interlock/runtime';
import { callerOf, needs } from '../../platform/access/index.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, SCHEMAS } from '../../platform/http/schemas.ts';
import { visibleRun } from './service.ts';
import type { Settlements } from './settlements.ts';

export function settlementRoutes(runtime: Runtime, settlements: Settlements): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'post',
      path: '/runs/{id}/settlement',
      operationId: 'settleRun',
      ...needs('answer'),
      summary: 'Record what really happened in a run that ended unknown',
      request: { params: idParameter, body: requestBody('Finding') },
      responses: {
        200: described('Run', 'The run, with its settlement on disk. Its status stays `unknown`.'),
        ...problems({
          403: 'You cannot read the run.',
          404: 'There is no such run.',
          409: 'The run did not end unknown, or is already settled.',
          422: 'The outcome or the note is bad.',
        }),
      },
    },
    async (context) => {
      const finding = await readBody(context, SCHEMAS.Finding);
      const who = callerOf(context);
      const { id } = await visibleRun(runtime, context.req.valid('param').id, who);
      return Response.json(await settlements.settle(id, finding, who));
    },
  );

  return router;
}
