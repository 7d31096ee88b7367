import { type GraphDocument, isJsonObject, kindOf } from '@interlock/shared';
import { mapExpressions } from './expressions/map-expressions.ts';
import { renameVariable } from './expressions/rewrite.ts';
import { changeAt } from './path.ts';
import { patch, swap } from './records.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameInNodes } from './rename-in-nodes.ts';
import { renameInScenarios } from './rename-scenarios.ts';
import { renameInputInCallers } from './rename-subgraph.ts';

export const renameField: Rename = (root, path, from, to) => {
  const { name, list, keys } = swap(from, to);
  const inScenarios = renameInScenarios(root, path, {
    own: (scenario) => patch(scenario, { input: keys, expect: (expect) => patch(expect, { state: keys }) }),
    reply: (reply, node) =>
      kindOf(node).awaits === 'fields' && isJsonObject(reply.value) ? { ...reply, value: keys(reply.value) } : reply,
  });
  const inGraph = (graph: GraphDocument): GraphDocument =>
    patch(
      mapExpressions(graph, (source, { earlier }) =>
        // In a requirement's condition, `earlier` is the earlier call even if a field has that name.
        earlier !== undefined && from === 'earlier' ? source : renameVariable(source, from, to),
      ),
      { state: keys, inputs: list, nodes: (nodes) => renameInNodes(nodes, 'field', name) },
    );
  // A subgraph's input fields are also the names of its callers' arguments.
  return changeAt(renameInputInCallers(inScenarios, path, from, to), path, inGraph);
};
