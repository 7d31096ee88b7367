import type { GraphDocument, NodeDocument } from '@interlock/shared';
import { graphAt, own } from './path.ts';
import { mapValues, patch } from './records.ts';

/** The path of every graph in a document, the root's first. */
export function graphPaths(graph: GraphDocument, path: string[] = []): string[][] {
  return [
    path,
    ...Object.entries(graph.subgraphs ?? {}).flatMap(([name, inner]) => graphPaths(inner, [...path, name])),
  ];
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

/** The path of the subgraph that the graph at `from` means by `name`: its own, or else that of the nearest graph around it. */
export function resolveSubgraph(root: GraphDocument, from: readonly string[], name: string): string[] | undefined {
  if (own(graphAt(root, from)?.subgraphs, name)) return [...from, name];
  return from.length === 0 ? undefined : resolveSubgraph(root, from.slice(0, -1), name);
}

/** The names of all subgraphs. A new name must be none of them, or it could hide one or be hidden. */
export function subgraphNames(root: GraphDocument): string[] {
  return [...new Set(graphPaths(root).flat())];
}

/** The subgraphs that the graph at `from` can run, which it and those around it are not. */
export function runnableSubgraphs(root: GraphDocument, from: readonly string[]): string[] {
  return subgraphNames(root).filter((name) =>
    resolveSubgraph(root, from, name)?.some((step, depth) => from[depth] !== step),
  );
}

export function subgraphsRunBy(node: NodeDocument | undefined): string[] {
  if (node?.kind === 'subgraph') return [node.graph];
  const entries = (node?.kind === 'specialist' && node.tools) || [];
  return entries.flatMap((entry) => (typeof entry === 'object' && 'graph' in entry ? entry.graph : []));
}
