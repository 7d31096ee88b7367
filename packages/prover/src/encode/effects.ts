// What a scope knows of its irreversible calls: whether it has made one, and whether one is in doubt.
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { World } from '../values/world.ts';
import type { Closing, Scope } from './scope.ts';
import { CELL, flagOf, kindOf, type State, withFlags } from './state.ts';

const doubtsIn = ({ flags }: State): string[] => [...flags.keys()].filter((cell) => kindOf(cell) === 'doubt');

export const isInDoubt = ({ t }: World, state: State): Term =>
  t.any(doubtsIn(state).map((cell) => flagOf(state, cell)));

/**
 * Where `when` holds, something has happened that may end some doubts: a call that may be a repeat has ended `ok`, or a
 * node `settles` a tool. Whether it does is left open, so that no proof depends on it. An example takes it that it does.
 */
export function mayEndDoubts({ t }: World, state: State, when: Term, cells = doubtsIn(state)): State {
  if (when === FALSE || cells.every((cell) => flagOf(state, cell) === FALSE)) return state;
  const remains = t.implies(when, t.doubt());
  return withFlags(
    state,
    cells.map((cell) => [cell, t.and(flagOf(state, cell), remains)]),
  );
}

export function afterIrreversibleCall(world: World, state: State, tool: string, port: 'ok' | 'unknown'): State {
  const made = withFlags(state, [[CELL.irreversible, TRUE]]);
  if (port === 'unknown') return withFlags(made, [[CELL.doubt(tool), TRUE]]);
  return mayEndDoubts(world, made, TRUE, [CELL.doubt(tool)]);
}

/** A node that lists `tools` in its `settles` is left by `ok` or `approved`. It may have been about only some of their calls. */
export function afterSettling(world: World, { parent }: Scope, state: State, tools: string[]): State {
  return withFlags(
    mayEndDoubts(world, state, TRUE, tools.map(CELL.doubt)),
    tools.map((tool): [string, Term] => [CELL.settled(tool), parent ? TRUE : FALSE]),
  );
}

/** Where a run or a subgraph visit ends `unknown` although it came to `outcome`. */
export function turnsUnknown(world: World, state: State, outcome: Closing['outcome'], afterEffects = false): Term {
  const wouldHideCall = outcome === 'succeeded' || afterEffects ? FALSE : flagOf(state, CELL.irreversible);
  return world.t.or(isInDoubt(world, state), wouldHideCall);
}
