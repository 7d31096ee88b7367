import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Runtime } from '@interlock/runtime';
import { needs } from '../../platform/access/index.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { Problem } from '../../platform/http/problem.ts';
import { SCHEMAS } from '../../platform/http/schemas.ts';

export function trialRoutes(runtime: Runtime): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'post',
      path: '/trials',
      operationId: 'tryScenario',
      ...needs('edit'),
      summary: 'Play a scenario with the configured models and its scripted tools',
      request: { body: requestBody('TrialRequest') },
      responses: {
        200: described('Trial', 'What happened, and how it differs from what the scenario expects.'),
        ...problems({ 422: 'The graph has errors; `diagnostics` say which.' }),
      },
    },
    async (context) => {
      const { document, scenario } = await readBody(context, SCHEMAS.TrialRequest);
      const { signal } = context.req.raw;
      const outcome = await runtime.tryScenario(document, scenario, { signal }).catch((error) => {
        throw signal.aborted ? new Problem(499, 'The request was dropped.') : error;
      });
      return Response.json(outcome);
    },
  );

  return router;
}
