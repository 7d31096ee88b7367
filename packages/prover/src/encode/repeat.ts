import { known, type NodePlan, PROBLEM_SCHEMA } from '@interlock/engine';
import { bounded } from '../smt/arithmetic.ts';
import { FALSE } from '../smt/terms.ts';
import { unknownOf } from '../values/unknown.ts';
import { choose, is, type Value } from '../values/value.ts';
import type { World } from '../values/world.ts';
import { anyPart, fieldOf } from './fields.ts';
import { type Changing, questionsAbout } from './questions.ts';
import { afterAnyCalls } from './requires.ts';
import type { Scope } from './scope.ts';
import { CELL, countOf, EMPTY_STATE, type Flow, flagOf, heldIn, merge, type State } from './state.ts';

/** Place → the flow with which a round begins there. */
export type Heads = Map<string, Flow>;

/** Adds what differs between two states, and says whether that was anything new. */
function noteChanges(world: World, changing: Changing, before: State, after: State): boolean {
  const count = (): number => Object.values(changing).reduce((sum, { size }) => sum + size, 0);
  const counted = count();
  const compare = (part: 'flags' | 'counts' | 'values', get: (state: State, cell: string) => unknown): void => {
    for (const cell of [...before[part].keys(), ...after[part].keys()])
      if (get(before, cell) !== get(after, cell)) changing[part].add(cell);
  };
  compare('flags', flagOf);
  compare('counts', (state, cell) => countOf(world, state, cell));
  compare('values', (state, cell) => heldIn(world, state, cell));
  for (const call of after.earlier) if (!before.earlier.has(call)) changing.tools.add(call.tool);
  return count() > counted;
}

function anyValue(scope: Scope, cell: string, before: Value): Value {
  const { world } = scope;
  if (cell === CELL.problem) return unknownOf(world, PROBLEM_SCHEMA).value;
  const field = fieldOf(scope, cell.slice(CELL.field('').length));
  if (field.merge && scope.parent) return anyPart(scope, field);
  // What has a value never loses it.
  const isUnset = world.t.and(is(world, before, 'absent'), world.t.variable('Bool'));
  return choose(world, isUnset, heldIn(world, EMPTY_STATE, cell), unknownOf(world, field).value);
}

/** The state after any number of rounds: all that they change is forgotten. */
function forgetting(scope: Scope, { reach, state }: Flow, { flags, counts, values, tools }: Changing): State {
  const { world } = scope;
  const { t } = world;
  const overwritten = <Cell>(
    cells: ReadonlyMap<string, Cell>,
    names: Set<string>,
    any: (name: string) => Cell,
  ): Map<string, Cell> => new Map([...cells, ...[...names].map((name): [string, Cell] => [name, any(name)])]);
  const called = [...tools].reduce(
    (before, tool) => afterAnyCalls(scope, { reach, state: before }, known(scope.graph.tools, tool)),
    state,
  );
  return {
    flags: overwritten(state.flags, flags, () => t.variable('Bool')),
    counts: overwritten(state.counts, counts, () => bounded(t, 'Int', 0, Infinity)),
    values: overwritten(state.values, values, (cell) => anyValue(scope, cell, heldIn(world, state, cell))),
    earlier: called.earlier,
  };
}

/**
 * One round that stands for all that are left. It is tried again, forgetting more, until it changes nothing that was
 * not forgotten and leads back to no new place: so no list of what a node may change has to be kept right by hand.
 */
function summarise(
  scope: Scope,
  heads: Heads,
  changing: Changing,
  round: (heads: Heads) => Heads,
  nodes: NodePlan[],
): void {
  const { world, journal, encoding } = scope;
  const { t } = world;
  const entry = merge(world, [...heads.values()]);
  const places = new Set(heads.keys());
  for (;;) {
    const undo = journal.mark();
    const state = forgetting(scope, entry, changing);
    const picks = t.oneOf([...places]);
    const starts = [...places].map((place, index) => ({
      place,
      active: t.variable('Bool'),
      picked: picks[index] ?? FALSE,
    }));
    const again = round(
      new Map(starts.map(({ place, active, picked }) => [place, { reach: t.and(entry.reach, picked, active), state }])),
    );
    const changesMore =
      [...again.values()].filter((flow) => noteChanges(world, changing, state, flow.state)).length > 0;
    for (const place of again.keys()) places.add(place);
    if (changesMore || places.size > starts.length) {
      undo();
      continue;
    }
    for (const { place, active } of starts) {
      const arrivals = [heads.get(place) ?? [], again.get(place) ?? []].flat();
      journal.add(encoding.summaries, {
        active,
        goesOn: t.and(active, t.any([...again.values()].map(({ reach }) => reach))),
        questions: (aboutFields) =>
          questionsAbout(scope, { entry: entry.state, state, changing, arrivals, nodes }, aboutFields),
      });
    }
    world.shortcut(entry.reach);
    return;
  }
}

/**
 * Goes round for as long as `round` gives flows that begin another: the first few rounds one by one, and the rest as a
 * summary. `nodes` are those that a round goes through.
 */
export function repeat(
  scope: Scope,
  first: Heads,
  round: (heads: Heads) => Heads,
  nodes: NodePlan[] = [],
  depth = scope.world.depth,
): void {
  const { world } = scope;
  const reached = (heads: Heads): Heads => new Map([...heads].filter(([, { reach }]) => reach !== FALSE));
  const changing: Changing = { flags: new Set(), counts: new Set(), values: new Set(), tools: new Set() };
  let heads = reached(first);
  for (let done = 0; done < depth && heads.size > 0; done++) {
    world.checkSize();
    const before = heads;
    heads = reached(round(heads));
    const [sole, ...others] = before.values();
    if (sole && others.length === 0 && done === depth - 1)
      for (const { state } of heads.values()) noteChanges(world, changing, sole.state, state);
  }
  if (heads.size > 0 && world.mostModelCalls === undefined)
    summarise(scope, heads, changing, (from) => reached(round(from)), nodes);
}
