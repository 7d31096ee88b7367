// What the warnings about a payment that is made twice, or skipped, have in common.
import type { Plan } from '@interlock/engine';
import { locate } from '../common/locate.ts';
import type { Call, Encoding, Exit } from '../encode/encoding.ts';
import { forkBetween } from '../encode/likely-repeats.ts';
import { FALSE, type Term, type Terms } from '../smt/terms.ts';
import type { CallPoint, Retry, RunPoint } from './between.ts';
import type { Candidate } from './hazards.ts';

/** Whether a call is a payment, which here means any irreversible call that no specialist's model decides on. */
export function isPayment(plan: Plan, { path, tool }: CallPoint): boolean {
  if (tool.tool.effect !== 'irreversible') return false;
  const ids = path.split('/');
  return ids.every((_, depth) => locate(plan, ids.slice(0, depth + 1).join('/')).node?.definition.calls !== 'by-model');
}

/** Identifies a node, whichever subgraph visit it runs in. */
export const nodeKeyOf = ({ graph, node }: RunPoint): string => `${graph.key} ${node.id}`;

/** Returns the `most` latest calls before `second`, without those in parallel branches. */
export const callsBefore = <One extends RunPoint>(calls: One[], second: RunPoint, most: number): One[] =>
  calls
    .filter(({ order, scopePath }) => order < second.order && !forkBetween(scopePath, second.scopePath))
    .slice(-most);

/** The condition that a call ends `ok` as a new call, and not as a repeat. */
export const goesThroughAnew = ({ ctx: { t }, repeats }: Encoding, call: Call): Term =>
  t.and(call.ok, t.not(repeats().get(call)?.isRepeat ?? FALSE));

export const wasRetried = (t: Terms, retries: Retry<Exit>[]): Term =>
  t.any(retries.map(({ signs, restarts }) => t.and(t.anyHappens(signs), t.not(t.anyHappens(restarts)))));

/**
 * Makes a candidate whose `goal` relates one of a node's calls to an earlier call. At depth 1, any call of a tool that
 * is called twice justifies going deeper. After that, the goal itself must be possible in a later round.
 */
export function candidateOfPair({ ctx, calls }: Encoding, key: string, own: Call[], goal: Term): Candidate {
  if (ctx.depth > 1) return { key, goal, possible: goal };
  const isCalledTwice = calls.filter(({ tool }) => tool === own[0]?.tool).length > 1;
  return { key, goal, possible: isCalledTwice ? ctx.t.any(own.map(({ ok }) => ok)) : FALSE };
}
