// Traces a value back through the graph's fields to the nodes that fetch it from outside, or count it up.
import {
  branchesOf,
  type CompiledNode,
  type Expression,
  type Expressions,
  type GraphPlan,
  known,
  type NodePlan,
  type Plan,
} from '@interlock/engine';

/** Field → what a node writes to it. */
function assignmentsOf(node: NodePlan): Expressions | undefined {
  const { kind } = node.source;
  if (kind === 'set') return (node as CompiledNode<'set'>).spec.assign;
  return kind === 'tool' || kind === 'subgraph' ? (node as CompiledNode<'tool' | 'subgraph'>).spec.save : undefined;
}

/** Whether an expression counts calls, or computes a number from the value that `field` had before. */
function counts({ references }: Expression, field?: string): boolean {
  return references.some(({ type, name, schema }) =>
    type === 'variable' ? name === field && (schema.type === 'integer' || schema.type === 'number') : type === 'calls',
  );
}

/** What fetches the list of a `foreach`. The graph's own record of which items are done rightly changes the list. */
function sourcesOfList(plan: Plan, graph: GraphPlan, fork: CompiledNode<'foreach'>): NodePlan[] {
  return [...sourcesOf(plan, graph, fork, fork.spec.items, false, true)].filter(
    (node) => node !== fork && node.source.kind !== 'set' && branchesOf(node).length === 0,
  );
}

/**
 * The nodes that may give an argument of `payer` a new value each time they run: the tool nodes and specialists whose
 * results flow into it on any path, and the nodes that count. With `tracesItems`, an item has the sources of its list.
 * With `isList`, the expression is such a list, which may itself come from the item of a `foreach` around it.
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
    [...graph.nodes.values()].flatMap((node) =>
      node.source.kind === 'subgraph' ? { graph, spec: (node as CompiledNode<'subgraph'>).spec } : [],
    ),
  );

  /** `owner` is the node whose `result` the expression sees. */
  function follow(graph: GraphPlan, value: Expression | undefined, owner?: NodePlan): void {
    for (const reference of value?.references ?? []) {
      if (reference.type !== 'variable') continue;
      if (graph.fields.has(reference.name)) toTrace.push([graph, reference.name]);
      else if (reference.name === 'result' && owner?.source.kind === 'tool') sources.add(owner);
      else if (reference.name === 'result' && owner?.source.kind === 'subgraph')
        followOutput(known(plan.graphs, (owner as CompiledNode<'subgraph'>).spec.key), reference.members[0]);
    }
  }

  function followOutput(graph: GraphPlan, member: string | undefined): void {
    for (const node of graph.nodes.values()) {
      if (node.source.kind !== 'end') continue;
      for (const [name, value] of (node as CompiledNode<'end'>).spec.output)
        if (name === (member ?? name)) follow(graph, value);
    }
  }

  if (counts(expression)) sources.add(payer);
  follow(home, expression);
  for (const [graph, field] of toTrace) {
    if (seen.has(`${graph.key} ${field}`)) continue;
    seen.add(`${graph.key} ${field}`);
    for (const node of graph.nodes.values()) {
      if (node.source.kind === 'specialist' && node.uses.writes.has(field)) sources.add(node);
      if (node.source.kind === 'foreach' && node.source.as === field) {
        const fork = node as CompiledNode<'foreach'>;
        if (isList) follow(graph, fork.spec.items);
        if (tracesItems) for (const source of sourcesOfList(plan, graph, fork)) sources.add(source);
      }
      const value = assignmentsOf(node)?.get(field);
      if (value && node.source.kind === 'set' && counts(value, field)) sources.add(node);
      follow(graph, value, node);
    }
    for (const caller of callers) if (caller.spec.key === graph.key) follow(caller.graph, caller.spec.args.get(field));
  }
  return sources;
}
