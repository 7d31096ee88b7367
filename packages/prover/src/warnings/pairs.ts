// Turns the exits that `between.ts` picks out into conditions for the solver.
import type { Call, Encoding, Exit } from '../encode/encoding.ts';
import { FALSE, type Term, type Terms } from '../smt/terms.ts';
import type { Retry } from './between.ts';
import type { Candidate } from './hazards.ts';

export const anyTaken = (t: Terms, exits: Exit[]): Term => t.any(exits.map(({ when }) => when));

export const wasRetried = (t: Terms, retries: Retry<Exit>[]): Term =>
  t.any(retries.map(({ signs, restarts }) => t.and(anyTaken(t, signs), t.not(anyTaken(t, restarts)))));

/**
 * Makes a candidate whose `goal` relates one of a node's calls to an earlier call. At depth 1, any call of a tool that
 * is called twice justifies going deeper. After that, the goal itself must be possible in a later round.
 */
export function candidateOfPair({ ctx, calls }: Encoding, key: string, own: Call[], goal: Term): Candidate {
  if (ctx.depth > 1) return { key, goal, possible: goal };
  const isCalledTwice = calls.filter(({ tool }) => tool === own[0]?.tool).length > 1;
  return { key, goal, possible: isCalledTwice ? ctx.t.any(own.map(({ ok }) => ok)) : FALSE };
}
