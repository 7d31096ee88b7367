import { type GraphDocument, type Kind, kindOf, type NodeDocument, type Point, portsOf } from '@interlock/shared';
import { pick } from './records.ts';

export function moveNodes(graph: GraphDocument, positions: Iterable<[string, Point]>): GraphDocument {
  return { ...graph, layout: { ...graph.layout, ...Object.fromEntries(positions) } };
}

/** Removes the nodes with their edges and positions. */
export function removeNodes(graph: GraphDocument, ids: readonly string[]): GraphDocument {
  const gone = new Set(ids);
  return {
    ...graph,
    nodes: graph.nodes.filter(({ id }) => !gone.has(id)),
    edges: graph.edges.filter(({ from, to }) => !gone.has(from) && !gone.has(to)),
    ...(graph.layout && { layout: pick(graph.layout, (id) => !gone.has(id)) }),
  };
}

export function requiredPorts({ tools }: GraphDocument, node: NodeDocument): string[] {
  return portsOf(node, tools).flatMap(({ name, unwired }) => (unwired ? [] : name));
}

/** Finds the first required port of a node that has no edge. */
export function firstOpenPort(graph: GraphDocument, id: string): string | undefined {
  const node = graph.nodes.find((candidate) => candidate.id === id);
  const wired = new Set(graph.edges.filter(({ from }) => from === id).map(({ port }) => port));
  return node && requiredPorts(graph, node).find((name) => !wired.has(name));
}

/** No edge may lead to a start. */
export const isStart = (node: { kind: Kind }): boolean => kindOf(node).flow === 'start';

/** No edge may leave an end. */
export const isEnd = (node: { kind: Kind }): boolean => kindOf(node).flow === 'end';
