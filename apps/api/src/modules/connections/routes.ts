import type { Backends } from '@interlock/runtime';
import { z } from 'zod';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';

const params = z.object({ name: z.string() });
const NOT_CONFIGURED = { 404: 'Nothing of that name is configured.' };
const PROBED = { 200: described('Probe', 'Whether it answers, and if not why.') };

/** These routes reach only what the operator has configured. A request cannot supply a host or a command. */
export function connectionRoutes(backends: Backends): Route[] {
  return [
    route({
      endpoint: 'GET /config',
      operationId: 'getConfig',
      needs: ['view'],
      summary: 'List the connections and models that are configured',
      responses: { 200: described('Config', 'Their names, with no host or credential.') },
      handle: () => Response.json(backends.list()),
    }),

    route({
      endpoint: 'POST /connections/{name}/probe',
      operationId: 'probeConnection',
      needs: ['edit'],
      summary: 'See whether a connection answers',
      params,
      responses: PROBED,
      problems: NOT_CONFIGURED,
      handle: async ({ params }) => Response.json(await backends.probeConnection(params.name)),
    }),

    route({
      endpoint: 'GET /connections/{name}/tools',
      operationId: 'listConnectionTools',
      needs: ['edit'],
      summary: 'List the tools that an MCP server or a search offers',
      params,
      responses: { 200: described('OfferedTools', 'All of them.') },
      problems: { ...NOT_CONFIGURED, 502: 'The connection does not answer.' },
      handle: async ({ params }) => Response.json({ items: await backends.tools(params.name) }),
    }),

    route({
      endpoint: 'POST /models/{name}/probe',
      operationId: 'probeModel',
      needs: ['edit'],
      summary: 'See whether a model answers, at the cost of a few tokens',
      params,
      responses: PROBED,
      problems: NOT_CONFIGURED,
      handle: async ({ params }) => Response.json(await backends.probeModel(params.name)),
    }),
  ];
}
