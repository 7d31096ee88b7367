import type { OpenAPIHono } from '@hono/zod-openapi';
import { compile } from '@interlock/engine';
import type { Prover } from '@interlock/prover';
import { needs } from '../../platform/access/index.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { Problem } from '../../platform/http/problem.ts';
import { SCHEMAS } from '../../platform/http/schemas.ts';
import { solved } from '../../platform/http/solved.ts';
import { checkDocument } from './service.ts';

function refuseErrors(document: unknown, what: string): void {
  const { plan, diagnostics } = compile(document);
  const first = diagnostics.find(({ severity }) => severity === 'error');
  if (!plan) throw new Problem(422, `${what} has errors, so it has no runs. ${first?.message}`, { diagnostics });
}

const HAS_ERRORS = { 422: 'A graph has errors; `diagnostics` say which.' };

/** The routes that take a solver. None of them saves anything. */
export function checkRoutes(prover: Prover): OpenAPIHono {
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
        await solved(context, (signal) => checkDocument(prover, document, { allowUnknown, signal })),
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
      return Response.json(await solved(context, (signal) => prover.cover(document, { signal })));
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
      return Response.json(await solved(context, (signal) => prover.diff(old, present, { signal })));
    },
  );

  return router;
}
