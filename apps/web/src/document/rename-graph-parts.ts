import type { GraphDocument } from '@interlock/shared';
import { mapExpressions } from './expressions/map-expressions.ts';
import { renameLiterals } from './expressions/rewrite.ts';
import { changeAt } from './path.ts';
import { patch, swap } from './records.ts';
import { renameNodeInExpectations } from './rename-in-expectations.ts';
import { renameInNodes } from './rename-in-nodes.ts';
import { renameInScenarios } from './rename-scenarios.ts';

/** Renames something in the graph at `path`, and updates every reference to it in the whole document. */
export type Rename = (root: GraphDocument, path: readonly string[], from: string, to: string) => GraphDocument;

export const renameNode: Rename = (root, path, from, to) => {
  const { name, oneOrList, keys } = swap(from, to);
  const inSource = (source: string): string =>
    renameLiterals(source, ['step', 'problem-node'], (step) => step.replace(/^[^.]*/, name));
  const inScenarios = renameInScenarios(root, path, {
    node: name,
    own: (scenario, graph) => renameNodeInExpectations(scenario, graph, name),
  });
  return changeAt(inScenarios, path, (graph) =>
    patch(mapExpressions(graph, inSource), {
      nodes: (nodes) => renameInNodes(nodes, 'node', name).map((node) => ({ ...node, id: name(node.id) })),
      edges: (edges) => edges.map((edge) => patch(edge, { from: name, to: name })),
      rules: (rules) => rules.map((rule) => patch(rule, { at: (at) => patch(at, { node: oneOrList }) })),
      layout: keys,
    }),
  );
};

/** Makes the rename for a port that the node `id` names itself: a case, an intent, a choice or a branch. */
export function renamePortOf(id: string): Rename {
  return (root, path, from, to) => {
    const { name } = swap(from, to);
    const inSource = (source: string): string =>
      renameLiterals(source, ['step'], swap(`${id}.${from}`, `${id}.${to}`).name);
    const inScenarios = renameInScenarios(root, path, { port: (node, port) => (node === id ? name(port) : port) });
    return changeAt(inScenarios, path, (graph) =>
      patch(mapExpressions(graph, inSource), {
        nodes: (nodes) => nodes.flatMap((node) => (node.id === id ? renameInNodes([node], 'port', name) : node)),
        edges: (edges) => edges.map((edge) => (edge.from === id ? patch(edge, { port: name }) : edge)),
      }),
    );
  };
}

export const renameRule: Rename = (root, path, from, to) => {
  const { name } = swap(from, to);
  return changeAt(renameInScenarios(root, path, { rule: name }), path, (graph) =>
    patch(graph, { rules: (rules) => rules.map((rule) => patch(rule, { id: name })) }),
  );
};
