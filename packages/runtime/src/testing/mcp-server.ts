// An MCP server over stdio that can page its list of tools and die on request, which no published server does.
import { Server } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const NAMES = ['pid', 'die', 'fail', 'nothing', 'meta'];
const server = new Server({ name: 'moody', version: '1' }, { capabilities: { tools: {} } });

server.setRequestHandler('tools/list', ({ params }) => {
  const start = Number(params?.cursor ?? 0);
  const tools = NAMES.slice(start, start + 2).map((name) => ({ name, inputSchema: { type: 'object' as const } }));
  return { tools, nextCursor: start + 2 < NAMES.length ? String(start + 2) : undefined };
});

server.setRequestHandler('tools/call', ({ params: { name, _meta } }) => {
  if (name === 'die') process.exit(1);
  if (name === 'fail') return { isError: true, content: [{ type: 'text', text: 'The upstream timed out.' }] };
  if (name === 'nothing') return { content: [] };
  return { content: [], structuredContent: name === 'pid' ? { pid: process.pid } : { ..._meta } };
});

await server.connect(new StdioServerTransport());
