import { ANY_PORT, type GraphDocument, kindOf, modelOf } from '@interlock/shared';
import { modelsOf, toolOperationsOf } from './dependencies.ts';
import { isStart } from './nodes.ts';
import { own } from './path.ts';
import { subgraphsRunBy } from './subgraphs.ts';

export interface Needs {
  /** The connections that the sandbox does not provide. */
  connections: string[];
  models: string[];
  /** Whether a run can still succeed when every model fails. */
  canDoWithoutModels: boolean;
}

/** Lists what has to be configured before a graph can run for real. */
export function needsOf(document: GraphDocument): Needs {
  const connections = new Set(toolOperationsOf(document).map(({ connection }) => connection));
  return {
    connections: [...connections].filter((name) => name && name !== 'bank'),
    models: [...modelsOf(document).keys()],
    canDoWithoutModels: succeedsWithoutModels(document, {}, new Map()),
  };
}

/** `known` caches the answer for each graph. It holds false while a graph is being checked, which stops recursion. */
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
    const model = node && modelOf(node);
    if (model) return port === model.failurePort || port === ANY_PORT;
    if (!node || kindOf(node).calls !== 'subgraph' || port !== kindOf(node).successPort) return true;
    return subgraphsRunBy(node).every((name) => {
      const child = own(subgraphs, name);
      return child !== undefined && succeedsWithoutModels(child, subgraphs, known);
    });
  };

  const next = new Map<string, string[]>();
  for (const { from, port, to } of graph.edges) {
    if (canLeaveBy(from, port)) next.set(from, [...(next.get(from) ?? []), to]);
  }
  const reached = new Set(graph.nodes.filter(isStart).map(({ id }) => id));
  for (const id of reached) for (const to of next.get(id) ?? []) reached.add(to);
  const succeeds = graph.nodes.some(
    (node) => node.kind === 'end' && node.outcome === 'succeeded' && reached.has(node.id),
  );
  known.set(graph, succeeds);
  return succeeds;
}
