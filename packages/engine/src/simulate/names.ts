import type { Scenario } from '@interlock/shared';
import { suggestion } from '../expressions/references.ts';
import { EXPANSION_LIMITS, WORK_LIMITS } from '../limits.ts';
import { type NodePlan, nodesAt, type Plan } from '../plan/plan.ts';
import { metered } from '../values/work.ts';

/** Reports the names in a scenario that its graph does not have. A misspelt `avoids` would otherwise always pass. */
export function unknownNames(plan: Plan, scenario: Scenario): string[] {
  // The limit on work bounds the search for similar names to suggest.
  return metered(WORK_LIMITS.expression, () => namesNotInGraph(plan, scenario)).slice(0, EXPANSION_LIMITS.errors);
}

function namesNotInGraph(plan: Plan, { replies = {}, expect = {} }: Scenario): string[] {
  const check = (where: string, names: string[], hasPart: (node: NodePlan, part: string) => boolean): string[] =>
    names.flatMap((name) => {
      const [path = '', part] = name.split('.');
      const nodes = nodesAt(plan, path);
      if (nodes.length === 0)
        return [`${where} names "${name}", but there is no node "${path}".${suggestion(path, plan.root.nodes.keys())}`];
      return part === undefined || nodes.some((node) => hasPart(node, part))
        ? []
        : [`${where} names "${name}", but "${path}" has no "${part}".`];
    });
  const hasPort = (node: NodePlan, port: string): boolean => node.ports.has(port);
  const strangeTools = Object.keys(expect.calls ?? {}).filter((tool) => !plan.root.tools.has(tool));
  return [
    ...check('"replies"', Object.keys(replies), (_node, part) => part === 'verify'),
    ...check('"visits"', expect.visits ?? [], hasPort),
    ...check('"avoids"', expect.avoids ?? [], hasPort),
    ...strangeTools.map(
      (tool) => `"calls" names "${tool}", but there is no such tool.${suggestion(tool, plan.root.tools.keys())}`,
    ),
  ];
}
