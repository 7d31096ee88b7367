import type { OpenAPIHono } from '@hono/zod-openapi';
import { graphJsonSchema } from '@interlock/engine';
import { z } from 'zod';
import { callerOf } from '../access/caller.ts';
import { needs } from '../access/needs.ts';
import { createRouter, described, problems } from './openapi.ts';

/** The routes that belong to no module. `describe` returns the server's OpenAPI document. */
export function serverRoutes(describe: () => object): OpenAPIHono {
  const router = createRouter();
  router.openapi(
    {
      method: 'get',
      path: '/health',
      operationId: 'getHealth',
      ...needs('nothing'),
      summary: 'See that the server is up',
      responses: { 200: described('Health', 'It is.') },
    },
    (context) => context.json({ status: 'ok' }, 200),
  );
  router.openapi(
    {
      method: 'get',
      path: '/session',
      operationId: 'getCaller',
      ...needs('credentials'),
      summary: 'See whom the server takes you for, and your roles',
      responses: { 200: described('Caller', 'Of the kind `local` where the server has no accounts.'), ...problems() },
    },
    (context) => Response.json(callerOf(context)),
  );
  router.openapi(
    {
      method: 'get',
      path: '/graph.schema.json',
      operationId: 'getGraphSchema',
      ...needs('credentials'),
      summary: 'Get the JSON Schema of the graph format',
      responses: {
        200: { description: 'JSON Schema 2020-12.', content: { 'application/json': { schema: z.looseObject({}) } } },
        ...problems(),
      },
    },
    (context) => context.json(graphJsonSchema(), 200),
  );
  router.openapi(
    {
      method: 'get',
      path: '/openapi.json',
      operationId: 'getOpenApi',
      ...needs('credentials'),
      summary: 'Get this document',
      responses: { 200: described('Json', 'OpenAPI 3.1.'), ...problems() },
    },
    () => Response.json(describe()),
  );
  return router;
}
