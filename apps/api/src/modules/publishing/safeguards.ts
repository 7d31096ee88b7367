import { canonicalJson, type GraphPlan, known, type Plan } from '@interlock/engine';
import type { Graph, SafeguardChange } from '@interlock/shared';
import {
  approvalChanges,
  type Change,
  delayChanges,
  effectClaimChanges,
  quotaChanges,
  ruleChanges,
  toolChanges,
} from './weakenings.ts';

/** Returns the graph and the subgraphs that a run can reach. The rules of an unused subgraph guard nothing. */
function graphsInUse({ root, graphs }: Plan): Map<string, GraphPlan> {
  const used = new Map([[root.key, root]]);
  for (const { nodes } of used.values()) {
    for (const { uses } of nodes.values()) for (const key of uses.graphs) used.set(key, known(graphs, key));
  }
  return used;
}

function pairs<Item>(before: Map<string, Item>, after: Map<string, Item>): [string, Item?, Item?][] {
  return [...new Set([...before.keys(), ...after.keys()])].map((name) => [name, before.get(name), after.get(name)]);
}

type Compare<Item> = (before: Item | undefined, after: Item | undefined, name: string) => Change[];

/** Scenarios count as safeguards, because deleting or editing a failing one is the easiest way to pass the gate. */
const scenarioChanges: Compare<Graph['scenarios'][number]> = (before, after, name) => {
  if (!before) return [];
  if (!after) return [{ type: 'removed', message: `The scenario “${name}” is gone.` }];
  if (canonicalJson(before) === canonicalJson(after)) return [];
  const expectsOther = canonicalJson(before.expect ?? {}) !== canonicalJson(after.expect ?? {});
  const what = expectsOther ? 'expects something else' : 'has other input or replies';
  return [{ type: 'changed', message: `The scenario “${name}” ${what}.` }];
};

function changesIn(subgraph: string[], before?: Graph, after?: Graph): SafeguardChange[] {
  function each<Item>(
    part: SafeguardChange['part'],
    itemsOf: (graph: Graph) => [string, Item][],
    compare: Compare<Item>,
  ): SafeguardChange[] {
    return pairs(new Map(before && itemsOf(before)), new Map(after && itemsOf(after))).flatMap(([name, was, is]) =>
      compare(was, is, name).map((change) => ({ ...change, part, name, subgraph })),
    );
  }
  return [
    ...each('rule', (graph) => graph.rules.map((rule) => [rule.id, { rule, graph }]), ruleChanges),
    ...each(
      'quota',
      (graph) => Object.entries(graph.quotas).map(([name, quota]) => [name, { quota, graph }]),
      quotaChanges,
    ),
    ...each('tool', ({ tools }) => Object.entries(tools), toolChanges),
    ...each('approval', ({ nodes }) => nodes.map((node) => [node.id, node]), approvalChanges),
    ...each('node', ({ nodes }) => nodes.map((node) => [node.id, node]), effectClaimChanges),
    ...each('node', ({ nodes }) => nodes.map((node) => [node.id, node]), delayChanges),
    ...each('scenario', ({ scenarios }) => scenarios.map((scenario) => [scenario.name, scenario]), scenarioChanges),
  ];
}

/** Lists the edits to rules, quotas, tools, approvals, delays and scenarios. No proof shows them weakened. */
export function safeguardChanges(before: Plan, after: Plan): SafeguardChange[] {
  return pairs(graphsInUse(before), graphsInUse(after)).flatMap(([, was, is]) =>
    changesIn((is ?? was)?.path ?? [], was?.graph, is?.graph),
  );
}
