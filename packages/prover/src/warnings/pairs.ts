// The solver's side of the questions in `between.ts`.
import type { Call, Encoding, Exit } from '../encode/encoding.ts';
import { FALSE, type Term, type Terms } from '../smt/terms.ts';
import type { Retry } from './between.ts';
import type { Suspect } from './hazards.ts';

export const anyTaken = (t: Terms, exits: Exit[]): Term => t.any(exits.map(({ when }) => when));

export const wasRetried = (t: Terms, retries: Retry<Exit>[]): Term =>
  t.any(retries.map(({ signs, restarts }) => t.and(anyTaken(t, signs), t.not(anyTaken(t, restarts)))));

/**
 * A suspect whose `goal` is about one of a node's calls and an earlier call. Until two rounds are spelt out, any call may
 * turn out to be such a one. From then on the search goes deeper only if the goal can be met in a later round.
 */
export function suspectOfPair({ world, calls }: Encoding, key: string, own: Call[], goal: Term): Suspect {
  if (world.depth > 1) return { key, goal, possible: goal };
  const isCalledTwice = calls.filter(({ tool }) => tool === own[0]?.tool).length > 1;
  return { key, goal, possible: isCalledTwice ? world.t.any(own.map(({ ok }) => ok)) : FALSE };
}
