// Gives each part of a graph a text that is equal in two versions only if the part means the same in both.
import { fingerprint } from '../document/fingerprint.ts';
import { isCounted, needsPeople } from '../plan/approvers.ts';
import { branchesOf, type GraphPlan, known, type NodePlan, type Plan, type ToolPlan } from '../plan/plan.ts';
import { canonicalJson } from '../values/hash.ts';

/** What a call of the tool does. It leaves out when the call may be made, and how long it is waited for. */
export function meaningOfTool(plan: ToolPlan | undefined): string | undefined {
  if (!plan) return undefined;
  const { description, example, timeoutMs, retry, requires, approvalWaivedWhen, sendWithinMs, ...rest } = plan.tool;
  return canonicalJson({ ...rest, operation: rest.operation ?? plan.name, concurrencySafe: undefined });
}

export const sourceOf = ({ source }: NodePlan): string => canonicalJson({ ...source, label: undefined });

/** What it means to have left a node. For an approval, that includes the calls which it lets through. */
export function meaningOfNode(plan: Plan, graph: GraphPlan, node: NodePlan): string {
  const { source, question, uses } = node;
  const authorized = question?.authorizes ?? [];
  const callsOf = (tool: string): string[] =>
    [...graph.nodes.values()]
      .flatMap((other) => other.uses.calls.filter((call) => call.tool === tool))
      .map(({ args }) => canonicalJson(Object.fromEntries([...args].map(([name, value]) => [name, value.source]))));
  return canonicalJson({
    source: { ...source, label: undefined, timeoutMs: undefined, remindEveryMs: undefined },
    tools: [...uses.calls.map(({ tool }) => tool), ...authorized].map(
      (name) => meaningOfTool(graph.tools.get(name)) ?? null,
    ),
    calls: authorized.map((tool) => [...new Set(callsOf(tool))].sort()),
    people: [needsPeople(graph, node), isCounted(graph, node)],
    graphs: uses.graphs.map((key) => fingerprint(known(plan.graphs, key))),
  });
}

/** A fork with its branches: their nodes, their edges, and the fields that they are sure to bring to the join. */
export function shapeOfFork({ nodes }: GraphPlan, fork: NodePlan): string {
  const inside = [...nodes.values()].filter(
    (node) => node === fork || branchesOf(node).some((branch) => branch.fork === fork),
  );
  const shapes = inside.map(({ id, source, next, uses }) => [
    id,
    { kind: source.kind, next: Object.fromEntries(next), writes: Object.fromEntries(uses.sureWrites) },
  ]);
  return canonicalJson([sourceOf(fork), fork.join ?? null, Object.fromEntries(shapes)]);
}
