import type { Budget, BudgetAccount, Usage } from '@interlock/shared';
import { problemAt, scopeOf, type Visit } from '../state/context.ts';
import type { Ending, ModelRequest, Snapshot } from '../state/snapshot.ts';
import { setTimer } from '../state/timers.ts';
import { widthOf } from './fork.ts';
import { isInDoubt } from './join.ts';

/** Puts the whole run under its caller's budget. The budgets of specialists and subgraphs inside it still apply. */
export function openBudget({ snapshot, scope }: Visit, budget: Budget): void {
  const { steps, tokens, ms } = budget;
  snapshot.budget = { ...(steps && { steps }), ...(tokens && { tokens }), ...(ms && { ms }) };
  scope.allowance = { ...(steps && { steps }), ...(tokens && { tokens }) };
  if (ms) setTimer(snapshot, 'budget', scope, scope.order, snapshot.now + ms);
}

export function isPastDeadline({ budget, startedAt, now, ending }: Snapshot): boolean {
  return budget?.ms !== undefined && !ending && now > startedAt + budget.ms;
}

/** Returns the ending of a run that has used up its caller's time budget. */
export function outOfTime(at: Visit): Ending {
  const stopped = `Stopped: the caller's budget of ${at.snapshot.budget?.ms} ms is used up.`;
  if (!isInDoubt(at.scope)) return { status: 'exhausted', problem: problemAt(at, 'exhausted', stopped) };
  const message = `${stopped} A call had been made that may have taken effect.`;
  return { status: 'unknown', cause: 'exhausted', problem: problemAt(at, 'exhausted', message) };
}

interface Reserved {
  /** The budget that has no room for the request. */
  spent?: 'steps' | 'tokens';
  granted?: number;
  maxTokens?: number;
}

/** Reserves a step and a share of the tokens for a classifier's model, so that parallel requests cannot overdraw. */
export function reserveForClassifier(at: Visit): Reserved {
  const { allowance } = scopeOf(at.snapshot, '');
  if (!allowance) return {};
  const { steps = Infinity, tokens = Infinity, held = 0 } = allowance;
  const width = at.lineage.reduce((product, scope) => product * widthOf(at, scope), 1);
  const share = Math.min(tokens - held, Math.floor(tokens / width));
  if (steps < 1 || share < 1) return { spent: steps < 1 ? 'steps' : 'tokens' };
  if (allowance.steps !== undefined) allowance.steps--;
  if (share === Infinity) return { granted: 0 };
  allowance.held = held + share;
  return { granted: share, maxTokens: share };
}

/** Replaces a classifier's reservation by its real cost. A request that was cut off still costs one step. */
export function chargeClassifier({ snapshot }: Visit, { granted }: ModelRequest, cost: Partial<Usage> = {}): void {
  const { allowance } = scopeOf(snapshot, '');
  if (!allowance || granted === undefined) return;
  const { modelCalls = 1, tokens = 0 } = cost;
  allowance.held = (allowance.held ?? 0) - granted;
  if (allowance.steps !== undefined) allowance.steps -= modelCalls - 1;
  if (allowance.tokens !== undefined) allowance.tokens -= tokens;
}

export function budgetAccount({ scopes, now, startedAt }: Snapshot, given: Budget): BudgetAccount {
  const { steps, tokens } = scopes['']?.allowance ?? {};
  const all = Object.entries({ steps, tokens, ms: given.ms && startedAt + given.ms - now });
  const left = all.flatMap(([kind, amount]) => (amount === undefined ? [] : [[kind, Math.max(0, amount)]]));
  return { given: { ...given }, left: Object.fromEntries(left) };
}
