import { equal, isWhole, multiply, numeral, within } from '../smt/arithmetic.ts';
import type { Solver } from '../smt/solver.ts';
import { FALSE, isConstant, type Term } from '../smt/terms.ts';
import type { Shape } from '../values/unknown.ts';
import type { World } from '../values/world.ts';
import type { Hinted } from './read-value.ts';
import { authoredValues, ROUND_NUMBERS, textsFor, textsMatching } from './samples.ts';

const CAREFUL_ROUNDS = 8;
const MOST_ROUNDS = 24;
const MOST_VALUES_POLISHED = 24;
/** Values that are searched for, times the size of the formula: a large graph's example is polished less. */
const POLISHING_EFFORT = 15_000;

/** Assumptions that can be true together, and that grow by what is merely wished for. */
export class Preferences {
  readonly kept: Term[];
  private readonly solver: Solver;

  constructor(solver: Solver, required: Term[]) {
    this.solver = solver;
    this.kept = [...required];
  }

  /** Keeps as many of `wishes` as is easy, the earlier rather than the later, and gives those that it does not. */
  prefer(wishes: Term[]): Set<Term> {
    const left = new Set(wishes.filter((wish) => wish !== FALSE));
    for (let round = 0; left.size > 0; round++) {
      const answer = round < MOST_ROUNDS ? this.solver.check([...this.kept, ...left]) : 'unknown';
      if (answer === 'sat') break;
      const core = answer === 'unsat' ? this.solver.core() : left;
      const clashing = [...left].filter((wish) => core.has(wish));
      if (clashing.length === 0) left.clear();
      for (const wish of answer === 'unsat' && round < CAREFUL_ROUNDS ? clashing.slice(-1) : clashing)
        left.delete(wish);
    }
    for (const wish of left) this.kept.push(wish);
    return new Set(wishes.filter((wish) => !left.has(wish)));
  }

  /** Keeps the first of `options` that can be true, found by halving. */
  preferFirst(options: Term[]): Term | undefined {
    const isPossible = (count: number): boolean =>
      this.solver.check([...this.kept, this.solver.t.any(options.slice(0, count))]) === 'sat';
    if (!isPossible(options.length)) return undefined;
    let [impossible, possible] = [0, options.length];
    while (possible - impossible > 1) {
      const middle = (impossible + possible) >> 1;
      if (isPossible(middle)) possible = middle;
      else impossible = middle;
    }
    this.kept.push(this.solver.t.any(options.slice(0, possible)));
    return options[possible - 1];
  }
}

const MOST_LITERALS = 60;

/** Round numbers and the graph's own from the smallest up, then their neighbours, then all of these below zero. */
function readableNumbers({ numbers }: World): number[] {
  const ascending = (list: number[]): number[] => list.sort((a, b) => a - b);
  const literals = [...numbers].filter((number) => number > 0).slice(0, MOST_LITERALS);
  const round = ascending([...ROUND_NUMBERS, ...literals]);
  const near = ascending([3, 4, 6, 7, 8, 9, 0.5, 0.1, 0.01, ...literals.flatMap((number) => [number - 1, number + 1])]);
  return [...round, 0, ...near, ...[...round, ...near].map((number) => -number)];
}

/** What a term could be, the most readable first. */
function* candidatesFor(world: World, { tag, schema }: Shape, term: Term, { hint }: Hinted): Generator<Term> {
  const { t, texts } = world;
  const authored = authoredValues(schema, hint);
  if (tag === 'bool') {
    for (const json of authored) if (typeof json === 'boolean') yield json ? term : t.not(term);
  } else if (tag === 'string') {
    const fromTests = texts.asked
      .slice(0, MOST_LITERALS)
      .flatMap(({ test }) =>
        test?.pattern === undefined
          ? (test?.starts ?? test?.contains ?? test?.ends ?? [])
          : textsMatching(test.pattern),
      );
    for (const text of new Set([...authored, ...textsFor(schema), ...fromTests]))
      if (typeof text === 'string') yield equal(t, term, texts.keyOf(text));
  } else {
    for (const number of new Set(tag === 'list' ? [1, 2, 0, 3, 4, 5] : [...authored, ...readableNumbers(world)]))
      if (typeof number === 'number' && (term.sort === 'Real' || Number.isSafeInteger(number)))
        yield equal(t, term, numeral(t, number));
  }
}

/** For a number that can be none of its candidates: as small as it can be, and with few decimals. */
function keepSmall({ t }: World, preferences: Preferences, term: Term): void {
  preferences.preferFirst(ROUND_NUMBERS.map((limit) => within(t, term, -limit, limit)));
  if (term.sort === 'Real')
    preferences.preferFirst([1, 100].map((scale) => isWhole(t, multiply(t, t.number(scale, 'Real'), term))));
}

/** Makes the values in `parts` small, round and like the graph's own examples. It adds its choices to `tried`, and makes none twice. */
export function polish(
  world: World,
  solver: Solver,
  preferences: Preferences,
  parts: Hinted[],
  tried: Set<Term>,
): void {
  const { t } = world;
  const structure = parts.flatMap(({ unknown: { there, shapes }, hint }) => [
    ...(there && solver.sent.has(there) ? [hint === undefined ? t.not(there) : there] : []),
    ...shapes.flatMap(({ json, when }) => (json !== undefined && json === hint ? when : [])),
  ]);
  const leaves = parts.flatMap((part) =>
    part.unknown.shapes.flatMap((shape) => {
      const { term, tag } = shape;
      if (!term || isConstant(term) || !solver.sent.has(term)) return [];
      const options = (most = Infinity): Term[] => {
        const found: Term[] = [];
        for (const option of candidatesFor(world, shape, term, part))
          if (option !== FALSE && !tried.has(option) && found.push(option) >= most) break;
        return found;
      };
      return { term, tag, options, first: options(1)[0] };
    }),
  );
  const refused = preferences.prefer([...structure, ...leaves.flatMap(({ first }) => first ?? [])]);
  let effort = Math.min(MOST_VALUES_POLISHED, Math.ceil(POLISHING_EFFORT / solver.sent.size));
  const choices = leaves.flatMap(({ term, tag, options, first }) => {
    if (first && !refused.has(first)) return first;
    if (tag === 'bool' || effort-- <= 0) return [];
    const chosen = preferences.preferFirst(options());
    if (!chosen && tag !== 'string') keepSmall(world, preferences, term);
    return chosen ?? [];
  });
  for (const choice of choices) tried.add(choice);
}
