import { type GraphDocument, isJsonObject } from '@interlock/shared';
import { renameVariable } from './expressions/rewrite.ts';
import { mapExpressions } from './expressions/sites.ts';
import { editingOf } from './kinds.ts';
import { changeAt } from './path.ts';
import { patch, swap } from './records.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameInScenarios } from './rename-scenarios.ts';
import { changeCallers } from './rename-subgraph.ts';

export const renameField: Rename = (root, path, from, to) => {
  const names = swap(from, to);
  const { list, keys } = names;
  const inScenarios = renameInScenarios(root, path, {
    own: (scenario) => patch(scenario, { input: keys, expect: (expect) => patch(expect, { state: keys }) }),
    reply: (reply, { kind }) => {
      const writesFields = kind === 'interrupt' || kind === 'specialist';
      return writesFields && isJsonObject(reply.value) ? { ...reply, value: keys(reply.value) } : reply;
    },
  });
  const inGraph = (graph: GraphDocument): GraphDocument =>
    patch(
      mapExpressions(graph, (source) => renameVariable(source, from, to)),
      { state: keys, inputs: list, nodes: (nodes) => nodes.map((node) => editingOf(node.kind).fields(node, names)) },
    );
  // A subgraph's inputs are its callers' arguments.
  return changeAt(changeCallers(inScenarios, path, { args: keys }), path, inGraph);
};
