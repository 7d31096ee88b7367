import { type GraphDocument, mapReferences, type NodeDocument, type NodeReference } from '@interlock/shared';

/** Passes every name of one type that these nodes refer to through `rename`. A node's own id is left alone. */
export function renameInNodes(
  nodes: NodeDocument[],
  type: NodeReference['type'],
  rename: (name: string) => string,
): NodeDocument[] {
  return nodes.map((node) => mapReferences(node, (text, reference) => (reference.type === type ? rename(text) : text)));
}

/** Renames the arguments that a graph's nodes pass to the tools or subgraphs that `isCallee` accepts. */
export function renameArguments(
  graph: GraphDocument,
  isCallee: (callee: NonNullable<NodeReference['of']>) => boolean,
  rename: (name: string) => string,
): GraphDocument {
  const nodes = graph.nodes.map((node) =>
    mapReferences(node, (text, { type, of }) => (type === 'argument' && of && isCallee(of) ? rename(text) : text)),
  );
  return { ...graph, nodes };
}
