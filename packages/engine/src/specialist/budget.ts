import { widthOf } from '../run/scopes/fork.ts';
import { toHostTime } from '../run/state/clock.ts';
import type { Visit } from '../run/state/context.ts';
import type { Allowance, Scope, SpecialistState } from '../run/state/snapshot.ts';

export type BudgetKind = 'time' | 'steps' | 'tokens';

const allowancesIn = ({ agent, allowance }: Scope): Allowance[] => [agent?.allowance ?? [], allowance ?? []].flat();

/** Lists the budgets that a request is charged to: its specialist's, and those of all the scopes around it. */
const allowancesOf = (at: Visit): Allowance[] => at.lineage.flatMap(allowancesIn);

/** Returns the least that is left in any of the budgets that apply to the scope. */
export const leftOf = (at: Visit, kind: 'steps' | 'tokens'): number =>
  Math.min(...allowancesOf(at).map((allowance) => allowance[kind] ?? Infinity));

/** The budget that has run out, if one has. */
export function spentBudget(at: Visit, agent: SpecialistState): BudgetKind | undefined {
  return agent.outOfTime ? 'time' : (['steps', 'tokens'] as const).find((kind) => leftOf(at, kind) <= 0);
}

export function charge(at: Visit, steps: number, tokens: number): void {
  for (const allowance of allowancesOf(at)) {
    if (allowance.steps !== undefined) allowance.steps -= steps;
    if (allowance.tokens !== undefined) allowance.tokens -= tokens;
  }
}

function setHeld(at: Visit, agent: SpecialistState, tokens: number): void {
  const change = tokens - (agent.granted ?? 0);
  agent.granted = tokens;
  for (const allowance of allowancesOf(at)) allowance.held = (allowance.held ?? 0) + change;
}

export function releaseTokens(at: Visit, agent: SpecialistState): void {
  if (agent.granted) setHeld(at, agent, 0);
}

/** Reserves tokens for the next request, so that parallel requests cannot overdraw a shared budget. */
export function grantTokens(at: Visit, agent: SpecialistState): number | undefined {
  releaseTokens(at, agent);
  let [grant, width] = [Infinity, 1];
  for (const scope of at.lineage) {
    width *= widthOf(at, scope);
    for (const { tokens = Infinity, held = 0 } of allowancesIn(scope))
      grant = Math.min(grant, tokens - held, Math.floor(tokens / width));
  }
  if (grant === Infinity) return undefined;
  setHeld(at, agent, Math.max(0, grant));
  return agent.granted;
}

/** Returns when the first time budget of a specialist or a subgraph call around the scope runs out. */
export function deadlineOf(at: Visit): number | undefined {
  const deadlines = at.lineage.flatMap(({ agent, errand }) => [agent?.deadline ?? [], errand?.deadline ?? []].flat());
  return deadlines.length > 0 ? toHostTime(at.snapshot, Math.min(...deadlines)) : undefined;
}
