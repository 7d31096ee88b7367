import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Prover } from '@interlock/prover';
import type { Runtime } from '@interlock/runtime';
import { needs } from '../../platform/access/needs.ts';
import { abortable } from '../../platform/http/abortable.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { SCHEMAS } from '../../platform/http/schemas.ts';
import { checkDocument, refuseErrors } from './service.ts';

const HAS_ERRORS = { 422: 'A graph has errors; `diagnostics` say which.' };

/** The routes that examine a document without saving it. */
export function checkRoutes(prover: Prover, runtime: Runtime): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'post',
      path: '/check',
      operationId: 'checkDocument',
      ...needs('view'),
      summary: 'Check a document and prove its rules, without saving it',
      request: { body: requestBody('CheckRequest') },
      responses: { 200: described('CheckReport', 'The report, also where there are errors.'), ...problems() },
    },
    async (context) => {
      const { document, allowUnknown } = await readBody(context, SCHEMAS.CheckRequest);
      return Response.json(
        await abortable(context, (signal) => checkDocument(prover, document, { allowUnknown, signal })),
      );
    },
  );

  router.openapi(
    {
      method: 'post',
      path: '/cover',
      operationId: 'coverDocument',
      ...needs('edit'),
      summary: 'Generate scenarios that take every port',
      request: { body: requestBody('WithDocument') },
      responses: { 200: described('CoverReport', 'The scenarios.'), ...problems(HAS_ERRORS) },
    },
    async (context) => {
      const { document } = await readBody(context, SCHEMAS.WithDocument);
      refuseErrors(document, 'The graph');
      return Response.json(await abortable(context, (signal) => prover.cover(document, { signal })));
    },
  );

  router.openapi(
    {
      method: 'post',
      path: '/diff',
      operationId: 'diffDocuments',
      ...needs('view'),
      summary: 'List the edits between two graphs, and runs on which they differ',
      request: { body: requestBody('DiffRequest') },
      responses: { 200: described('DiffReport', 'The edits and the examples.'), ...problems(HAS_ERRORS) },
    },
    async (context) => {
      const { old, new: present } = await readBody(context, SCHEMAS.DiffRequest);
      refuseErrors(old, 'The old graph');
      refuseErrors(present, 'The new graph');
      return Response.json(await abortable(context, (signal) => prover.diff(old, present, { signal })));
    },
  );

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
      return Response.json(await abortable(context, (signal) => runtime.tryScenario(document, scenario, { signal })));
    },
  );

  return router;
}
