import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Backends } from '@interlock/runtime';
import { z } from 'zod';
import { needs } from '../../platform/access/needs.ts';
import { createRouter, described, problems } from '../../platform/http/openapi.ts';

const request = { params: z.object({ name: z.string() }) };
const NOT_CONFIGURED = { 404: 'Nothing of that name is configured.' };
const probed = { 200: described('Probe', 'Whether it answers, and if not why.'), ...problems(NOT_CONFIGURED) };

/** These routes reach only what the operator has configured. A request cannot supply a host or a command. */
export function connectionRoutes(backends: Backends): OpenAPIHono {
  const router = createRouter();

  router.openapi(
    {
      method: 'get',
      path: '/config',
      operationId: 'getConfig',
      ...needs('view'),
      summary: 'List the connections and models that are configured',
      responses: { 200: described('Config', 'Their names, with no host or credential.'), ...problems() },
    },
    () => Response.json(backends.list()),
  );

  router.openapi(
    {
      method: 'post',
      path: '/connections/{name}/probe',
      operationId: 'probeConnection',
      ...needs('edit'),
      summary: 'See whether a connection answers',
      request,
      responses: probed,
    },
    async ({ req }) => Response.json(await backends.probeConnection(req.valid('param').name)),
  );

  router.openapi(
    {
      method: 'get',
      path: '/connections/{name}/tools',
      operationId: 'listConnectionTools',
      ...needs('edit'),
      summary: 'List the tools that an MCP server or a search offers',
      request,
      responses: {
        200: described('OfferedTools', 'All of them.'),
        ...problems({ ...NOT_CONFIGURED, 502: 'The connection does not answer.' }),
      },
    },
    async ({ req }) => Response.json({ items: await backends.tools(req.valid('param').name) }),
  );

  router.openapi(
    {
      method: 'post',
      path: '/models/{name}/probe',
      operationId: 'probeModel',
      ...needs('edit'),
      summary: 'See whether a model answers, at the cost of a few tokens',
      request,
      responses: probed,
    },
    async ({ req }) => Response.json(await backends.probeModel(req.valid('param').name)),
  );

  return router;
}
