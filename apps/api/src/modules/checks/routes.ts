import type { Prover } from '@interlock/prover';
import type { Runtime } from '@interlock/runtime';
import { abortable } from '../../platform/http/abortable.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { checkDocument, refuseErrors } from './service.ts';

const HAS_ERRORS = { 422: 'A graph has errors; `diagnostics` say which.' };

/** The routes that examine a document without saving it. */
export function checkRoutes(prover: Prover, runtime: Runtime): Route[] {
  return [
    route({
      endpoint: 'POST /check',
      operationId: 'checkDocument',
      needs: ['view'],
      summary: 'Check a document and prove its rules, without saving it',
      body: 'CheckRequest',
      responses: { 200: described('CheckReport', 'The report, also where there are errors.') },
      handle: async ({ body: { document, allowUnknown }, context }) =>
        Response.json(await abortable(context, (signal) => checkDocument(prover, document, { allowUnknown, signal }))),
    }),

    route({
      endpoint: 'POST /cover',
      operationId: 'coverDocument',
      needs: ['edit'],
      summary: 'Generate scenarios that take every port',
      body: 'WithDocument',
      responses: { 200: described('CoverReport', 'The scenarios.') },
      problems: HAS_ERRORS,
      handle: async ({ body: { document }, context }) => {
        refuseErrors(document, 'The graph');
        return Response.json(await abortable(context, (signal) => prover.cover(document, { signal })));
      },
    }),

    route({
      endpoint: 'POST /diff',
      operationId: 'diffDocuments',
      needs: ['view'],
      summary: 'List the edits between two graphs, and runs on which they differ',
      body: 'DiffRequest',
      responses: { 200: described('DiffReport', 'The edits and the examples.') },
      problems: HAS_ERRORS,
      handle: async ({ body: { old, new: present }, context }) => {
        refuseErrors(old, 'The old graph');
        refuseErrors(present, 'The new graph');
        return Response.json(await abortable(context, (signal) => prover.diff(old, present, { signal })));
      },
    }),

    route({
      endpoint: 'POST /trials',
      operationId: 'tryScenario',
      needs: ['edit'],
      summary: 'Play a scenario with the configured models and its scripted tools',
      body: 'TrialRequest',
      responses: { 200: described('Trial', 'What happened, and how it differs from what the scenario expects.') },
      problems: { 422: 'The graph has errors; `diagnostics` say which.' },
      handle: async ({ body: { document, scenario }, context }) =>
        Response.json(await abortable(context, (signal) => runtime.tryScenario(document, scenario, { signal }))),
    }),
  ];
}
