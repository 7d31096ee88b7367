import type { GraphDocument, NodeDocument } from '@interlock/shared';
import { own } from '../document/path.ts';

interface Located {
  node: NodeDocument;
  /** The graph that holds the node, and the names of the subgraphs that lead to it. */
  graph: GraphDocument;
  graphPath: string[];
}

/** The node that an event names, if the document still has it. */
export function locate(root: GraphDocument, nodePath: string): Located | undefined {
  const [id, ...inner] = nodePath.split('/');
  const node = root.nodes.find((candidate) => candidate.id === id);
  if (!node || inner.length === 0) return node && { node, graph: root, graphPath: [] };
  for (const name of subgraphsOf(node)) {
    const subgraph = own(root.subgraphs, name);
    const found = subgraph && locate(subgraph, inner.join('/'));
    if (found) return { ...found, graphPath: [name, ...found.graphPath] };
  }
  return undefined;
}

function subgraphsOf(node: NodeDocument): string[] {
  if (node.kind === 'subgraph') return [node.graph];
  if (node.kind !== 'specialist') return [];
  return (node.tools ?? []).flatMap((entry) => (typeof entry === 'object' && 'graph' in entry ? [entry.graph] : []));
}

export function titleAt(root: GraphDocument, nodePath: string): string {
  return locate(root, nodePath)?.node.label || nodePath.slice(nodePath.lastIndexOf('/') + 1);
}
