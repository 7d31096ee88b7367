import { readTime } from '@interlock/engine';
import { type Currency, fromMinor, toMinor } from '@interlock/shared';
import { add, atMost, equal, isSafe, isWhole, toReal, truthOf, within } from '../smt/arithmetic.ts';
import type { Sort, Term, Terms } from '../smt/terms.ts';

/** The keys of literal texts start here, far from the small numbers that Z3 picks for unconstrained texts. */
const FIRST_KEY = 7_000_000_001;

/** A predicate on texts. The solver knows its value only for the texts that appear literally in the graph. */
export interface TextTest {
  name: string;
  holds(text: string): boolean;
  /** `starts`, `contains`, `ends` and `pattern` say how to build a text that passes, for an example. */
  starts?: string;
  contains?: string;
  ends?: string;
  pattern?: string;
}

export type TimeType = 'timestamp' | 'duration';

export const textOfTime = (type: TimeType, ms: number): string =>
  type === 'duration' ? `${ms}ms` : new Date(ms).toISOString().replace('.000Z', 'Z');

const NANOS_IN_A_MILLISECOND = 1_000_000;

/** The least and the greatest time of each type, rounded down to milliseconds. */
export const WHOLE_MS: Record<TimeType, [number, number]> = {
  timestamp: [Date.parse('0001-01-01T00:00:00Z'), Date.parse('9999-12-31T23:59:59.999Z')],
  duration: [-9_223_372_036_855, 9_223_372_036_854],
};

/**
 * Models each text as an integer key, so that equal texts have equal keys. A text's length and the tests that it passes
 * are uninterpreted functions of its key.
 */
export class Texts {
  /** Each length and test that the formula applies to a key. An example builds its texts to match them. */
  readonly asked: { key: Term; answer: Term; test?: TextTest }[] = [];
  /** Each text that the formula reads as a time or an amount, with the number that it gives and a way to write that. */
  readonly readings: { key: Term; isValid: Term; number: Term; write(number: number): string }[] = [];
  private readonly keys = new Map<string, Term>();
  private readonly literals: string[] = [];
  private readonly functions = new Map<string, (text: string, key: Term) => void>();

  constructor(private readonly t: Terms) {}

  keyOf(text: string): Term {
    let key = this.keys.get(text);
    if (!key) {
      key = this.t.number(FIRST_KEY + this.literals.push(text) - 1);
      this.keys.set(text, key);
      for (const state of this.functions.values()) state(text, key);
    }
    return key;
  }

  literal(key: number): string | undefined {
    return this.literals[key - FIRST_KEY];
  }

  isLiteral(text: string): boolean {
    return this.keys.has(text);
  }

  private apply(
    name: string,
    sort: Sort,
    key: Term,
    compute: (text: string) => Term,
    describe: (term: Term) => void,
  ): Term {
    const { t } = this;
    // A key that is no literal belongs to a value of another type, for which the result is never used.
    if (key.values) return t.mapValues(key, name, (value) => compute(this.literal(value) ?? ''));
    if (!this.functions.has(name)) {
      const state = (text: string, literal: Term): void => {
        const applied = t.node('function', sort, name, [literal]);
        t.assume(literal, sort === 'Bool' ? t.same(applied, compute(text)) : equal(t, applied, compute(text)));
      };
      this.functions.set(name, state);
      for (const [text, literal] of this.keys) state(text, literal);
    }
    return t.node('function', sort, name, [key], describe);
  }

  /** Returns a text's length in code points, which is how both CEL and JSON Schema count. */
  length(key: Term): Term {
    const { t } = this;
    const count = (text: string): Term => t.number([...text].length);
    return this.apply('length', 'Int', key, count, (answer) => {
      const zero = t.number(0);
      t.assume(answer, atMost(t, zero, answer));
      t.assume(answer, t.same(equal(t, answer, zero), equal(t, key, this.keyOf(''))));
      this.asked.push({ key, answer });
    });
  }

  /** Whether `read` gives something for a text. Examples prefer that it does. */
  private isReadable(name: string, key: Term, read: (text: string) => unknown): Term {
    const compute = (text: string): Term => truthOf(read(text) !== undefined);
    return this.apply(`is ${name}`, 'Bool', key, compute, (answer) => {
      answer.softConstraint = answer;
    });
  }

  /** Reads a text as `toMinor()` does. */
  readAmount(currency: Currency, key: Term): { isValid: Term; minor: Term } {
    const { t } = this;
    const read = (text: string): number | undefined => toMinor(text, currency).number;
    const isValid = this.isReadable(currency.code, key, read);
    const compute = (text: string): Term => t.number(read(text) ?? 0);
    const minor = this.apply(`${currency.code} minor`, 'Int', key, compute, (number) => {
      t.assume(number, isSafe(t, number));
      this.readings.push({ key, isValid, number, write: (units) => fromMinor(units, currency) });
    });
    return { isValid, minor };
  }

  /** Reads a text as `timestamp()` or `duration()` does. `ms` is a `Real` if it may have a fraction. */
  readTime(type: TimeType, key: Term): { isValid: Term; ms: Term } {
    const { t } = this;
    const part = (name: 'ms' | 'nanos', describe: (term: Term) => void): Term =>
      this.apply(`${type} ${name}`, 'Int', key, (text) => t.number(readTime(type, text)?.[name] ?? 0), describe);
    const isValid = this.isReadable(type, key, (text) => readTime(type, text));
    const ms = part('ms', (wholeMs) => {
      t.assume(wholeMs, within(t, wholeMs, ...WHOLE_MS[type]));
      this.readings.push({ key, isValid, number: wholeMs, write: (number) => textOfTime(type, number) });
    });
    const nanos = part('nanos', (term) => {
      t.assume(term, within(t, term, 0, NANOS_IN_A_MILLISECOND - 1));
      term.softConstraint = equal(t, term, t.number(0));
    });
    if (nanos.high === 0) return { isValid, ms };
    const fraction = t.node('operator', 'Real', '/', [toReal(t, nanos), t.number(NANOS_IN_A_MILLISECOND, 'Real')]);
    return { isValid, ms: add(t, toReal(t, ms), fraction) };
  }

  /** Returns the text of a timestamp, of which the solver knows only that it reads as that timestamp again. */
  writeTimestamp(form: string, ms: Term): Term {
    const { t } = this;
    return t.node('function', 'Int', `timestamp as ${form}`, [toReal(t, ms)], (key) => {
      const read = this.readTime('timestamp', key);
      // In a run that does not get here the number may be no timestamp at all, and then nothing is said of it.
      const isTime = t.and(within(t, ms, ...WHOLE_MS.timestamp), isWhole(t, ms));
      t.assume(key, t.implies(isTime, t.and(read.isValid, equal(t, read.ms, ms))));
    });
  }

  passes(key: Term, test: TextTest): Term {
    const compute = (text: string): Term => truthOf(test.holds(text));
    return this.apply(`test ${test.name}`, 'Bool', key, compute, (answer) => this.asked.push({ key, answer, test }));
  }
}
