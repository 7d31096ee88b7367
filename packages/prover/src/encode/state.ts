import { FALSE, type Term } from '../smt/terms.ts';
import { chooseAmong, makeValue, type Value } from '../values/value.ts';
import type { World } from '../values/world.ts';

/** A call, of a tool that another `requires`, that has ended in the runs where `when` holds. */
export interface EarlierCall {
  tool: string;
  when: Term;
  args: Value;
  isOk: boolean;
  /** It stands for any set of calls, of which `args` may be one. */
  isSummary?: true;
  /** Grows with time. */
  order: number;
  /** The calls that it comes after. Set where it may be in a branch, which does not see the calls of its siblings. */
  seen?: ReadonlySet<EarlierCall>;
}

/** What a scope holds at one point. It is never changed. A missing flag is false, and a missing count zero. */
export interface State {
  flags: ReadonlyMap<string, Term>;
  counts: ReadonlyMap<string, Term>;
  values: ReadonlyMap<string, Value>;
  /** For `requires`. */
  earlier: ReadonlySet<EarlierCall>;
}

/** The runs that are at some point, and what they hold there. */
export interface Flow {
  reach: Term;
  state: State;
}

export const EMPTY_STATE: State = { flags: new Map(), counts: new Map(), values: new Map(), earlier: new Set() };

const exit = (node: string, port?: string): string => (port === undefined ? node : `${node}.${port}`);

/** The names of a state's cells. As in the engine, a branch holds only its own part of what adds up at a join. */
export const CELL = {
  field: (name: string): string => `field ${name}`,
  problem: 'problem',
  calls: (tool: string): string => `calls ${tool}`,
  rounds: (loop: string): string => `rounds ${loop}`,
  reset: (loop: string): string => `reset ${loop}`,
  visited: (node: string, port?: string): string => `visited ${exit(node, port)}`,
  passed: (node: string, port?: string): string => `passed ${exit(node, port)}`,
  /** No call of the tool has used up the interrupt's latest answer. */
  unused: (node: string, tool: string): string => `unused ${node} ${tool}`,
  /** These five say what a branch or an item has done itself. */
  left: (node: string): string => `left ${node}`,
  wrote: (field: string): string => `wrote ${field}`,
  /** An edit has given a field that merges a new value, so that the branch holds all of it and not just its own part. */
  replaced: (field: string): string => `replaced ${field}`,
  spent: (tool: string): string => `spent ${tool}`,
  settled: (tool: string): string => `settled ${tool}`,
  /** An irreversible call has been made. */
  irreversible: 'irreversible',
  /** A call of one of the graph's own tools is in doubt. */
  doubt: (tool: string): string => `doubt ${tool}`,
  /** A call that a subgraph made is in doubt, which no node of this graph can settle. */
  doubtInSubgraph: 'doubt',
  /** Lost by `unknown`. */
  uncertain: 'uncertain',
  dropped: 'dropped',
  /** It has waited for something, so that other branches have had the chance to begin. */
  waited: 'waited',
  /** An approval of the whole list may still cover this item. */
  covered: 'covered',
};

export const kindOf = (cell: string): string => cell.split(' ', 1)[0] ?? '';

export const flagOf = ({ flags }: State, cell: string): Term => flags.get(cell) ?? FALSE;
export const countOf = ({ t }: World, { counts }: State, cell: string): Term => counts.get(cell) ?? t.number(0);

const absents = new WeakMap<World, Value>();

export function heldIn(world: World, { values }: State, cell: string): Value {
  if (!absents.has(world)) absents.set(world, makeValue(world, 'absent'));
  return values.get(cell) ?? (absents.get(world) as Value);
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

/** The part of a flow in which a condition holds. */
export function where({ t }: World, { reach, state }: Flow, ...conditions: Term[]): Flow {
  return { reach: t.and(reach, ...conditions), state };
}

/** The runs that have each distinct thing, with the most common last. */
function grouped<Thing>({ t }: World, options: readonly (readonly [Term, Thing])[]): [Term, Thing][] {
  const groups = new Map<Thing, Term[]>();
  for (const [when, thing] of options) if (!groups.get(thing)?.push(when)) groups.set(thing, [when]);
  const sorted = [...groups].sort(([, a], [, b]) => a.length - b.length);
  return sorted.map(([thing, whens], place) => [place === sorted.length - 1 ? FALSE : t.any(whens), thing]);
}

function mergeCells<Cell>(
  world: World,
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
    merged.set(name, combine(grouped(world, options)));
  }
  return merged;
}

/** Flows of which no run is in two. */
export function merge(world: World, all: readonly Flow[]): Flow {
  const { t } = world;
  const flows = all.filter(({ reach }) => reach !== FALSE);
  const [first = { reach: FALSE, state: EMPTY_STATE }] = flows;
  if (flows.length <= 1) return first;
  const part = <Part>(get: (state: State) => Part): [Term, Part][] =>
    flows.map(({ reach, state }) => [reach, get(state)]);
  const chain = (options: [Term, Term][]): Term =>
    options.reduceRight(([, rest], [when, term]) => [when, t.ite(when, term, rest)])[1];
  const sets = [...new Set(flows.map(({ state }) => state.earlier))];
  return {
    reach: t.any(flows.map(({ reach }) => reach)),
    state: {
      flags: mergeCells(
        world,
        part(({ flags }) => flags),
        FALSE,
        chain,
      ),
      counts: mergeCells(
        world,
        part(({ counts }) => counts),
        t.number(0),
        chain,
      ),
      values: mergeCells(
        world,
        part(({ values }) => values),
        heldIn(world, EMPTY_STATE, ''),
        (options) => chooseAmong(world, options),
      ),
      // Each says itself in which runs it happened.
      earlier: sets.length === 1 ? first.state.earlier : new Set(sets.flatMap((calls) => [...calls])),
    },
  };
}
