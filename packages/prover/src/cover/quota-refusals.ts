import { type Plan, simulate } from '@interlock/engine';
import { type EventOf, quoted, type RunEvent } from '@interlock/shared';
import { locate } from '../common/locate.ts';
import type { ScenarioSet } from './scenario-set.ts';
import type { Script } from './trial.ts';
import { spaced, titleAt } from './words.ts';

const refusalIn = (events: RunEvent[], name: string): EventOf<'quota.refused'> | undefined =>
  events.filter((event) => event.type === 'quota.refused').find(({ quota }) => quota === name);

/** Returns a script again for each quota that its calls count against, with earlier runs having taken all of that quota. */
export function withQuotasUsedUp(plan: Plan, script: Script): { name: string; script: Script }[] {
  if (plan.quotas.size === 0) return [];
  const limits = simulate(plan, { ...script, name: '' }).events.flatMap((event) => {
    const quotas = event.type === 'call.started' ? Object.entries(locate(plan, event.node).graph.graph.quotas) : [];
    return quotas.flatMap(([name, { tools, max }]) =>
      'tool' in event && tools.includes(event.tool) ? [[name, max] as const] : [],
    );
  });
  return [...new Map(limits)].map(([name, max]) => ({
    name,
    script: { ...script, used: { ...script.used, [name]: max } },
  }));
}

/** Adds a scenario for each quota in which it refuses a call. A backend's refusal takes the same port, with another code. */
export function coverQuotas(plan: Plan, scenarioSet: ScenarioSet): void {
  const covered = new Set<string>();
  for (const { scenario } of [...scenarioSet.cases]) {
    for (const { name, script } of withQuotasUsedUp(plan, scenario)) {
      const refusal = covered.has(name) ? undefined : refusalIn(simulate(plan, { ...script, name }).events, name);
      if (
        refusal &&
        scenarioSet.offer(script, `“${titleAt(plan, refusal.node)}” is over the quota ${quoted(spaced(name))}`)
      )
        covered.add(name);
    }
  }
}
