import { type NodeDocument, referencesOf } from '../kinds/index.ts';
import type { GraphDocument } from './graph.ts';

interface Located {
  node: NodeDocument;
  /** The graph that holds the node. */
  graph: GraphDocument;
}

const indexes = new WeakMap<NodeDocument[], Map<string, NodeDocument>>();

/** Indexes nodes by id. If two nodes have the same id, the first wins. */
function byId(nodes: NodeDocument[]): Map<string, NodeDocument> {
  const index = indexes.get(nodes) ?? new Map(nodes.toReversed().map((node) => [node.id, node]));
  indexes.set(nodes, index);
  return index;
}

/** Finds the node at a path such as `outer/inner`. `around` lists the graphs that contain `graph`, nearest first. */
export function locate(graph: GraphDocument, nodePath: string, around: GraphDocument[] = []): Located | undefined {
  const [id, ...inner] = nodePath.split('/');
  const node = byId(graph.nodes).get(id ?? '');
  if (!node || inner.length === 0) return node && { node, graph };
  const owners = [graph, ...around];
  for (const name of referencesOf(node, 'subgraph', 'call')) {
    const nearest = owners.findIndex(({ subgraphs }) => Object.hasOwn(subgraphs ?? {}, name));
    const subgraph = owners[nearest]?.subgraphs?.[name];
    const found = subgraph && locate(subgraph, inner.join('/'), owners.slice(nearest));
    if (found) return found;
  }
  return undefined;
}
