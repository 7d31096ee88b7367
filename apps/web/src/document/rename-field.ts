import { type GraphDocument, isJsonObject, type NodeDocument } from '@interlock/shared';
import { renameVariable } from './expressions/rewrite.ts';
import { mapExpressions } from './expressions/sites.ts';
import { changeAt } from './path.ts';
import { patch, type Swap, swap } from './records.ts';
import { renameInChecks } from './rename-checks.ts';
import type { Rename } from './rename-graph-parts.ts';
import { renameInScenarios } from './rename-scenarios.ts';
import { changeCallers } from './rename-subgraph.ts';

/** Renames a field where a node names it outside an expression. */
export function renameFieldInNode(node: NodeDocument, { name, list, keys }: Swap): NodeDocument {
  switch (node.kind) {
    case 'set':
      return patch(node, { assign: keys });
    case 'tool':
    case 'subgraph':
      return patch(node, { save: keys });
    case 'specialist':
      return patch(renameInChecks(node, 'field', name), { reads: list, writes: list });
    case 'interrupt':
      return patch(node, {
        shows: list,
        writes: list,
        edits: list,
        choices: (choices) => choices.map((choice) => patch(choice, { writes: list })),
      });
    case 'foreach':
      return patch(node, { as: name });
    default:
      return node;
  }
}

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
      { state: keys, inputs: list, nodes: (nodes) => nodes.map((node) => renameFieldInNode(node, names)) },
    );
  // A subgraph's inputs are its callers' arguments.
  return changeAt(changeCallers(inScenarios, path, { args: keys }), path, inGraph);
};
