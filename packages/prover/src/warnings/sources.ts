// Traces a value back through the graph's fields to the nodes that fetch it from outside, or count it up.

import { branchesOf, type Expression, type GraphPlan, known, type NodePlan, type Plan } from '@interlock/engine';
import { traitsOf } from '../encode/traits.ts';

/** Whether an expression counts calls or time, or computes a number from the value that `field` had before. */
function counts({ references }: Expression, field?: string): boolean {
  return references.some(({ type, name, schema }) =>
    type === 'variable'
      ? name === field && (schema.type === 'integer' || schema.type === 'number')
      : ['calls', 'now', 'since'].includes(type),
  );
}

/** Whether a node gets its values from a backend or a model, and does not compute them. */
export const isFetcher = ({ definition }: NodePlan): boolean =>
  Boolean(definition.calls) || definition.awaits === 'result';

/** Returns the nodes that fetch a `foreach`'s list. Nodes that only record finished items may change it freely. */
function sourcesOfList(plan: Plan, graph: GraphPlan, fork: NodePlan, items: Expression): NodePlan[] {
  return [...sourcesOf(plan, graph, fork, items, false, true)].filter(
    (node) => node !== fork && isFetcher(node) && branchesOf(node).length === 0,
  );
}

/**
 * Returns the nodes that can give an argument of `payer` a new value each time they run: tool nodes, receives and specialists
 * whose results flow into it, and nodes that count. With `tracesItems`, an item inherits the sources of its list.
 * `isList` says that the expression is such a list, which may itself come from an enclosing `foreach`'s item.
 */
export function sourcesOf(
  plan: Plan,
  home: GraphPlan,
  payer: NodePlan,
  expression: Expression,
  tracesItems: boolean,
  isList = false,
): Set<NodePlan> {
  const sources = new Set<NodePlan>();
  const seen = new Set<string>();
  const toTrace: [GraphPlan, string][] = [];
  const callers = [...plan.graphs.values()].flatMap((graph) =>
    [...graph.nodes.values()].flatMap((node) => traitsOf(node).subgraph ?? []).map((spec) => ({ graph, spec })),
  );

  /** `owner` is the node whose `result` the expression sees. */
  function follow(graph: GraphPlan, value: Expression | undefined, owner?: NodePlan): void {
    const subgraph = owner && traitsOf(owner).subgraph;
    for (const reference of value?.references ?? []) {
      if (reference.type !== 'variable') continue;
      if (graph.fields.has(reference.name)) toTrace.push([graph, reference.name]);
      else if (reference.name === 'result' && owner?.definition.awaits === 'result') sources.add(owner);
      else if (reference.name === 'result' && subgraph)
        followOutput(known(plan.graphs, subgraph.key), reference.members[0]);
    }
  }

  function followOutput(graph: GraphPlan, member: string | undefined): void {
    for (const node of graph.nodes.values())
      for (const [name, value] of traitsOf(node).output ?? []) if (name === (member ?? name)) follow(graph, value);
  }

  if (counts(expression)) sources.add(payer);
  follow(home, expression);
  for (const [graph, field] of toTrace) {
    if (seen.has(`${graph.key} ${field}`)) continue;
    seen.add(`${graph.key} ${field}`);
    for (const node of graph.nodes.values()) {
      const { batch, assigns } = traitsOf(node);
      if (node.definition.calls === 'by-model' && node.uses.writes.has(field)) sources.add(node);
      if (batch && node.forks?.itemField === field) {
        if (isList) follow(graph, batch.items);
        if (tracesItems) for (const source of sourcesOfList(plan, graph, node, batch.items)) sources.add(source);
      }
      const value = assigns?.get(field);
      if (value && !isFetcher(node) && counts(value, field)) sources.add(node);
      follow(graph, value, node);
    }
    for (const caller of callers) if (caller.spec.key === graph.key) follow(caller.graph, caller.spec.args.get(field));
  }
  return sources;
}
