// Tracks whether a scope has made an irreversible call, and whether any such call is in doubt (its outcome is unknown).
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import type { Closing, Scope } from './scope.ts';
import { CELL, cellTypeOf, flagOf, type State, withFlags } from './state.ts';

const doubtsIn = ({ flags }: State): string[] => [...flags.keys()].filter((cell) => cellTypeOf(cell) === 'doubt');

export const isInDoubt = ({ t }: SymbolicContext, state: State): Term =>
  t.any(doubtsIn(state).map((cell) => flagOf(state, cell)));

/**
 * Models an event that may resolve calls in doubt, such as a repeat that ends `ok` or a node that `settles` a tool.
 * Whether it does is left free, so that no proof depends on it. Examples assume that it does.
 */
export function mayEndDoubts({ t }: SymbolicContext, state: State, when: Term, cells = doubtsIn(state)): State {
  if (when === FALSE || cells.every((cell) => flagOf(state, cell) === FALSE)) return state;
  const remains = t.implies(when, t.maybe());
  return withFlags(
    state,
    cells.map((cell) => [cell, t.and(flagOf(state, cell), remains)]),
  );
}

export function afterIrreversibleCall(ctx: SymbolicContext, state: State, tool: string, port: 'ok' | 'unknown'): State {
  const made = withFlags(state, [[CELL.irreversible, TRUE]]);
  if (port === 'unknown') return withFlags(made, [[CELL.doubt(tool), TRUE]]);
  return mayEndDoubts(ctx, made, TRUE, [CELL.doubt(tool)]);
}

/** Models a node that `settles` these tools and succeeds. It may have confirmed only some of their calls. */
export function afterSettling(ctx: SymbolicContext, { parent }: Scope, state: State, tools: string[]): State {
  return withFlags(
    mayEndDoubts(ctx, state, TRUE, tools.map(CELL.doubt)),
    tools.map((tool): [string, Term] => [CELL.settled(tool), parent ? TRUE : FALSE]),
  );
}

/** The condition under which a run or subgraph visit that reached `outcome` gets the status `unknown` instead. */
export function turnsUnknown(
  ctx: SymbolicContext,
  state: State,
  outcome: Closing['outcome'],
  afterEffects = false,
): Term {
  const wouldHideCall = outcome === 'succeeded' || afterEffects ? FALSE : flagOf(state, CELL.irreversible);
  const wouldHideWrite = outcome === 'succeeded' ? FALSE : flagOf(state, CELL.undoFailed);
  return ctx.t.or(isInDoubt(ctx, state), wouldHideCall, wouldHideWrite);
}
