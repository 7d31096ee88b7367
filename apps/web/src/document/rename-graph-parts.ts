import type { GraphDocument, NodeDocument } from '@interlock/shared';
import { renameLiterals } from './expressions/rewrite.ts';
import { mapExpressions } from './expressions/sites.ts';
import { changeAt } from './path.ts';
import { patch, swap } from './records.ts';
import { renameEchoes } from './rename-echoes.ts';
import { renameInScenarios } from './rename-scenarios.ts';

/** Renames something of the graph at `path`, and whatever names it in the whole document. */
export type Rename = (root: GraphDocument, path: readonly string[], from: string, to: string) => GraphDocument;

export const renameNode: Rename = (root, path, from, to) => {
  const { name, list, oneOrList, keys } = swap(from, to);
  const inNode = (node: NodeDocument): NodeDocument => {
    if (node.kind === 'interrupt') return patch(node, { id: name, notBy: list });
    return node.kind === 'loop' ? patch(node, { id: name, resetBy: name }) : { ...node, id: name(node.id) };
  };
  const inSource = (source: string): string =>
    renameLiterals(source, ['step', 'problem-node'], (step) => step.replace(/^[^.]*/, name));
  const inScenarios = renameInScenarios(root, path, {
    node: name,
    own: (scenario, graph) => renameEchoes(scenario, graph, name),
  });
  return changeAt(inScenarios, path, (graph) =>
    patch(mapExpressions(graph, inSource), {
      nodes: (nodes) => nodes.map(inNode),
      edges: (edges) => edges.map((edge) => patch(edge, { from: name, to: name })),
      rules: (rules) => rules.map((rule) => patch(rule, { at: (at) => patch(at, { node: oneOrList }) })),
      layout: keys,
    }),
  );
};

/** The rename of a port that this node names itself: a case, an intent, a choice or a branch. */
export function renamePortOf(id: string): Rename {
  return (root, path, from, to) => {
    const { name, list } = swap(from, to);
    const ports = <Entry extends { port: string }>(entries: Entry[]): Entry[] =>
      entries.map((entry) => ({ ...entry, port: name(entry.port) }));
    const inNode = (node: NodeDocument): NodeDocument => {
      if (node.kind === 'router') return patch(node, { cases: ports });
      if (node.kind === 'classifier') return patch(node, { intents: ports });
      if (node.kind === 'interrupt') return patch(node, { choices: ports });
      return node.kind === 'fanout' ? patch(node, { branches: list }) : node;
    };
    const inSource = (source: string): string =>
      renameLiterals(source, ['step'], swap(`${id}.${from}`, `${id}.${to}`).name);
    const inScenarios = renameInScenarios(root, path, { port: (node, port) => (node === id ? name(port) : port) });
    return changeAt(inScenarios, path, (graph) =>
      patch(mapExpressions(graph, inSource), {
        nodes: (nodes) => nodes.map((node) => (node.id === id ? inNode(node) : node)),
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
