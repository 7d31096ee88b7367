import { capitalised, type EventOf, type Fact, type Test } from '@interlock/shared';
import { factWords, titleAt, type ValueFormatter } from '../cover/words.ts';
import { divergingExit, eventsOf, type Sides } from './contrast.ts';

export interface Bound {
  value: number;
  isIncluded: boolean;
}

/** The values of a number between two bounds. A side that has no bound is open. */
export interface Range {
  name: string;
  low?: Bound;
  high?: Bound;
}

const MOST_FACTS = 3;
const MOST_FAILURES = 2;

const FAILURES = new Map([
  ['empty', 'finds nothing'],
  ['refused', 'is refused'],
  ['error', 'fails'],
  ['unknown', 'gives no answer'],
  ['rejected', 'is rejected'],
  ['expired', 'gets no answer in time'],
]);

function rangeWords({ name, low, high }: Range, format: ValueFormatter): string {
  const [least, most] = [low, high].map((bound) => bound && format(name, bound.value));
  const named = (words: string): string => factWords(() => words, { text: name, value: 0 });
  if (least === most) return named(`exactly ${least}`);
  if (!high) return named(low?.isIncluded ? `${least} or more` : `above ${least}`);
  const upTo = high.isIncluded ? `up to ${most}` : `below ${most}`;
  if (!low) return named(upTo);
  if (low.isIncluded && high.isIncluded) return named(`from ${least} to ${most}`);
  return named(`${low.isIncluded ? 'at least' : 'above'} ${least} and ${upTo}`);
}

/** Returns the comparisons in a test that read a fact, as they are written. */
const clausesAbout = (name: string, tests: Test[]): string =>
  tests
    .flatMap(({ expression }) => expression.split(/&&|\|\|/))
    .flatMap((clause) => (clause.includes(name) ? clause.trim() : []))
    .join();

/** What a pair of runs depended on: the values that routers and rules tested, and the replies that were failures. */
export class Situation {
  readonly divergence?: EventOf<'node.left'>;
  /** The facts, with the most telling first. */
  private readonly facts: Pick<Fact, 'text' | 'value'>[];
  /** The facts that were read where the runs diverge. */
  private readonly deciding: Set<string>;

  constructor(private readonly sides: Sides) {
    const [before, after] = sides;
    this.divergence = divergingExit(before, after);
    const { node } = this.divergence ?? {};
    const exits = [after, before].flatMap((side) => eventsOf(side, 'node.left'));
    const broken = sides.flatMap((side) => eventsOf(side, 'rule.checked').filter(({ holds }) => !holds));
    const decisive = [...exits.filter((exit) => exit.node === node), ...broken];
    const factsOf = (events: typeof decisive): Fact[] =>
      events.flatMap(({ tested = [] }) => tested.toReversed().flatMap((test) => test.facts));
    const facts = new Map<string, Fact>();
    for (const fact of factsOf([...decisive, ...exits.toSorted((a, b) => b.seq - a.seq)])) {
      const name = fact.text.replace(/^args\./, '');
      if (!facts.has(name) && fact.value !== undefined && !fact.text.includes('(')) facts.set(name, fact);
    }
    const given = Object.entries(after.script.input ?? {}).map(([text, value]) => ({ text, value }));
    this.facts = facts.size > 0 ? [...facts.values()] : given;
    this.deciding = new Set(factsOf(decisive).map(({ text }) => text));
  }

  /** The numbers that may have a range, starting with those that the two graphs test differently. */
  get numbers(): { name: string; value: number }[] {
    const tests = this.sides.map((side) => eventsOf(side, 'node.left').flatMap(({ tested = [] }) => tested));
    const isEdited = (name: string): number => new Set(tests.map((some) => clausesAbout(name, some))).size;
    return this.facts
      .flatMap(({ text, value }) => (typeof value === 'number' ? { name: text, value } : []))
      .slice(0, MOST_FACTS)
      .sort((a, b) => isEdited(b.name) - isEdited(a.name));
  }

  /** The facts that are stated beside a range of `name`. Other numbers would only narrow it, unless they decide. */
  beside(name: string): Pick<Fact, 'text' | 'value'>[] {
    const others = this.facts.filter(({ text }) => text !== name);
    const deciding = others.filter(({ text }) => this.deciding.has(text));
    const rest = others.filter(({ text, value }) => !this.deciding.has(text) && typeof value !== 'number');
    return [...deciding, ...rest].slice(0, Math.max(deciding.length, MOST_FACTS - 1));
  }

  /** Words the situation, leaving out the fact called `omitted`. */
  describe(format: ValueFormatter, range?: Range, omitted?: string): string {
    const shown = range ? this.beside(range.name) : this.facts.slice(0, MOST_FACTS);
    const values = shown
      .filter(({ text }) => text !== omitted)
      .sort((a, b) => Number(typeof b.value === 'number') - Number(typeof a.value === 'number'))
      .map((fact) => factWords(format, fact));
    const failures = this.sides
      .toReversed()
      .flatMap((side) =>
        eventsOf(side, 'node.left').flatMap(({ node, port }) =>
          FAILURES.has(port) ? `“${titleAt(side.plan, node)}” ${FAILURES.get(port)}` : [],
        ),
      );
    const parts = [...values, ...[...new Set(failures)].slice(0, MOST_FAILURES)];
    if (range) return capitalised([rangeWords(range, format), ...parts].join(', '));
    return ['For example', ...parts].join(', ');
  }
}
