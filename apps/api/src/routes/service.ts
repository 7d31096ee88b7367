import type { OpenAPIHono } from '@hono/zod-openapi';
import { createRouter, described } from '../http/openapi.ts';

/** The routes that are about the server itself. `describe` gives its OpenAPI document. */
export function serviceRoutes(describe: () => object): OpenAPIHono {
  const router = createRouter();
  router.openapi(
    {
      method: 'get',
      path: '/health',
      operationId: 'getHealth',
      summary: 'See that the server is up',
      responses: { 200: described('Health', 'It is.') },
    },
    (context) => context.json({ status: 'ok' }, 200),
  );
  router.get('/openapi.json', () => Response.json(describe()));
  return router;
}
