import { type Plan, simulate } from '@interlock/engine';
import { type EventOf, quoted, type RunEvent } from '@interlock/shared';
import { locate } from '../common/locate.ts';
import { asksForMore } from '../encode/quotas.ts';
import type { Unrolling } from '../solve/unrolling.ts';
import { findExample } from '../witness/examples.ts';
import type { ScenarioSet } from './scenario-set.ts';
import type { Script } from './trial.ts';
import { spaced, titleAt } from './words.ts';

const refusalIn = (events: RunEvent[], name: string): EventOf<'quota.refused'> | undefined =>
  events.filter((event) => event.type === 'quota.refused').find(({ quota }) => quota === name);

/** Returns a script again for each quota with a window that its calls count against, with earlier runs having taken all of that quota. */
export function withQuotasUsedUp(plan: Plan, script: Script): { name: string; script: Script }[] {
  if (plan.quotas.size === 0) return [];
  const limits = simulate(plan, { ...script, name: '' }).events.flatMap((event) => {
    const quotas = event.type === 'call.started' ? Object.entries(locate(plan, event.node).graph.graph.quotas) : [];
    return quotas.flatMap(([name, { tools, max, windowMs }]) =>
      windowMs && 'tool' in event && tools.includes(event.tool) ? [[name, max] as const] : [],
    );
  });
  return [...new Map(limits)].map(([name, max]) => ({
    name,
    script: { ...script, used: { ...script.used, [name]: max } },
  }));
}

/** Adds a scenario for each quota in which it refuses a call. A backend's refusal takes the same port, with another code. */
export function coverQuotas({ solver, encoding }: Unrolling, scenarioSet: ScenarioSet): void {
  const { plan } = encoding;
  const covered = new Set<string>();
  const offer = (name: string, script: Script): boolean => {
    const refusal = covered.has(name) ? undefined : refusalIn(simulate(plan, { ...script, name }).events, name);
    const title = refusal && `“${titleAt(plan, refusal.node)}” is over the quota ${quoted(spaced(name))}`;
    if (title && scenarioSet.offer(script, title)) covered.add(name);
    return covered.has(name);
  };
  for (const { scenario } of [...scenarioSet.cases])
    if (covered.size < plan.quotas.size)
      for (const { name, script } of withQuotasUsedUp(plan, scenario)) offer(name, script);
  // Other runs take nothing of a quota without a window, so the run itself has to ask for too much.
  for (const [name, { max }] of plan.quotas) {
    if (!covered.has(name))
      findExample(solver, encoding, {
        name,
        goal: [asksForMore(encoding, name, max)],
        accept: ({ scenario }) => offer(name, scenario),
      });
  }
}
