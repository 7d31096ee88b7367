import { ANY_PORT, type GraphDocument } from '@interlock/shared';
import { modelsOf, usesOf } from './reach.ts';

export interface Needs {
  /** Those that have no sandbox. */
  connections: string[];
  models: string[];
  /** Whether a run can still succeed when every model fails. */
  canDoWithoutModels: boolean;
}

/** What has to be configured before a graph can run for real. */
export function needsOf(document: GraphDocument): Needs {
  const connections = new Set(usesOf(document).map(({ connection }) => connection));
  return {
    connections: [...connections].filter((name) => name && name !== 'bank'),
    models: [...modelsOf(document).keys()],
    canDoWithoutModels: succeedsWithoutModels(document, {}, new Map()),
  };
}

/** `known` holds each subgraph's answer, and is false for one that is being looked at, which may reach itself. */
function succeedsWithoutModels(
  graph: GraphDocument,
  around: Record<string, GraphDocument>,
  known: Map<GraphDocument, boolean>,
): boolean {
  if (known.has(graph)) return known.get(graph) === true;
  known.set(graph, false);
  const subgraphs = { ...around, ...graph.subgraphs };
  const nodes = new Map(graph.nodes.map((node) => [node.id, node]));
  const canLeaveBy = (id: string, port: string): boolean => {
    const node = nodes.get(id);
    if (node?.kind === 'specialist') return port === 'failed' || port === ANY_PORT;
    if (node?.kind === 'classifier' && node.model) return port === 'unsure' || port === ANY_PORT;
    if (node?.kind !== 'subgraph' || port !== 'succeeded') return true;
    const child = Object.hasOwn(subgraphs, node.graph) ? subgraphs[node.graph] : undefined;
    return child !== undefined && succeedsWithoutModels(child, subgraphs, known);
  };

  const next = new Map<string, string[]>();
  for (const { from, port, to } of graph.edges) {
    if (canLeaveBy(from, port)) next.set(from, [...(next.get(from) ?? []), to]);
  }
  const reached = new Set(graph.nodes.filter(({ kind }) => kind === 'start').map(({ id }) => id));
  for (const id of reached) for (const to of next.get(id) ?? []) reached.add(to);
  const succeeds = graph.nodes.some(
    (node) => node.kind === 'end' && node.outcome === 'succeeded' && reached.has(node.id),
  );
  known.set(graph, succeeds);
  return succeeds;
}
