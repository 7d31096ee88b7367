import type { Edge, GraphDocument } from '@interlock/shared';

/** One port of one node. */
export type Exit = Pick<Edge, 'from' | 'port'>;

export function edgeId({ from, port }: Exit): string {
  return `${from}.${port}`;
}

/** Connects a port. A port has at most one edge, so an existing edge is redirected and keeps its place in the list. */
export function connect(graph: GraphDocument, edge: Edge): GraphDocument {
  const earlier = graph.edges.filter((other) => edgeId(other) === edgeId(edge));
  const [first] = earlier;
  if (!first) return { ...graph, edges: [...graph.edges, edge] };
  if (earlier.length === 1 && first.to === edge.to) return graph;
  const kept = graph.edges.filter((other) => other === first || !earlier.includes(other));
  return { ...graph, edges: kept.map((other) => (other === first ? { ...first, to: edge.to } : other)) };
}

export function removeEdges(graph: GraphDocument, ids: readonly string[]): GraphDocument {
  const gone = new Set(ids);
  return { ...graph, edges: graph.edges.filter((edge) => !gone.has(edgeId(edge))) };
}

/** The node that a port's own edge leads to. */
export function targetOf({ edges }: GraphDocument, { from, port }: Exit): string | undefined {
  return edges.find((edge) => edge.from === from && edge.port === port)?.to;
}

/** Collects these nodes, and all that the edges which pass `follows` lead to from them. */
export function reachedFrom(
  { edges }: GraphDocument,
  ids: Iterable<string>,
  follows: (edge: Edge) => boolean = () => true,
): Set<string> {
  const targets = new Map<string, string[]>();
  for (const { from, to } of edges.filter(follows)) targets.set(from, [...(targets.get(from) ?? []), to]);
  const reached = new Set(ids);
  for (const id of reached) for (const to of targets.get(id) ?? []) reached.add(to);
  return reached;
}
