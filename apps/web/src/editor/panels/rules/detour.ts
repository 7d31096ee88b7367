import { compile, type Plan, simulate } from '@interlock/engine';
import type { Edge, GraphDocument, RunEvent, Scenario } from '@interlock/shared';
import { connect } from '../../../document/edges.ts';

/** Lists the nodes that the rule's failed check required the run to have passed. */
function wantedNodes({ root }: Plan, rule: string, events: RunEvent[]): string[] {
  const [kind, tool = ''] = rule.split(':');
  if (kind === 'approval') return root.tools.get(tool)?.approvers ?? [];
  const check = events.findLast((event) => event.type === 'rule.checked' && event.rule === rule);
  const facts = check?.type === 'rule.checked' ? check.tested.flatMap((test) => test.facts) : [];
  return facts.flatMap(
    ({ text, value }) => (value === false && /^(?:passed|visited)\(\s*['"](\w+)/.exec(text)?.[1]) || [],
  );
}

/** Finds the first node that the run did not enter on a shortest path to one of the `wanted` nodes. */
function firstMissedNode({ root }: Plan, wanted: string[], entered: Set<string>): string | undefined {
  const firstMissed = new Map<string, string | undefined>([[root.start, undefined]]);
  for (const [id, missed] of firstMissed) {
    if (wanted.includes(id) && !entered.has(id)) return missed;
    for (const next of root.nodes.get(id)?.next.values() ?? [])
      if (!firstMissed.has(next)) firstMissed.set(next, missed ?? (entered.has(next) ? undefined : next));
  }
  return undefined;
}

/**
 * Suggests an edge for a counterexample that skips a step: its last edge, redirected towards that step. The edge is
 * offered only if the graph would have no errors and this run would no longer be blocked. The proof then decides
 * whether the rule holds.
 */
export function detourFor(root: GraphDocument, plan: Plan, rule: string, counterexample: Scenario): Edge | undefined {
  const { events, result } = simulate(plan, counterexample);
  const last = events.findLast((event) => event.type === 'node.left');
  const to = firstMissedNode(plan, wantedNodes(plan, rule, events), new Set(result.entered));
  if (!last || !to || !plan.root.nodes.has(last.node)) return undefined;
  const edge = { from: last.node, port: last.port, to };
  const { plan: rewired } = compile(connect(root, edge));
  return rewired && simulate(rewired, counterexample).result.brokenRules.length === 0 ? edge : undefined;
}
