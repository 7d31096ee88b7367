import { known, type NodePlan, PROBLEM_SCHEMA } from '@interlock/engine';
import { bounded } from '../smt/arithmetic.ts';
import { FALSE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { unknownOf } from '../values/unknown.ts';
import { choose, is, type Value } from '../values/value.ts';
import { anyLaterTimes, isTime } from './clock.ts';
import { anyPart, fieldOf } from './fields.ts';
import { type Changing, predicatesAbout } from './predicates.ts';
import { afterAnyCalls } from './requires.ts';
import type { Scope } from './scope.ts';
import { CELL, countOf, EMPTY_STATE, type Flow, flagOf, heldIn, merge, type State } from './state.ts';

/** Maps each node at which a round can begin to the flow that begins there. */
export type LoopHeads = Map<string, Flow>;

/** Adds the cells that differ between two states to `changing`, and returns whether any of them was new. */
function noteChanges(ctx: SymbolicContext, changing: Changing, before: State, after: State): boolean {
  const count = (): number => Object.values(changing).reduce((sum, { size }) => sum + size, 0);
  const counted = count();
  const compare = (part: 'flags' | 'counts' | 'values', get: (state: State, cell: string) => unknown): void => {
    for (const cell of [...before[part].keys(), ...after[part].keys()])
      if (get(before, cell) !== get(after, cell)) changing[part].add(cell);
  };
  compare('flags', flagOf);
  compare('counts', (state, cell) => countOf(ctx, state, cell));
  compare('values', (state, cell) => heldIn(ctx, state, cell));
  for (const call of after.earlier) if (!before.earlier.has(call)) changing.tools.add(call.tool);
  return count() > counted;
}

function anyValue(scope: Scope, cell: string, before: Value): Value {
  const { ctx } = scope;
  if (cell === CELL.problem) return unknownOf(ctx, PROBLEM_SCHEMA).value;
  const field = fieldOf(scope, cell.slice(CELL.field('').length));
  if (field.merge && scope.parent) return anyPart(scope, field);
  // A field that has a value never loses it.
  const isUnset = ctx.t.and(is(ctx, before, 'absent'), ctx.t.variable('Bool'));
  return choose(ctx, isUnset, heldIn(ctx, EMPTY_STATE, cell), unknownOf(ctx, field).value);
}

/** Returns the state after any number of rounds, in which each cell that a round can change is unconstrained. */
function havoc(scope: Scope, { reach, state }: Flow, { flags, counts, values, tools }: Changing): State {
  const { ctx } = scope;
  const { t } = ctx;
  const overwritten = <Cell>(
    cells: ReadonlyMap<string, Cell>,
    names: Set<string>,
    any: (name: string) => Cell,
  ): Map<string, Cell> => new Map([...cells, ...[...names].map((name): [string, Cell] => [name, any(name)])]);
  const times = new Map(anyLaterTimes(ctx, state, [...counts].filter(isTime)));
  const called = [...tools].reduce(
    (before, tool) => afterAnyCalls(scope, { reach, state: before }, known(scope.graph.tools, tool)),
    state,
  );
  return {
    flags: overwritten(state.flags, flags, () => t.variable('Bool')),
    counts: overwritten(state.counts, counts, (cell) => times.get(cell) ?? bounded(t, 'Int', 0, Infinity)),
    values: overwritten(state.values, values, (cell) => anyValue(scope, cell, heldIn(ctx, state, cell))),
    earlier: called.earlier,
  };
}

/**
 * Encodes one round that stands for all the remaining ones. The round is encoded again, with more cells unconstrained,
 * until it changes no other cell and leads back to no new node. At that fixed point its start state covers the start of
 * every later round, and no list of what each node can change has to be maintained.
 */
function summarise(
  scope: Scope,
  heads: LoopHeads,
  changing: Changing,
  round: (heads: LoopHeads) => LoopHeads,
  nodes: NodePlan[],
): void {
  const { ctx, journal, encoding } = scope;
  const { t } = ctx;
  const entry = merge(ctx, [...heads.values()]);
  const places = new Set(heads.keys());
  for (;;) {
    const undo = journal.mark();
    const state = havoc(scope, entry, changing);
    const picks = t.oneOf([...places]);
    const starts = [...places].map((place, index) => ({
      place,
      active: t.variable('Bool'),
      picked: picks[index] ?? FALSE,
    }));
    const again = round(
      new Map(starts.map(({ place, active, picked }) => [place, { reach: t.and(entry.reach, picked, active), state }])),
    );
    const changesMore = [...again.values()].filter((flow) => noteChanges(ctx, changing, state, flow.state)).length > 0;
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
        predicates: (aboutFields) =>
          predicatesAbout(scope, { entry: entry.state, state, changing, arrivals, nodes }, aboutFields),
      });
    }
    ctx.approximate(entry.reach);
    return;
  }
}

/**
 * Encodes a loop: the first `depth` rounds are unrolled, and the rest become a summary. `round` encodes one round and
 * returns the flows that begin the next. `nodes` are the nodes that a round goes through.
 */
export function repeat(
  scope: Scope,
  first: LoopHeads,
  round: (heads: LoopHeads) => LoopHeads,
  nodes: NodePlan[] = [],
  depth = scope.ctx.depth,
): void {
  const { ctx } = scope;
  const reached = (heads: LoopHeads): LoopHeads => new Map([...heads].filter(([, { reach }]) => reach !== FALSE));
  const changing: Changing = { flags: new Set(), counts: new Set(), values: new Set(), tools: new Set() };
  let heads = reached(first);
  for (let done = 0; done < depth && heads.size > 0; done++) {
    ctx.checkSize();
    const before = heads;
    heads = reached(round(heads));
    const [sole, ...others] = before.values();
    if (sole && others.length === 0 && done === depth - 1)
      for (const { state } of heads.values()) noteChanges(ctx, changing, sole.state, state);
  }
  if (heads.size > 0 && ctx.mostModelCalls === undefined)
    summarise(scope, heads, changing, (from) => reached(round(from)), nodes);
}
