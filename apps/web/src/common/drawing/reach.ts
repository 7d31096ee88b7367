import { type GraphDocument, type NodeDocument, referencesOf, type ToolEffect } from '@interlock/shared';
import { graphAt, own } from '../../document/path.ts';
import { graphPaths, resolveSubgraph, subgraphsRunBy } from '../../document/subgraphs.ts';

/** A tool that a node can call. A subgraph that it calls has the gravest effect of the tools that it can reach. */
export interface Callable {
  name: string;
  effect: ToolEffect;
  /** The irreversible tools behind it, each with the graph that defines it. */
  irreversible: { name: string; graph: GraphDocument }[];
}

export const EFFECTS: ToolEffect[] = ['read', 'write', 'irreversible'];

/** Lists what a node of `graph` can call. A name that nothing defines is left to the compiler to report. */
export function callablesOf(node: NodeDocument, graph: GraphDocument, root: GraphDocument): Callable[] {
  const subgraphs = subgraphsRunBy(node).flatMap((name): Callable[] => {
    const reached = graphsBehind(name, graph, root);
    if (reached.length === 0) return [];
    const tools = reached.flatMap((inner) => toolsCalledBy(inner.nodes, inner));
    const effect = EFFECTS.findLast((one) => tools.some((tool) => tool.effect === one)) ?? 'read';
    return [{ name, effect, irreversible: tools.flatMap(({ irreversible }) => irreversible) }];
  });
  return [...toolsCalledBy([node], graph), ...subgraphs];
}

/** Lists the subgraph that `name` means in `graph`, and all that it runs in turn. */
export function graphsBehind(name: string, graph: GraphDocument, root: GraphDocument): GraphDocument[] {
  const reached = new Set(subgraphNamed(name, graph, root));
  for (const inner of reached) {
    for (const next of inner.nodes.flatMap(subgraphsRunBy))
      for (const one of subgraphNamed(next, inner, root)) reached.add(one);
  }
  return [...reached];
}

export function toolsCalledBy(nodes: NodeDocument[], graph: GraphDocument): Callable[] {
  return [...new Set(nodes.flatMap((node) => referencesOf(node, 'tool', 'call')))].flatMap((name) => {
    const effect = own(graph.tools, name)?.effect;
    return effect ? { name, effect, irreversible: effect === 'irreversible' ? [{ name, graph }] : [] } : [];
  });
}

function subgraphNamed(name: string, from: GraphDocument, root: GraphDocument): GraphDocument[] {
  // This is asked for every card, so the whole document is searched only if the name is defined further out.
  const inner = own(from.subgraphs, name);
  if (inner) return [inner];
  const path = resolveSubgraph(root, graphPaths(root).find((one) => graphAt(root, one) === from) ?? [], name);
  const found = path && graphAt(root, path);
  return found ? [found] : [];
}
