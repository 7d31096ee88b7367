import type { OpenAPIHono } from '@hono/zod-openapi';
import { callerOf } from '../../platform/access/caller.ts';
import { needs } from '../../platform/access/needs.ts';
import { readText } from '../../platform/http/body.ts';
import { createRouter, described, problems, requestBody } from '../../platform/http/openapi.ts';
import type { McpDependencies, McpEndpoint } from './endpoint.ts';

export function mcpRoutes(dependencies: McpDependencies): OpenAPIHono {
  const router = createRouter();
  let endpoint: Promise<McpEndpoint> | undefined;

  router.openapi(
    {
      method: 'post',
      path: '/mcp',
      operationId: 'speakMcp',
      ...needs('run'),
      summary: 'Use graphs as tools, over the Model Context Protocol (streamable HTTP, without sessions)',
      request: { body: requestBody('Json') },
      responses: {
        200: {
          description: 'A JSON-RPC response.',
          content: { ...described('Json', '').content, ...described('Json', '', 'text/event-stream').content },
        },
        202: { description: 'A notification was taken.' },
        ...problems(),
      },
    },
    async (context) => {
      // The MCP SDK is large and many servers never need it, so it is loaded on first use.
      endpoint ??= import('./endpoint.ts').then(({ mcpEndpoint }) => mcpEndpoint(dependencies));
      return (await endpoint)(context.req.raw, await readText(context), callerOf(context));
    },
  );

  return router;
}
