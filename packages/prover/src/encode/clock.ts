// The run's clock, in whole milliseconds since its start. It moves only at a wait, and there by any amount, since a
// server may be down. It is kept only for a plan that reads it, so every function here leaves other plans' states alone.
import { DEFAULT_START } from '@interlock/engine';
import { LATEST_START } from '../expressions/times.ts';
import { add, atMost, bounded, equal, subtract } from '../smt/arithmetic.ts';
import { FALSE, type Term, type Terms, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import type { Wait } from './encoding.ts';
import type { Scope } from './scope.ts';
import { CELL, cellTypeOf, countOf, type Flow, type State, withCount } from './state.ts';

/** Whether a count holds a time. Unlike a counter, a branch inherits it whole, and a join takes the latest. */
export const isTime = (cell: string): boolean => cell === CELL.clock || cellTypeOf(cell) === 'leftAt';

export const clockOf = (ctx: SymbolicContext, state: State): Term => countOf(ctx, state, CELL.clock);

export const timeIn = ({ ctx, encoding }: Scope, state: State): Term | undefined =>
  encoding.start && clockOf(ctx, state);

export const later = (t: Terms, a: Term, b: Term): Term => t.ite(atMost(t, a, b), b, a);

/** Makes the time at which a run starts, in milliseconds since 1970. Examples prefer a scenario's usual start. */
export function anyStart({ t }: SymbolicContext): Term {
  const start = bounded(t, 'Int', 0, LATEST_START, 'start');
  start.softConstraint = equal(t, start, t.number(Date.parse(DEFAULT_START)));
  return start;
}

export function withClock({ encoding }: Scope, state: State, clock: Term): State {
  return encoding.start ? withCount(state, CELL.clock, clock) : state;
}

/** Moves the clock on by `ms`, in the runs where `when` holds. */
export function advanced(scope: Scope, { reach, state }: Flow, ms: Term, when: Term = TRUE): Flow {
  if (!scope.encoding.start) return { reach, state };
  const { t } = scope.ctx;
  return { reach, state: withClock(scope, state, add(t, clockOf(scope.ctx, state), t.ite(when, ms, t.number(0)))) };
}

/** Makes the variables of a wait that a reply ends. A reply that takes longer than `mostMs` comes too late. */
export function waitFor(
  { ctx: { t }, encoding, limitMs = Infinity }: Scope,
  name: string,
  mostMs: number,
): Wait | undefined {
  if (!encoding.start) return undefined;
  return {
    afterMs: bounded(t, 'Int', 0, Math.min(mostMs, limitMs), `${name} after`),
    downMs: bounded(t, 'Int', 0, Infinity, `${name} down`),
  };
}

export function afterWait(scope: Scope, flow: Flow, wait: Wait | undefined): Flow {
  return wait ? advanced(scope, flow, add(scope.ctx.t, wait.afterMs, wait.downMs)) : flow;
}

/** Lets any time pass, at a wait whose length no reply of a scenario decides. Examples prefer that none does. */
export function afterAnyTime(scope: Scope, flow: Flow, when: Term = TRUE): Flow {
  const { ctx, encoding, journal, scopePath } = scope;
  if (!encoding.start || when === FALSE || flow.reach === FALSE) return flow;
  const ms = bounded(ctx.t, 'Int', 0, Infinity, journal.nextVisit(`${scopePath} pause`));
  ms.softConstraint = equal(ctx.t, ms, ctx.t.number(0));
  return advanced(scope, flow, ms, when);
}

/**
 * Models the start of a subgraph visit or a branch, which the engine makes in a step of its own. The clock stands still
 * until that step unless another branch is waiting, whose reply may come first.
 */
export const afterHandOver = (scope: Scope, flow: Flow): Flow => (scope.hasSiblings ? afterAnyTime(scope, flow) : flow);

/** Returns the time since a node was left. It means nothing in the runs that have not left it. */
export const timeSince = (ctx: SymbolicContext, state: State, node: string, port?: string): Term =>
  subtract(ctx.t, clockOf(ctx, state), countOf(ctx, state, CELL.leftAt(node, port)));

/** Returns the times after any number of rounds. None goes back, and no exit is later than the clock. */
export function anyLaterTimes(ctx: SymbolicContext, state: State, cells: string[]): [string, Term][] {
  const { t } = ctx;
  const grown = (cell: string): Term => add(t, countOf(ctx, state, cell), bounded(t, 'Int', 0, Infinity));
  const clock = cells.includes(CELL.clock) ? grown(CELL.clock) : clockOf(ctx, state);
  return cells.map((cell) => {
    const time = cell === CELL.clock ? clock : grown(cell);
    return [cell, t.ite(atMost(t, time, clock), time, clock)];
  });
}
