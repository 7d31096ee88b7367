import { graphJsonSchema } from '@interlock/engine';
import { z } from 'zod';
import { described } from './openapi.ts';
import { type Route, route } from './route.ts';

/** The routes that belong to no module. `describe` returns the server's OpenAPI document. */
export function serverRoutes(describe: () => object): Route[] {
  return [
    route({
      endpoint: 'GET /health',
      operationId: 'getHealth',
      needs: ['nothing'],
      summary: 'See that the server is up',
      responses: { 200: described('Health', 'It is.') },
      problems: false,
      handle: () => Response.json({ status: 'ok' }),
    }),
    route({
      endpoint: 'GET /session',
      operationId: 'getCaller',
      needs: ['credentials'],
      summary: 'See whom the server takes you for, and your roles',
      responses: { 200: described('Caller', 'Of the kind `local` where the server has no accounts.') },
      handle: ({ caller }) => Response.json(caller),
    }),
    route({
      endpoint: 'GET /graph.schema.json',
      operationId: 'getGraphSchema',
      needs: ['credentials'],
      summary: 'Get the JSON Schema of the graph format',
      responses: {
        200: { description: 'JSON Schema 2020-12.', content: { 'application/json': { schema: z.looseObject({}) } } },
      },
      handle: () => Response.json(graphJsonSchema()),
    }),
    route({
      endpoint: 'GET /openapi.json',
      operationId: 'getOpenApi',
      needs: ['credentials'],
      summary: 'Get this document',
      responses: { 200: described('Json', 'OpenAPI 3.1.') },
      handle: () => Response.json(describe()),
    }),
  ];
}
