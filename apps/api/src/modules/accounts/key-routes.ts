import type { OpenAPIHono } from '@hono/zod-openapi';
import { callerOf, needs } from '../../platform/access/index.ts';
import { readBody } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import { idParameter, SCHEMAS } from '../../platform/http/schemas.ts';
import type { Keys } from './keys.ts';

export function keyRoutes(keys: Keys): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'get',
      path: '/keys',
      operationId: 'listKeys',
      ...needs('admin'),
      summary: 'List the API keys of services',
      responses: {
        200: described('ApiKeys', 'All of them, newest first, without the keys themselves.'),
        ...problems(),
      },
    },
    async () => Response.json({ items: await keys.list() }),
  );

  router.openapi(
    {
      method: 'post',
      path: '/keys',
      operationId: 'makeKey',
      ...needs('admin'),
      summary: 'Make an API key for a service',
      request: { body: requestBody('NewKey') },
      responses: { 201: described('IssuedKey', 'The key, which is never shown again.'), ...problems() },
    },
    async (context) => {
      const key = await readBody(context, SCHEMAS.NewKey);
      return Response.json(await keys.issue(key, callerOf(context)), { status: 201 });
    },
  );

  router.openapi(
    {
      method: 'delete',
      path: '/keys/{id}',
      operationId: 'revokeKey',
      ...needs('admin'),
      summary: 'Revoke an API key for good',
      request: { params: idParameter },
      responses: { 204: { description: 'Revoked.' }, ...problems({ 404: 'There is no such key.' }) },
    },
    async (context) => {
      await keys.revoke(context.req.valid('param').id, callerOf(context));
      return new Response(null, { status: 204 });
    },
  );

  return router;
}
