import type { Scenario } from '@interlock/shared';
import { EXPANSION_LIMITS, WORK_LIMITS } from '../limits.ts';
import { describeNodeAt } from '../naming/names.ts';
import { chooseAmong, describeUnknown } from '../plan/compile-context.ts';
import { type NodePlan, nodesAt, type Plan } from '../plan/plan.ts';
import { metered } from '../values/work.ts';

const ADVICE = 'Choose another, or remove it from the scenario.';

/** Reports the names in a scenario that its graph does not have. A misspelt `avoids` would otherwise always pass. */
export function unknownNames(plan: Plan, scenario: Scenario): string[] {
  // The limit on work bounds the search for similar names to suggest.
  return metered(WORK_LIMITS.expression, () => namesNotInGraph(plan, scenario)).slice(0, EXPANSION_LIMITS.errors);
}

function namesNotInGraph(plan: Plan, { replies = {}, expect = {} }: Scenario): string[] {
  const check = (where: string, names: string[], partsOf: (node: NodePlan) => string[]): string[] =>
    names.flatMap((name) => {
      const [path = '', ...rest] = name.split('.');
      const part = rest.length > 0 ? rest.join('.') : undefined;
      const nodes = nodesAt(plan, path);
      if (nodes.length === 0)
        return `${where}: ${describeUnknown('node', path, plan.root.nodes.keys(), ADVICE).detail}`;
      const parts = nodes.flatMap(partsOf);
      if (part === undefined || parts.includes(part)) return [];
      const what = `port of ${describeNodeAt(plan.graph, path)} called`;
      return `${where}: ${describeUnknown(what, part, parts, chooseAmong(parts)).detail}`;
    });
  const portsOf = (node: NodePlan): string[] => [...node.ports.keys()];
  const strangeTools = Object.keys(expect.calls ?? {}).filter((tool) => !plan.root.tools.has(tool));
  return [
    ...check('In its replies', Object.keys(replies), () => ['verify', 'undo', 'undo.verify']),
    ...check('In what it must visit', expect.visits ?? [], portsOf),
    ...check('In what it must avoid', expect.avoids ?? [], portsOf),
    ...strangeTools.map(
      (tool) => `In the calls that it expects: ${describeUnknown('tool', tool, plan.root.tools.keys(), ADVICE).detail}`,
    ),
  ];
}
