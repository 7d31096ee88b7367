import { parseExactJson } from '@interlock/engine';
import { type Caller, LIMITS } from '@interlock/shared';
import {
  type CallToolResult,
  createMcpHandler,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
} from '@modelcontextprotocol/server';
import type { Logger } from 'pino';
import { problemOf } from '../../platform/http/problem.ts';
import type { GraphService } from '../graphs/service.ts';
import { GraphTools } from './graph-tools.ts';
import { callTool, type McpServices, RUN_TOOLS } from './service.ts';

export interface McpDependencies extends McpServices {
  graphs: GraphService;
  logger: Logger;
}

/** `body` is the text of the request's body, which has been read already. */
export type McpEndpoint = (request: Request, body: string, caller: Caller) => Promise<Response>;

/** Parses a body here, because the SDK would round large numbers. Invalid JSON is left for the SDK to refuse. */
function tryParse(body: string): unknown {
  try {
    return parseExactJson(body);
  } catch {
    return undefined;
  }
}

/** The endpoint keeps no sessions. Each request gets its own MCP server, which acts for that request's caller. */
export function mcpEndpoint(dependencies: McpDependencies): McpEndpoint {
  const { graphs, runs, logger } = dependencies;
  const graphTools = new GraphTools(graphs, runs);

  function errorResult(error: Error): CallToolResult {
    const { status, message } = problemOf(error);
    if (status === 500) logger.error({ err: error }, 'An MCP call failed');
    return { content: [{ type: 'text', text: message }], isError: true };
  }

  function serverFor(caller: Caller): McpServer {
    const mcp = new McpServer({ name: 'interlock', version: '1' });
    // The tools are in the database, so they are looked up when asked for instead of being registered.
    mcp.server.registerCapabilities({ tools: {} });
    mcp.server.setRequestHandler('tools/list', async ({ params }) => {
      const page = await graphTools.list(caller, params?.cursor);
      return params?.cursor === undefined ? { ...page, tools: [...page.tools, ...RUN_TOOLS] } : page;
    });
    mcp.server.setRequestHandler('tools/call', async ({ params: { name, arguments: args, _meta: meta } }) => {
      const graphId = await graphTools.graphIdOf(name);
      if (graphId === undefined && !RUN_TOOLS.some((tool) => tool.name === name)) {
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool ${JSON.stringify(name)}.`);
      }
      return callTool(dependencies, { caller, name, graphId, args, meta }).catch(errorResult);
    });
    return mcp;
  }

  const options = {
    maxRequestBodySize: LIMITS.bytes,
    // The server announces no changes, and an open subscription would only delay a shutdown.
    maxSubscriptions: 0,
    onerror: (err: Error): void => logger.debug({ err }, 'An MCP request was refused'),
  };
  return ({ url, method, headers, signal }, body, caller) => {
    const request = new Request(url, { method, headers, signal, body });
    return createMcpHandler(() => serverFor(caller), options).fetch(request, { parsedBody: tryParse(body) });
  };
}
