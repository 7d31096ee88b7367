import type { GraphDocument, Reply } from '@interlock/shared';
import { changeAt } from './path.ts';
import { patch, swap } from './records.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameArguments, renameInNodes } from './rename-in-nodes.ts';
import { renameInScenarios } from './rename-scenarios.ts';
import { graphPaths, resolveSubgraph, subgraphsRunBy } from './subgraphs.ts';

type ScriptedCall = NonNullable<Reply['calls']>[number];

/** Changes every graph that can run the subgraph at `target`, and the calls to it that scenarios script for a model. */
function changeCallers(
  root: GraphDocument,
  target: readonly string[],
  inGraph: (graph: GraphDocument) => GraphDocument,
  inCall: (call: ScriptedCall) => ScriptedCall,
): GraphDocument {
  const called = target.at(-1);
  if (called === undefined) return root;
  const callers = graphPaths(root).filter(
    (path) => resolveSubgraph(root, path, called)?.join('/') === target.join('/'),
  );
  const inScenarios = callers.reduce(
    (document, path) =>
      renameInScenarios(document, path, {
        reply: (reply, node) =>
          subgraphsRunBy(node).includes(called)
            ? patch(reply, { calls: (calls) => calls.map((call) => (call.tool === called ? inCall(call) : call)) })
            : reply,
      }),
    root,
  );
  return callers.reduce((document, path) => changeAt(document, path, inGraph), inScenarios);
}

/** Renames the argument by which callers pass an input to the subgraph at `path`. */
export const renameInputInCallers: Rename = (root, path, from, to) => {
  const { name, keys } = swap(from, to);
  return changeCallers(
    root,
    path,
    (graph) => renameArguments(graph, (callee) => callee.type === 'subgraph' && callee.name === path.at(-1), name),
    (call) => patch(call, { args: keys }),
  );
};

export const renameSubgraph: Rename = (root, path, from, to) => {
  const { name, keys } = swap(from, to);
  const inCallers = changeCallers(
    root,
    [...path, from],
    (graph) => ({ ...graph, nodes: renameInNodes(graph.nodes, 'subgraph', name) }),
    (call) => ({ ...call, tool: to }),
  );
  return changeAt(inCallers, path, (graph) => patch(graph, { subgraphs: keys }));
};
