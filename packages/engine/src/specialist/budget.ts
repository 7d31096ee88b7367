import { limitTime } from '../run/pending.ts';
import type { Agent, Allowance } from '../run/snapshot.ts';
import { lineage, type Visit } from '../run/turn.ts';

/** A request is charged to its specialist, and to every specialist and subgraph visit that it runs under. */
function allowancesOf(at: Visit): Allowance[] {
  return lineage(at).flatMap(({ agent, allowance }) => [agent?.allowance ?? [], allowance ?? []].flat());
}

/** The budget that has run out, if one has. */
export function spentBudget(at: Visit, agent: Agent): 'time' | 'steps' | 'tokens' | undefined {
  if (agent.outOfTime) return 'time';
  const allowances = allowancesOf(at);
  return (['steps', 'tokens'] as const).find((kind) => allowances.some((allowance) => (allowance[kind] ?? 1) <= 0));
}

export function charge(at: Visit, steps: number, tokens: number): void {
  for (const allowance of allowancesOf(at)) {
    if (allowance.steps !== undefined) allowance.steps -= steps;
    if (allowance.tokens !== undefined) allowance.tokens -= tokens;
  }
}

export function startClock(at: Visit, agent: Agent, ms: number | undefined): void {
  delete agent.msLeft;
  if (ms !== undefined) agent.deadline = at.snapshot.now + ms;
  limitTime(at, ms);
}

/** The time that a person takes to approve is not the specialist's to spend. */
export function pauseClock(at: Visit, agent: Agent): void {
  if (agent.deadline !== undefined) agent.msLeft = agent.deadline - at.snapshot.now;
  limitTime(at, undefined);
}
