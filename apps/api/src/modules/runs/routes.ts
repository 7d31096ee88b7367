import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Runtime } from '@interlock/runtime';
import { z } from 'zod';
import { callerOf, needs } from '../../platform/access/index.ts';
import { readBody } from '../../platform/http/body.ts';
import { periodFilters, setAsideFilter, settledFilter, statusFilter, textFilter } from '../../platform/http/filters.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, pageParameters, SCHEMAS } from '../../platform/http/schemas.ts';
import type { Graphs } from '../graphs/service.ts';
import type { Handles } from './handles.ts';
import { visibleRun } from './service.ts';

const NO_RUN = { 404: 'There is no such run.' };

const filters = {
  graphId: textFilter,
  status: statusFilter,
  settled: settledFilter,
  setAside: setAsideFilter,
  ...periodFilters,
};

export function runRoutes(runtime: Runtime, graphs: Graphs, handles: Handles): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'post',
      path: '/graphs/{id}/runs',
      operationId: 'startRun',
      ...needs('run'),
      summary: 'Start a run of the live version, or of the draft where there is none or it is asked for',
      request: {
        params: idParameter,
        headers: z.object({ 'idempotency-key': z.string().min(1).max(255).optional() }),
        body: requestBody('NewRun'),
      },
      responses: {
        202: described('Run', 'The run, which is on disk. The same key gives the same run.'),
        ...problems({
          404: 'There is no such graph.',
          409: 'The run would not have the mode or revision asked for, or would be live although the graph is not published.',
          422: 'The input is bad, the graph has errors or tools that cannot be reached, or the key had another input or mode.',
        }),
      },
    },
    async (context) => {
      const { input = {}, mode, draft, revision, budget } = await readBody(context, SCHEMAS.NewRun);
      const { req } = context;
      const run = await graphs.startRun({
        graphId: req.valid('param').id,
        input,
        mode,
        draft,
        revision,
        budget,
        caller: callerOf(context),
        idempotencyKey: req.valid('header')['idempotency-key'],
      });
      return handles.respond(run, 202, { Location: `/api/runs/${run.id}` });
    },
  );

  router.openapi(
    {
      method: 'get',
      path: '/runs',
      operationId: 'listRuns',
      ...needs('view'),
      summary: 'List runs, newest first',
      request: { query: pageParameters.extend(filters) },
      responses: { 200: described('RunPage', 'One page.'), ...problems() },
    },
    async ({ req }) => Response.json(await runtime.list(req.valid('query'))),
  );

  router.openapi(
    {
      method: 'get',
      path: '/runs/{id}',
      operationId: 'getRun',
      ...needs('view', 'run'),
      summary: 'Get a run, with its open interrupts',
      request: { params: idParameter },
      responses: { 200: described('Run', 'The run.'), ...problems(NO_RUN) },
    },
    async (context) => handles.respond(await visibleRun(runtime, context.req.valid('param').id, callerOf(context))),
  );

  router.openapi(
    {
      method: 'post',
      path: '/runs/{id}/cancel',
      operationId: 'cancelRun',
      ...needs('run'),
      summary: 'Cancel a run: no call starts afterwards',
      request: { params: idParameter },
      responses: {
        200: described(
          'Run',
          'The run, still `running` while a write is in flight. It ends `cancelled` or, if it has made an irreversible call, `unknown` with that as its `cause`. One that had ended is unchanged.',
        ),
        ...problems(NO_RUN),
      },
    },
    async (context) => {
      const { id } = await visibleRun(runtime, context.req.valid('param').id, callerOf(context));
      return handles.respond(await runtime.cancel(id, { wait: false }));
    },
  );

  router.openapi(
    {
      method: 'post',
      path: '/runs/{id}/retry',
      operationId: 'retryRun',
      ...needs('run'),
      summary: 'Let a run that is set aside go on',
      request: { params: idParameter },
      responses: { 200: described('Run', 'The run.'), ...problems({ ...NO_RUN, 409: 'The run is not set aside.' }) },
    },
    async (context) => {
      const { id } = await visibleRun(runtime, context.req.valid('param').id, callerOf(context));
      return handles.respond(await runtime.retry(id));
    },
  );

  return router;
}
