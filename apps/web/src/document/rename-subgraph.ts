import type { GraphDocument, NodeDocument } from '@interlock/shared';
import { changeAt } from './path.ts';
import { patch, type Swap, swap } from './records.ts';
import { renameInChecks } from './rename-checks.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameInScenarios } from './rename-scenarios.ts';
import { graphPaths, resolveSubgraph } from './subgraphs.ts';

/** Changes the name or the arguments with which the subgraph at `target` is called, by nodes and in scenarios. */
export function changeCallers(
  root: GraphDocument,
  target: readonly string[],
  { name, args }: { name?: Swap['name']; args?: Swap['keys'] },
): GraphDocument {
  const called = target.at(-1);
  if (called === undefined) return root;
  const isEntry = (entry: string | object): entry is { graph: string; bind?: Record<string, string> } =>
    typeof entry === 'object' && 'graph' in entry && entry.graph === called;
  const inNode = (node: NodeDocument): NodeDocument => {
    if (node.kind === 'subgraph' && node.graph === called) return patch(node, { graph: name, args });
    if (node.kind !== 'specialist') return node;
    return patch(name ? renameInChecks(node, 'graph', name) : node, {
      tools: (entries) => entries.map((entry) => (isEntry(entry) ? patch(entry, { graph: name, bind: args }) : entry)),
    });
  };
  const callers = graphPaths(root).filter(
    (path) => resolveSubgraph(root, path, called)?.join('/') === target.join('/'),
  );
  const inScenarios = callers.reduce(
    (document, path) =>
      renameInScenarios(document, path, {
        reply: (reply, node) =>
          node.kind === 'specialist' && node.tools?.some(isEntry)
            ? patch(reply, {
                calls: (calls) =>
                  calls.map((call) => (call.tool === called ? patch(call, { tool: name, args }) : call)),
              })
            : reply,
      }),
    root,
  );
  return callers.reduce(
    (document, path) => changeAt(document, path, (graph) => ({ ...graph, nodes: graph.nodes.map(inNode) })),
    inScenarios,
  );
}

export const renameSubgraph: Rename = (root, path, from, to) => {
  const { name, keys } = swap(from, to);
  return changeAt(changeCallers(root, [...path, from], { name }), path, (graph) => patch(graph, { subgraphs: keys }));
};
