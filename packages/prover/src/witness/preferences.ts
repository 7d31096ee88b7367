import { equal, isWhole, multiply, numeral, within } from '../smt/arithmetic.ts';
import type { Solver } from '../smt/solver.ts';
import { FALSE, isConstant, type Term } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import type { Shape } from '../values/unknown.ts';
import type { Hinted } from './read-value.ts';
import { authoredValues, ROUND_NUMBERS, textsFor, textsMatching } from './samples.ts';

const CAREFUL_ROUNDS = 8;
const MOST_ROUNDS = 24;
const MOST_VALUES_POLISHED = 24;
/** This caps the values searched for times the formula's size, so that a large graph's example is polished less. */
const POLISHING_EFFORT = 15_000;

/** A satisfiable set of assumptions, which grows by each soft constraint that keeps it satisfiable. */
export class Preferences {
  readonly kept: Term[];

  constructor(
    private readonly solver: Solver,
    required: Term[],
  ) {
    this.kept = [...required];
  }

  /** Adds as many soft constraints as is cheap, favouring the earlier ones, and returns those that it left out. */
  prefer(softConstraints: Term[]): Set<Term> {
    const left = new Set(softConstraints.filter((softConstraint) => softConstraint !== FALSE));
    for (let round = 0; left.size > 0; round++) {
      const answer = round < MOST_ROUNDS ? this.solver.check([...this.kept, ...left]) : 'unknown';
      if (answer === 'sat') break;
      const core = answer === 'unsat' ? this.solver.core() : left;
      const clashing = [...left].filter((softConstraint) => core.has(softConstraint));
      if (clashing.length === 0) left.clear();
      for (const softConstraint of answer === 'unsat' && round < CAREFUL_ROUNDS ? clashing.slice(-1) : clashing)
        left.delete(softConstraint);
    }
    for (const softConstraint of left) this.kept.push(softConstraint);
    return new Set(softConstraints.filter((softConstraint) => !left.has(softConstraint)));
  }

  /** Adds the first of `options` that can be true, which it finds by binary search. */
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

/** Lists numbers for examples: round ones and the graph's literals, then their neighbours, then the negatives. */
function readableNumbers({ numbers }: SymbolicContext): number[] {
  const ascending = (list: number[]): number[] => list.sort((a, b) => a - b);
  const literals = [...numbers].filter((number) => number > 0).slice(0, MOST_LITERALS);
  const round = ascending([...ROUND_NUMBERS, ...literals]);
  const near = ascending([3, 4, 6, 7, 8, 9, 0.5, 0.1, 0.01, ...literals.flatMap((number) => [number - 1, number + 1])]);
  return [...round, 0, ...near, ...[...round, ...near].map((number) => -number)];
}

/** Yields constraints that each fix a term to one value, the most readable first. */
function* candidatesFor(ctx: SymbolicContext, { tag, schema }: Shape, term: Term, { hint }: Hinted): Generator<Term> {
  const { t, texts } = ctx;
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
    for (const number of new Set(tag === 'list' ? [1, 2, 0, 3, 4, 5] : [...authored, ...readableNumbers(ctx)]))
      if (typeof number === 'number' && (term.sort === 'Real' || Number.isSafeInteger(number)))
        yield equal(t, term, numeral(t, number));
  }
}

/** Keeps a number small and with few decimals, when it can take none of the readable values. */
function keepSmall({ t }: SymbolicContext, preferences: Preferences, term: Term): void {
  preferences.preferFirst(ROUND_NUMBERS.map((limit) => within(t, term, -limit, limit)));
  if (term.sort === 'Real')
    preferences.preferFirst([1, 100].map((scale) => isWhole(t, multiply(t, t.number(scale, 'Real'), term))));
}

/** Makes the values in `parts` small, round and like the graph's own examples. It skips the choices in `tried`. */
export function polish(
  ctx: SymbolicContext,
  solver: Solver,
  preferences: Preferences,
  parts: Hinted[],
  tried: Set<Term>,
): void {
  const { t } = ctx;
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
        for (const option of candidatesFor(ctx, shape, term, part))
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
    if (!chosen && tag !== 'string') keepSmall(ctx, preferences, term);
    return chosen ?? [];
  });
  for (const choice of choices) tried.add(choice);
}
