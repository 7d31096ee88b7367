import type { OpenAPIHono } from '@hono/zod-openapi';
import { checkDocument } from '../check.ts';
import { readBody } from '../http/body.ts';
import { createRouter, described, problems, requestBody } from '../http/openapi.ts';
import { SCHEMAS } from '../http/schemas.ts';

export function checkRoutes(): OpenAPIHono {
  const router = createRouter();
  router.openapi(
    {
      method: 'post',
      path: '/check',
      operationId: 'checkDocument',
      summary: 'Check a document without saving it',
      request: { body: requestBody('WithDocument') },
      responses: { 200: described('CheckReport', 'The report, also where there are errors.'), ...problems() },
    },
    async (context) => Response.json(checkDocument((await readBody(context, SCHEMAS.WithDocument)).document)),
  );
  return router;
}
