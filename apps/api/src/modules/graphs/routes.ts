import type { OpenAPIHono } from '@hono/zod-openapi';
import { callerOf } from '../../platform/access/caller.ts';
import { needs } from '../../platform/access/needs.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, pageParameters, revisionParameters, SCHEMAS } from '../../platform/http/schemas.ts';
import type { GraphService } from './service.ts';

const NO_GRAPH = { 404: 'There is no such graph.' };
const NOT_A_GRAPH = { 422: 'The document is not a graph at all; `diagnostics` say why.' };

export function graphRoutes(graphs: GraphService): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'post',
      path: '/graphs',
      operationId: 'createGraph',
      ...needs('edit'),
      summary: 'Save a new graph, with errors or without',
      request: { body: requestBody('WithDocument') },
      responses: { 201: described('Graph', 'Its first revision.'), ...problems(NOT_A_GRAPH) },
    },
    async (context) => {
      const saved = await graphs.create((await readBody(context, SCHEMAS.WithDocument)).document, callerOf(context));
      return Response.json(saved, { status: 201, headers: { Location: `/api/graphs/${saved.id}` } });
    },
  );

  router.openapi(
    {
      method: 'get',
      path: '/graphs',
      operationId: 'listGraphs',
      ...needs('view'),
      summary: 'List graphs, the one saved last first',
      request: { query: pageParameters },
      responses: { 200: described('GraphPage', 'One page.'), ...problems() },
    },
    async ({ req }) => Response.json(await graphs.list(req.valid('query'))),
  );

  router.openapi(
    {
      method: 'get',
      path: '/graphs/{id}',
      operationId: 'getGraph',
      ...needs('view'),
      summary: 'Get the latest revision of a graph',
      request: { params: idParameter },
      responses: { 200: described('Graph', 'The graph.'), ...problems(NO_GRAPH) },
    },
    async ({ req }) => Response.json(await graphs.get(req.valid('param').id)),
  );

  router.openapi(
    {
      method: 'get',
      path: '/graphs/{id}/revisions',
      operationId: 'listRevisions',
      ...needs('view'),
      summary: 'List the revisions of a graph, the latest first',
      request: { params: idParameter, query: pageParameters },
      responses: { 200: described('RevisionPage', 'One page.'), ...problems(NO_GRAPH) },
    },
    async ({ req }) => Response.json(await graphs.listRevisions(req.valid('param').id, req.valid('query'))),
  );

  router.openapi(
    {
      method: 'get',
      path: '/graphs/{id}/revisions/{revision}',
      operationId: 'getRevision',
      ...needs('view'),
      summary: 'Get any revision, also of a deleted graph',
      request: { params: revisionParameters },
      responses: { 200: described('Graph', 'The revision.'), ...problems({ 404: 'There is no such revision.' }) },
    },
    async ({ req }) => {
      const { id, revision } = req.valid('param');
      return Response.json(await graphs.getRevision(id, revision));
    },
  );

  router.openapi(
    {
      method: 'put',
      path: '/graphs/{id}',
      operationId: 'saveGraph',
      ...needs('edit'),
      summary: 'Save the next revision of a graph',
      request: { params: idParameter, body: requestBody('NewRevision') },
      responses: {
        200: described('Graph', 'The new revision.'),
        ...problems({ ...NO_GRAPH, ...NOT_A_GRAPH, 409: 'The revision given is not the latest; `revision` is.' }),
      },
    },
    async (context) => {
      const { revision, document } = await readBody(context, SCHEMAS.NewRevision);
      return Response.json(await graphs.revise(context.req.valid('param').id, revision, document, callerOf(context)));
    },
  );

  router.openapi(
    {
      method: 'post',
      path: '/graphs/{id}/revisions/{revision}/restore',
      operationId: 'restoreRevision',
      ...needs('edit'),
      summary: 'Save an earlier revision again as the next one',
      request: { params: revisionParameters, body: requestBody('RestoreRequest') },
      responses: {
        200: described('Graph', 'The new revision.'),
        ...problems({ 404: 'There is no such graph or revision.', 409: '`latest` is not the latest; `revision` is.' }),
      },
    },
    async (context) => {
      const { latest } = await readBody(context, SCHEMAS.RestoreRequest);
      const { id, revision } = context.req.valid('param');
      return Response.json(await graphs.restore(id, revision, latest, callerOf(context)));
    },
  );

  router.openapi(
    {
      method: 'delete',
      path: '/graphs/{id}',
      operationId: 'deleteGraph',
      ...needs('edit'),
      summary: 'Delete a graph; its runs and versions stay readable',
      request: { params: idParameter },
      responses: {
        204: { description: 'Deleted.' },
        ...problems({
          ...NO_GRAPH,
          403: 'It is published, and the caller may not publish.',
          409: 'A run of it is unfinished.',
        }),
      },
    },
    async (context) => {
      await graphs.delete(context.req.valid('param').id, callerOf(context));
      return new Response(null, { status: 204 });
    },
  );

  return router;
}
