import { atMost, equal, truthOf } from '../smt/arithmetic.ts';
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

/**
 * Models each text as an integer key, so that equal texts have equal keys. A text's length and the tests that it passes
 * are uninterpreted functions of its key.
 */
export class Texts {
  /** Each length and test that the formula applies to a key. An example builds its texts to match them. */
  readonly asked: { key: Term; answer: Term; test?: TextTest }[] = [];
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

  passes(key: Term, test: TextTest): Term {
    const compute = (text: string): Term => truthOf(test.holds(text));
    return this.apply(`test ${test.name}`, 'Bool', key, compute, (answer) => this.asked.push({ key, answer, test }));
  }
}
