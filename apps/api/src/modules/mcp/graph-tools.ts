import { compile, inputSchema, toolsOf } from '@interlock/engine';
import type { Caller } from '@interlock/shared';
import type { ListToolsResult, Tool } from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import type { GraphService } from '../graphs/service.ts';
import { ignoreUnrunnable } from '../runs/loader.ts';
import type { Runnable, RunService } from '../runs/service.ts';

const PAGE_SIZE = 100;
const MAX_SLUG_LENGTH = 32;

/** Makes a name such as `funds_transfer_3f2a9c1e77b0`. Only the digits, the start of its id, identify the graph. */
function toolName(graphId: string, graphName: string): string {
  const words =
    graphName
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words
    .join('_')
    .slice(0, MAX_SLUG_LENGTH)
    .replace(/^[\d_]+|_$/g, '');
  return `${slug || 'graph'}_${graphId.replaceAll('-', '').slice(0, 12)}`;
}

function toolOf(graphId: string, { document, revision, version, mode }: Runnable): Tool | undefined {
  const { plan } = compile(document);
  if (!plan) return undefined;
  const effects = toolsOf(plan).map(({ tool }) => tool.effect);
  const which = version === undefined ? `the draft (revision ${revision})` : `version ${version}`;
  const where = mode === 'live' ? 'against live systems' : 'in a sandbox, where nothing is real';
  return {
    name: toolName(graphId, document.name),
    title: document.name,
    description: `${document.description || document.name}\n\nEach call starts a new run of ${which}, ${where}.`,
    inputSchema: inputSchema(plan.graph) as Tool['inputSchema'],
    annotations: {
      readOnlyHint: effects.every((effect) => effect === 'read'),
      destructiveHint: effects.includes('irreversible'),
    },
    _meta: { 'interlock/graph': { id: graphId, revision, version, mode } },
  };
}

/** Offers the graphs that a caller can run as MCP tools. Each is described by the revision that a run would use. */
export class GraphTools {
  readonly #graphs: GraphService;
  readonly #runs: RunService;
  readonly #described = new LRUCache<string, Tool>({ max: 1000 });

  constructor(graphs: GraphService, runs: RunService) {
    this.#graphs = graphs;
    this.#runs = runs;
  }

  /** Lists tools in the order of their graphs' ids, so that saving a graph does not disturb paging. */
  async list(caller: Caller, cursor = ''): Promise<ListToolsResult> {
    const ids = await this.#graphs.idsAfter(cursor, PAGE_SIZE);
    const tools: Tool[] = [];
    for (const id of ids) {
      const tool = await this.#describe(id, caller);
      if (tool) tools.push(tool);
    }
    return { tools, nextCursor: ids.length === PAGE_SIZE ? ids.at(-1) : undefined };
  }

  /** Finds a tool's graph by the digits in its name, so an old name still works after the graph is renamed. */
  async graphIdOf(name: string): Promise<string | undefined> {
    const prefix = /_([0-9a-f]{8})([0-9a-f]{4})$/.exec(name)?.slice(1).join('-');
    if (prefix === undefined) return undefined;
    const [id] = await this.#graphs.idsAfter(prefix, 1);
    return id?.startsWith(prefix) ? id : undefined;
  }

  async #describe(graphId: string, caller: Caller): Promise<Tool | undefined> {
    const runnable = await this.#runs.runnable(graphId, caller).catch(ignoreUnrunnable);
    if (!runnable) return undefined;
    const key = [graphId, runnable.revision, runnable.version, runnable.mode].join();
    const tool = this.#described.get(key) ?? toolOf(graphId, runnable);
    this.#described.set(key, tool);
    return tool;
  }
}
