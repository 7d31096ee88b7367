import { readText } from '../../platform/http/body.ts';
import { described } from '../../platform/http/openapi.ts';
import { type Route, route } from '../../platform/http/route.ts';
import type { McpDependencies, McpEndpoint } from './endpoint.ts';

export function mcpRoutes(dependencies: McpDependencies): Route[] {
  let endpoint: Promise<McpEndpoint> | undefined;

  return [
    route({
      endpoint: 'POST /mcp',
      operationId: 'speakMcp',
      needs: ['run'],
      summary: 'Use graphs as tools, over the Model Context Protocol (streamable HTTP, without sessions)',
      body: 'Json',
      readsOwnBody: true,
      responses: {
        200: {
          description: 'A JSON-RPC response.',
          content: { ...described('Json', '').content, ...described('Json', '', 'text/event-stream').content },
        },
        202: { description: 'A notification was taken.' },
      },
      handle: async ({ caller, context }) => {
        // The MCP SDK is large and many servers never need it, so it is loaded on first use.
        endpoint ??= import('./endpoint.ts').then(({ mcpEndpoint }) => mcpEndpoint(dependencies));
        return (await endpoint)(context.req.raw, await readText(context), caller);
      },
    }),
  ];
}
