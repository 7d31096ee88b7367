import { type GraphDocument, type Kind, type NodeDocument, type Point, portsOf } from '@interlock/shared';
import { freeName } from './free-name.ts';
import { editingOf } from './kinds.ts';
import { namespaceOf, type Place } from './namespaces.ts';

/** A node of this kind with an id that is not taken, ready to be filled in. A subgraph needs its `place`. */
export function newNode(graph: GraphDocument, kind: Kind, place: Place = { root: graph, path: [] }): NodeDocument {
  const id = freeName(kind === 'interrupt' ? 'approval' : kind, namespaceOf(place, 'node'));
  return { id, kind, ...editingOf(kind).blank(graph) } as NodeDocument;
}

export function addNode(graph: GraphDocument, node: NodeDocument, at: Point): GraphDocument {
  return moveNodes({ ...graph, nodes: [...graph.nodes, node] }, [[node.id, at]]);
}

export function moveNodes(graph: GraphDocument, positions: Iterable<[string, Point]>): GraphDocument {
  return { ...graph, layout: { ...graph.layout, ...Object.fromEntries(positions) } };
}

/** Removes the nodes with their edges and positions. */
export function removeNodes(graph: GraphDocument, ids: readonly string[]): GraphDocument {
  const gone = new Set(ids);
  const layout = Object.entries(graph.layout ?? {}).filter(([id]) => !gone.has(id));
  return {
    ...graph,
    nodes: graph.nodes.filter(({ id }) => !gone.has(id)),
    edges: graph.edges.filter(({ from, to }) => !gone.has(from) && !gone.has(to)),
    ...(graph.layout && { layout: Object.fromEntries(layout) }),
  };
}

/** The first port of a node that must be wired and is not. */
export function firstOpenPort(graph: GraphDocument, id: string): string | undefined {
  const node = graph.nodes.find((candidate) => candidate.id === id);
  const wired = new Set(graph.edges.filter(({ from }) => from === id).map(({ port }) => port));
  return node && portsOf(node, graph.tools).find(({ name, unwired }) => !unwired && !wired.has(name))?.name;
}
