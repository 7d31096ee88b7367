import { addTo } from '../common/grouped.ts';
import { FALSE, type Term } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { chooseAmong, makeValue, type Value } from '../values/value.ts';

/** A finished call of a tool that another tool `requires`. It took place in the runs where `when` holds. */
export interface EarlierCall {
  tool: string;
  when: Term;
  args: Value;
  isOk: boolean;
  /** The result of a call that ended `ok`, and the clock when it did. An entry for summarised rounds has neither. */
  ended?: { result: Value; at: Term };
  /** Marks an entry that stands for any number of calls in summarised rounds. */
  isSummary?: true;
  /** A later call has a greater `order`. */
  order: number;
  /** The calls that came before this one. It is set in a branch, which does not see the calls of its siblings. */
  seen?: ReadonlySet<EarlierCall>;
}

/** The immutable symbolic state of a scope, as named cells. A missing flag is false, and a missing count is zero. */
export interface State {
  flags: ReadonlyMap<string, Term>;
  counts: ReadonlyMap<string, Term>;
  values: ReadonlyMap<string, Value>;
  /** The calls against which `requires` is checked. */
  earlier: ReadonlySet<EarlierCall>;
}

/** A path condition (`reach`), which is true in the runs that get to some point, and their state at that point. */
export interface Flow {
  reach: Term;
  state: State;
}

export const EMPTY_STATE: State = { flags: new Map(), counts: new Map(), values: new Map(), earlier: new Set() };

const exit = (node: string, port?: string): string => (port === undefined ? node : `${node}.${port}`);

/** Builds the names of cells. As in the engine, a branch holds only its own share of a counter or a merging field. */
export const CELL = {
  field: (name: string): string => `field ${name}`,
  problem: 'problem',
  calls: (tool: string): string => `calls ${tool}`,
  rounds: (loop: string): string => `rounds ${loop}`,
  reset: (loop: string): string => `reset ${loop}`,
  visited: (node: string, port?: string): string => `visited ${exit(node, port)}`,
  passed: (node: string, port?: string): string => `passed ${exit(node, port)}`,
  /** The run's clock, and what it was when the node was last left. */
  clock: 'clock',
  leftAt: (node: string, port?: string): string => `leftAt ${exit(node, port)}`,
  /** The node's latest approval has not been used up by a call of the tool. */
  unused: (node: string, tool: string): string => `unused ${node} ${tool}`,
  /** One of the people who gave the node's latest approval. */
  person: (node: string, place: number): string => `person ${node} ${place}`,
  /** `left`, `wrote`, `replaced`, `spent` and `settled` record what a branch or an item has done itself. */
  left: (node: string): string => `left ${node}`,
  wrote: (field: string): string => `wrote ${field}`,
  /** An edit has replaced a merging field, so the branch holds the whole value and not only its own share. */
  replaced: (field: string): string => `replaced ${field}`,
  spent: (tool: string): string => `spent ${tool}`,
  settled: (tool: string): string => `settled ${tool}`,
  /** An irreversible call has been made. */
  irreversible: 'irreversible',
  /** The scope has made a write with an `undo`, which may be outstanding. It is kept only inside a subgraph. */
  undoable: 'undoable',
  /** An undo of a subgraph visit inside the scope has failed. */
  undoFailed: 'undoFailed',
  /** A call of one of the graph's own tools is in doubt. */
  doubt: (tool: string): string => `doubt ${tool}`,
  /** A call that a subgraph made is in doubt, which no node of this graph can settle. */
  doubtInSubgraph: 'doubt',
  /** The scope was lost by the port `unknown`. */
  uncertain: 'uncertain',
  dropped: 'dropped',
  /** The scope has waited for something, so other branches have had a chance to begin. */
  waited: 'waited',
  /** An approval of the whole list may still cover this item. */
  covered: 'covered',
};

export const cellTypeOf = (cell: string): string => cell.split(' ', 1)[0] ?? '';

export const flagOf = ({ flags }: State, cell: string): Term => flags.get(cell) ?? FALSE;
export const countOf = ({ t }: SymbolicContext, { counts }: State, cell: string): Term =>
  counts.get(cell) ?? t.number(0);

const absents = new WeakMap<SymbolicContext, Value>();

export function heldIn(ctx: SymbolicContext, { values }: State, cell: string): Value {
  if (!absents.has(ctx)) absents.set(ctx, makeValue(ctx, 'absent'));
  return values.get(cell) ?? (absents.get(ctx) as Value);
}

export function withFlags(state: State, changes: readonly (readonly [string, Term])[]): State {
  if (changes.every(([cell, term]) => flagOf(state, cell) === term)) return state;
  const flags = new Map(state.flags);
  for (const [cell, term] of changes) {
    if (term === FALSE) flags.delete(cell);
    else flags.set(cell, term);
  }
  return { ...state, flags };
}

export const withFlag = (state: State, cell: string, term: Term): State => withFlags(state, [[cell, term]]);

export function withCount(state: State, cell: string, term: Term): State {
  return { ...state, counts: new Map(state.counts).set(cell, term) };
}

export function withValue(state: State, cell: string, value: Value): State {
  return { ...state, values: new Map(state.values).set(cell, value) };
}

/** Restricts a flow to the runs in which all the conditions hold. */
export function where({ t }: SymbolicContext, { reach, state }: Flow, ...conditions: Term[]): Flow {
  return { reach: t.and(reach, ...conditions), state };
}

/** Groups the options by value. The most common value comes last and is the default, so it needs no condition. */
function byValue<Thing>({ t }: SymbolicContext, options: readonly (readonly [Term, Thing])[]): [Term, Thing][] {
  const groups = new Map<Thing, Term[]>();
  for (const [when, thing] of options) addTo(groups, thing, when);
  const sorted = [...groups].sort(([, a], [, b]) => a.length - b.length);
  return sorted.map(([thing, whens], place) => [place === sorted.length - 1 ? FALSE : t.any(whens), thing]);
}

function mergeCells<Cell>(
  ctx: SymbolicContext,
  maps: [Term, ReadonlyMap<string, Cell>][],
  missing: Cell,
  combine: (options: [Term, Cell][]) => Cell,
): ReadonlyMap<string, Cell> {
  const first = maps[0]?.[1] ?? new Map<string, Cell>();
  const distinct = new Set(maps.map(([, map]) => map));
  if (distinct.size === 1) return first;
  const differing = new Set<string>();
  for (const map of distinct) {
    for (const [name, cell] of map) if (first.get(name) !== cell) differing.add(name);
    for (const name of first.keys()) if (!map.has(name)) differing.add(name);
  }
  const merged = new Map(first);
  for (const name of differing) {
    const options = maps.map(([when, map]): [Term, Cell] => [when, map.get(name) ?? missing]);
    merged.set(name, combine(byValue(ctx, options)));
  }
  return merged;
}

/** Merges flows into one. They must be disjoint, so that no run is in two of them. */
export function merge(ctx: SymbolicContext, all: readonly Flow[]): Flow {
  const { t } = ctx;
  const flows = all.filter(({ reach }) => reach !== FALSE);
  const [first = { reach: FALSE, state: EMPTY_STATE }] = flows;
  if (flows.length <= 1) return first;
  const part = <Key extends keyof State>(key: Key): [Term, State[Key]][] =>
    flows.map(({ reach, state }) => [reach, state[key]]);
  const chain = (options: [Term, Term][]): Term =>
    options.reduceRight(([, rest], [when, term]) => [when, t.ite(when, term, rest)])[1];
  const sets = [...new Set(flows.map(({ state }) => state.earlier))];
  return {
    reach: t.any(flows.map(({ reach }) => reach)),
    state: {
      flags: mergeCells(ctx, part('flags'), FALSE, chain),
      counts: mergeCells(ctx, part('counts'), t.number(0), chain),
      values: mergeCells(ctx, part('values'), heldIn(ctx, EMPTY_STATE, ''), (options) => chooseAmong(ctx, options)),
      // A plain union is enough, because each earlier call carries its own condition.
      earlier: sets.length === 1 ? first.state.earlier : new Set(sets.flatMap((calls) => [...calls])),
    },
  };
}
