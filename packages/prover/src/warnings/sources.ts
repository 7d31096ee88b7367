// Traces a value back through the graph's fields to the nodes that fetch it from outside.
import {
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

/**
 * The tool nodes and specialists whose results may flow into an expression, on any path. The item of a `foreach` has
 * none: a list that is fetched again, such as the bills that are still unpaid, rightly has other items in each place.
 */
export function sourcesOf(plan: Plan, home: GraphPlan, expression: Expression): Set<NodePlan> {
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

  follow(home, expression);
  for (const [graph, field] of toTrace) {
    if (seen.has(`${graph.key} ${field}`)) continue;
    seen.add(`${graph.key} ${field}`);
    for (const node of graph.nodes.values()) {
      if (node.source.kind === 'specialist' && node.uses.writes.has(field)) sources.add(node);
      follow(graph, assignmentsOf(node)?.get(field), node);
    }
    for (const caller of callers) if (caller.spec.key === graph.key) follow(caller.graph, caller.spec.args.get(field));
  }
  return sources;
}
