// Widens an example to a range of one of its numbers. The constants that the number is compared with cut the number
// line into intervals. An interval joins the range if the solver finds that the example's two paths are possible in
// it, and proves that no router or rule decides otherwise anywhere in it.
import type { ASTNode } from '@interlock/engine';
import type { Fact } from '@interlock/shared';
import type { Encoding, Exit } from '../encode/encoding.ts';
import { traitsOf } from '../encode/traits.ts';
import { atMost, LARGEST_INT, less, numeral } from '../smt/arithmetic.ts';
import { holdsIn, type Model } from '../smt/solver.ts';
import { FALSE, isConstant, type Term, type Terms, TRUE } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import { boolValue, constant, mayBe, numberOf, type Value } from '../values/value.ts';
import { eventsOf, type Sides } from './contrast.ts';
import type { PairSearch } from './search.ts';
import type { Bound, Range, Situation } from './situation.ts';

type Comparison = Encoding['comparisons'][number];

export interface Widened {
  range: Range;
  /** The condition for runs that diverge at the same node, but outside the range or with other facts. */
  beyond: Term;
}

/** Returns the text of a part of a comparison that only reads a value, such as `args.amount`. */
const nameOf = ({ expression }: Comparison, { op, start }: ASTNode): string | undefined =>
  op === 'id' ? expression.references.find((reference) => reference.start === start)?.text : undefined;

const reads = ({ expression, ast }: Comparison, name: string): boolean =>
  expression.references.some(({ text, start }) => text === name && start >= ast.start && start < ast.end);

const isNumeric = (value: Value): boolean => mayBe(value, 'int', 'double');

/** Returns the side of a comparison that is written as `name`. */
function operandNamed(comparison: Comparison, name: string): Value | undefined {
  const sides = comparison.operands ? (comparison.ast.args as ASTNode[]) : [];
  return comparison.operands?.[sides.findIndex((side) => nameOf(comparison, side) === name)];
}

/** Returns the variables that numbers are computed from, without those that only choose between numbers. */
function variablesOf(numbers: Term[]): Set<Term> {
  const parts = new Set(numbers);
  for (const part of parts) for (const arg of part.args) if (arg.sort !== 'Bool') parts.add(arg);
  return new Set([...parts].filter(({ kind }) => kind === 'variable'));
}

function within(t: Terms, number: Term, low?: Bound, high?: Bound): Term {
  const below = (a: Term, b: Term, { isIncluded }: Bound): Term => (isIncluded ? atMost(t, a, b) : less(t, a, b));
  return t.and(
    low ? below(numeral(t, low.value), number, low) : TRUE,
    high ? below(number, numeral(t, high.value), high) : TRUE,
  );
}

type Interval = Pick<Range, 'low' | 'high'>;

/** Lists each cut and each gap between cuts, in order. Between whole numbers, a gap is given by its first and last. */
function intervalsOf(cuts: number[], isWhole: boolean): Interval[] {
  const sorted = [...new Set(cuts)].sort((a, b) => a - b);
  const beside = (value: number | undefined, side: 1 | -1): Bound | undefined => {
    if (value === undefined) return undefined;
    if (!isWhole) return { value, isIncluded: false };
    return { value: side === 1 ? Math.floor(value) + 1 : Math.ceil(value) - 1, isIncluded: true };
  };
  return [...sorted, undefined]
    .flatMap((cut, place): Interval[] => {
      const gap = { low: beside(sorted[place - 1], 1), high: beside(cut, -1) };
      if (cut === undefined || (isWhole && !Number.isInteger(cut))) return [gap];
      return [gap, { low: { value: cut, isIncluded: true }, high: { value: cut, isIncluded: true } }];
    })
    .filter(({ low, high }) => !low || !high || low.value <= high.value);
}

const includes = ({ low, high }: Interval, value: number): boolean =>
  (!low || low.value < value || (low.isIncluded && low.value === value)) &&
  (!high || value < high.value || (high.isIncluded && high.value === value));

/** One example as the solver sees it. */
class Widening {
  private readonly t: Terms;
  private readonly exits: Exit[];
  private readonly comparisons: Comparison[];
  private readonly blocks: Term[];

  constructor(
    private readonly search: PairSearch,
    private readonly sides: Sides,
    private readonly situation: Situation,
  ) {
    this.t = search.pair[0].ctx.t;
    this.exits = search.pair.flatMap(({ exits }) => exits);
    this.comparisons = search.pair.flatMap(({ comparisons }) => comparisons);
    this.blocks = search.pair.flatMap(({ checks }) => checks.map(({ blocks }) => blocks));
  }

  /** The condition that both graphs take the exits, and break the rules, that they did in the example. */
  private samePaths(): Term {
    const { t } = this;
    return t.all(
      this.search.pair.flatMap(({ exits, checks }, place) => {
        const side = this.sides[place === 0 ? 0 : 1];
        const taken = new Set(eventsOf(side, 'node.left').map(({ node, port }) => `${node}.${port}`));
        const keyOf = ({ path, port }: Exit): string => `${path}.${port}`;
        const { brokenRules } = side.result;
        return [
          ...[...taken].map((key) => t.anyHappens(exits.filter((exit) => keyOf(exit) === key))),
          ...exits.flatMap((exit) => (taken.has(keyOf(exit)) ? [] : t.not(exit.when))),
          ...brokenRules.map((id) => t.any(checks.flatMap(({ rule, blocks }) => (rule === id ? blocks : [])))),
          ...checks.flatMap(({ rule, blocks }) => (brokenRules.includes(rule) ? [] : t.not(blocks))),
        ];
      }),
    );
  }

  /** The condition that a fact has its value wherever it is tested. It is false if no comparison reads the fact. */
  private has({ text, value = null }: Pick<Fact, 'text' | 'value'>): Term {
    const { t } = this;
    const { ctx } = this.search.pair[0];
    const conditions = this.comparisons.flatMap((comparison) => {
      const flag = nameOf(comparison, comparison.ast) === text ? boolValue(ctx, comparison.holds) : undefined;
      const operand = flag ?? operandNamed(comparison, text);
      return operand ? t.or(t.not(comparison.when), equalValues(ctx, operand, constant(ctx, value))) : [];
    });
    return conditions.length > 0 ? t.all(conditions) : FALSE;
  }

  private asIn(model: Model, terms: Term[]): Term {
    return this.t.all(terms.map((term) => (holdsIn(model, term) ? term : this.t.not(term))));
  }

  /** Whether a comparison may come out either way whatever the number is, as `amount <= balance` may. */
  private isIndependent(comparison: Comparison, name: string, variables: Set<Term>): boolean {
    const { ctx } = this.search.pair[0];
    const numbers = (comparison.operands ?? []).filter(isNumeric).map((operand) => numberOf(ctx, operand));
    if (numbers.length < 2) return !reads(comparison, name);
    return numbers.some((number) => [...variablesOf([number])].some((variable) => !variables.has(variable)));
  }

  widen(name: string, value: number): Widened | undefined {
    const { t, search, exits, comparisons, blocks, situation } = this;
    const { ctx } = search.pair[0];
    const others = situation.beside(name);
    const facts = t.all(others.map((fact) => this.has(fact)));
    const watched = [...exits.map(({ when }) => when), ...comparisons.flatMap(({ when, holds }) => [when, holds])];
    const model = search.solve([this.samePaths(), facts, this.has({ text: name, value })], [...watched, ...blocks]);
    const evaluated = model ? comparisons.filter(({ when }) => holdsIn(model, when)) : [];
    const numbersNamed = (text: string): Term[] =>
      evaluated.flatMap((comparison) => {
        const operand = operandNamed(comparison, text);
        return operand && isNumeric(operand) ? numberOf(ctx, operand) : [];
      });
    const [number] = numbersNamed(name);
    if (!model || !number) return undefined;

    const variables = variablesOf([number, ...others.flatMap(({ text }) => numbersNamed(text))]);
    const independent = evaluated.filter((comparison) => this.isIndependent(comparison, name, variables));
    const isDecision = ({ node }: Exit): boolean => Boolean(traitsOf(node).conditions);
    const taken = exits.filter(({ when }) => holdsIn(model, when));
    const visited = new Set(taken.map(({ node }) => node));
    const untaken = exits.filter((exit) => visited.has(exit.node) && !holdsIn(model, exit.when));
    // The replies and the other comparisons stay as they were, so that only the number can change a decision.
    const restIsSame = t.all([
      facts,
      ...independent.map(({ when, holds }) => t.or(t.not(when), this.asIn(model, [holds]))),
      ...untaken.flatMap((exit) => (isDecision(exit) ? [] : t.not(exit.when))),
    ]);
    const decidesOtherwise = t.or(
      t.anyHappens(untaken.filter(isDecision)),
      ...blocks.filter((term) => !holdsIn(model, term)),
      ...search.pair.flatMap(({ checks }) =>
        checks.flatMap(({ when, blocks }) => (holdsIn(model, blocks) ? t.and(when, t.not(blocks)) : [])),
      ),
    );
    const paths = t.and(facts, this.asIn(model, [...taken.map(({ when }) => when), ...blocks]));
    const isPossible = ({ low, high }: Interval): boolean => search.allows([paths, within(t, number, low, high)]);
    const isAlike = (interval?: Interval): boolean =>
      interval !== undefined &&
      isPossible(interval) &&
      search.excludes([restIsSame, decidesOtherwise, within(t, number, interval.low, interval.high)]);

    const constants = evaluated
      .filter((comparison) => !independent.includes(comparison))
      .flatMap(({ operands = [] }) => operands.filter(isNumeric).map((side) => numberOf(ctx, side)))
      .flatMap((side) => (isConstant(side) ? side.low : []));
    const limits = [number.low, number.high, ...others.map((fact) => fact.value)];
    const cuts = [...constants, ...limits].filter((cut) => typeof cut === 'number' && Math.abs(cut) < LARGEST_INT);
    const intervals = intervalsOf(cuts as number[], number.sort === 'Int');
    let first = intervals.findIndex((interval) => includes(interval, value));
    let last = first;
    if (!isAlike(intervals[first])) return undefined;
    while (isAlike(intervals[first - 1])) first--;
    while (isAlike(intervals[last + 1])) last++;

    const [low, high] = [intervals[first]?.low, intervals[last]?.high];
    // A range with no ends says nothing, and one that stops where the same paths may go on would mislead.
    const isEnd = (next?: Interval): boolean =>
      !next || search.excludes([paths, within(t, number, next.low, next.high)]);
    if ((!low && !high) || !isEnd(intervals[first - 1]) || !isEnd(intervals[last + 1])) return undefined;
    // Where the number only has to equal another, as amount and balance may, its value is no more than an example.
    if (low?.value === high?.value && others.some((fact) => fact.value === value)) return undefined;
    const diverges = this.asIn(
      model,
      exits.flatMap(({ path, when }) => (path === situation.divergence?.node ? when : [])),
    );
    return { range: { name, low, high }, beyond: t.and(diverges, t.not(t.and(facts, within(t, number, low, high)))) };
  }
}

/** Finds a range of one of the example's numbers in which both graphs take the same paths as in the example. */
export function widen(search: PairSearch, sides: Sides, situation: Situation): Widened | undefined {
  const [before, after] = sides.map(({ result }) => result.brokenRules.join());
  // Runs that take one path differ only in their values, and a range of that path does not say where those differ.
  if (!situation.divergence && before === after) return undefined;
  const widening = new Widening(search, sides, situation);
  for (const { name, value } of situation.numbers) {
    const widened = widening.widen(name, value);
    if (widened) return widened;
  }
  return undefined;
}
