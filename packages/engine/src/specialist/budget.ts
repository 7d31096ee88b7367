import { widthOf } from '../run/scopes/fork.ts';
import type { Visit } from '../run/state/context.ts';
import type { Allowance, Scope, SpecialistState } from '../run/state/snapshot.ts';

export type BudgetKind = 'time' | 'steps' | 'tokens';

const allowancesIn = ({ agent, allowance }: Scope): Allowance[] => [agent?.allowance ?? [], allowance ?? []].flat();

/** A request is charged to its specialist, and to every specialist and subgraph visit that it runs under. */
const allowancesOf = (at: Visit): Allowance[] => at.lineage.flatMap(allowancesIn);

/** The least that is left of a budget that the scope is under. */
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

/** Sets aside what the next request may cost, so that requests in parallel cannot overdraw a budget that they share. */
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

/** When the first budget of time that the scope is under runs out. */
export function deadlineOf(at: Visit): number | undefined {
  const deadlines = at.lineage.flatMap(({ agent, errand }) => [agent?.deadline ?? [], errand?.deadline ?? []].flat());
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}
