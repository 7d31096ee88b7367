import { type GraphDocument, kindOf, type NodeDocument, referencesOf } from '@interlock/shared';
import { graphAt, own } from './path.ts';
import { mapValues, patch } from './records.ts';

/** Lists the path of every graph in a document, starting with the root. */
export function graphPaths(graph: GraphDocument, path: string[] = []): string[][] {
  return [
    path,
    ...Object.entries(graph.subgraphs ?? {}).flatMap(([name, inner]) => graphPaths(inner, [...path, name])),
  ];
}

/** Lists a graph and its subgraphs at any depth. */
export function graphsIn(graph: GraphDocument): GraphDocument[] {
  return [graph, ...Object.values(graph.subgraphs ?? {}).flatMap(graphsIn)];
}

export function mapGraphs(
  graph: GraphDocument,
  change: (graph: GraphDocument, path: string[]) => GraphDocument,
  path: string[] = [],
): GraphDocument {
  return patch(change(graph, path), {
    subgraphs: (all) => mapValues(all, (inner, name) => mapGraphs(inner, change, [...path, name])),
  });
}

/** Finds the path of the subgraph that `name` means in the graph at `from`. It looks there first, and then outwards. */
export function resolveSubgraph(root: GraphDocument, from: readonly string[], name: string): string[] | undefined {
  if (own(graphAt(root, from)?.subgraphs, name)) return [...from, name];
  return from.length === 0 ? undefined : resolveSubgraph(root, from.slice(0, -1), name);
}

/**
 * Lists the names of all subgraphs at any depth. A new name must differ from all of them, or one could shadow another.
 */
export function subgraphNames(root: GraphDocument): string[] {
  return [...new Set(graphPaths(root).flat())];
}

/** Lists the subgraphs that the graph at `from` can run, which excludes itself and the graphs that contain it. */
export function runnableSubgraphs(root: GraphDocument, from: readonly string[]): string[] {
  return subgraphNames(root).filter((name) =>
    resolveSubgraph(root, from, name)?.some((step, depth) => from[depth] !== step),
  );
}

export function subgraphsRunBy(node: NodeDocument | undefined): string[] {
  return node ? referencesOf(node, 'subgraph', 'call') : [];
}

/** Names the subgraph that a node runs as its one step. A specialist has none, since its model chooses what to call. */
export function calledSubgraph(node: NodeDocument | undefined): string | undefined {
  return node && kindOf(node).calls === 'subgraph' ? subgraphsRunBy(node)[0] : undefined;
}

/** A node that runs a subgraph, and the path of the graph that the node is in. */
export interface Caller {
  path: string[];
  node: string;
}

/**
 * Finds the nodes through which a run gets from the root to the subgraph at `target`. Where there are several ways, it
 * keeps to the ids in `preferred`. There is no way to a subgraph that nothing runs.
 */
export function callersOf(
  root: GraphDocument,
  target: readonly string[],
  preferred: readonly string[],
): Caller[] | undefined {
  const seen = new Set<string>();
  function search(path: string[], depth: number): Caller[] | undefined {
    if (path.join('/') === target.join('/')) return [];
    if (seen.has(path.join('/'))) return undefined;
    seen.add(path.join('/'));
    const nodes = graphAt(root, path)?.nodes ?? [];
    for (const node of [...nodes.filter(({ id }) => id === preferred[depth]), ...nodes]) {
      for (const name of subgraphsRunBy(node)) {
        const inner = resolveSubgraph(root, path, name);
        const rest = inner && search(inner, depth + 1);
        if (rest) return [{ path, node: node.id }, ...rest];
      }
    }
    return undefined;
  }
  return search([], 0);
}
