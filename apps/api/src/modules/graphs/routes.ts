import { z } from 'zod';
import { textFilter } from '../../platform/http/filters.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { idParameter, pageParameters, revisionParameters } from '../../platform/http/schemas.ts';
import type { GraphService } from './service.ts';

const NO_GRAPH = { 404: 'There is no such graph.' };
const NOT_A_GRAPH = { 422: 'The document is not a graph at all; `diagnostics` say why.' };

export function graphRoutes(graphs: GraphService): Route[] {
  return [
    route({
      endpoint: 'POST /graphs',
      operationId: 'createGraph',
      needs: ['edit'],
      summary: 'Save a new graph, with errors or without',
      body: 'NewGraph',
      responses: { 201: described('Graph', 'Its first revision.') },
      problems: { ...NOT_A_GRAPH, 409: 'A graph has, or once had, the `id` given.' },
      handle: async ({ body, caller }) => {
        const saved = await graphs.create(body.document, caller, body.id);
        return Response.json(saved, { status: 201, headers: { Location: `/api/graphs/${saved.id}` } });
      },
    }),

    route({
      endpoint: 'GET /graphs',
      operationId: 'listGraphs',
      needs: ['view'],
      summary: 'List graphs, the one saved last first',
      query: pageParameters,
      responses: { 200: described('GraphPage', 'One page.') },
      handle: async ({ query }) => Response.json(await graphs.list(query)),
    }),

    route({
      endpoint: 'GET /graph-summaries',
      operationId: 'listGraphSummaries',
      needs: ['view'],
      summary: 'List graphs without their documents, the one saved last first',
      query: pageParameters.extend({
        search: textFilter.describe('Words that the name must all contain, in any case.'),
      }),
      responses: { 200: described('GraphSummaryPage', 'One page.') },
      handle: async ({ query: { search, ...page } }) => Response.json(await graphs.summaries(page, search)),
    }),

    route({
      endpoint: 'GET /graphs/{id}',
      operationId: 'getGraph',
      needs: ['view'],
      summary: 'Get the latest revision of a graph',
      params: idParameter,
      responses: { 200: described('Graph', 'The graph.') },
      problems: NO_GRAPH,
      handle: async ({ params }) => Response.json(await graphs.get(params.id)),
    }),

    route({
      endpoint: 'GET /graphs/{id}/revisions',
      operationId: 'listRevisions',
      needs: ['view'],
      summary: 'List the revisions of a graph, the latest first',
      params: idParameter,
      query: pageParameters.extend({
        edits: z.stringbool().optional().describe('Whether to say what each revision changed.'),
      }),
      responses: { 200: described('RevisionPage', 'One page.') },
      problems: NO_GRAPH,
      handle: async ({ params, query }) => Response.json(await graphs.listRevisions(params.id, query)),
    }),

    route({
      endpoint: 'GET /graphs/{id}/revisions/{revision}',
      operationId: 'getRevision',
      needs: ['view'],
      summary: 'Get any revision, also of a deleted graph',
      params: revisionParameters,
      responses: { 200: described('Graph', 'The revision.') },
      problems: { 404: 'There is no such revision.' },
      handle: async ({ params: { id, revision } }) => Response.json(await graphs.getRevision(id, revision)),
    }),

    route({
      endpoint: 'PUT /graphs/{id}',
      operationId: 'saveGraph',
      needs: ['edit'],
      summary: 'Save the next revision of a graph',
      params: idParameter,
      body: 'NewRevision',
      responses: { 200: described('Graph', 'The new revision.') },
      problems: { ...NO_GRAPH, ...NOT_A_GRAPH, 409: 'The revision given is not the latest; `revision` is.' },
      handle: async ({ params, body: { revision, document }, caller }) =>
        Response.json(await graphs.revise(params.id, revision, document, caller)),
    }),

    route({
      endpoint: 'POST /graphs/{id}/revisions/{revision}/restore',
      operationId: 'restoreRevision',
      needs: ['edit'],
      summary: 'Save an earlier revision again as the next one',
      params: revisionParameters,
      body: 'RestoreRequest',
      responses: { 200: described('Graph', 'The new revision.') },
      problems: { 404: 'There is no such graph or revision.', 409: '`latest` is not the latest; `revision` is.' },
      handle: async ({ params: { id, revision }, body: { latest }, caller }) =>
        Response.json(await graphs.restore(id, revision, latest, caller)),
    }),

    route({
      endpoint: 'DELETE /graphs/{id}',
      operationId: 'deleteGraph',
      needs: ['edit'],
      summary: 'Delete a graph; its runs and versions stay readable',
      params: idParameter,
      responses: { 204: { description: 'Deleted.' } },
      problems: {
        ...NO_GRAPH,
        403: 'It is published, and the caller may not publish.',
        409: 'A run of it is unfinished.',
      },
      handle: async ({ params, caller }) => {
        await graphs.delete(params.id, caller);
        return new Response(null, { status: 204 });
      },
    }),
  ];
}
