import type { Graph, GraphDocument, GraphNode, NodeDocument } from '@interlock/shared';
import { readDocument } from './read.ts';

export interface Reading {
  document: GraphDocument;
  graph: Graph;
}

/**
 * Reads an edited copy of an earlier document. Only the changed parts are read, and the others keep their identity.
 * Returns undefined if the whole document has to be read again, or if it has a flaw.
 */
export function reread(document: GraphDocument, earlier: Reading): Graph | undefined {
  const before = earlier.document;
  // The limit on nodes applies to the whole document, so a change in their number needs a full read.
  if (document.nodes.length !== before.nodes.length || document.subgraphs !== before.subgraphs) return undefined;
  const isChanged = (node: NodeDocument, index: number): boolean => node !== before.nodes[index];
  const keys = Object.keys({ ...before, ...document }) as (keyof GraphDocument)[];
  const changedKeys = keys.filter((key) => key !== 'nodes' && document[key] !== before[key]);
  const only = (whole: GraphDocument | Graph): object =>
    Object.fromEntries(changedKeys.map((key) => [key, whole[key]]));

  const { interlock, name } = document;
  const { graph } = readDocument({
    interlock,
    name,
    edges: [],
    ...only(document),
    nodes: document.nodes.filter(isChanged),
  });
  if (!graph) return undefined;
  const read = graph.nodes.values();
  const nodes = document.nodes.map((node, index) =>
    isChanged(node, index) ? read.next().value : earlier.graph.nodes[index],
  );
  return { ...earlier.graph, ...only(graph), nodes: nodes as GraphNode[] };
}
