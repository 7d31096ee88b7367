import { atMost, equal, truthOf } from '../smt/arithmetic.ts';
import type { Sort, Term, Terms } from '../smt/terms.ts';

/** Far from the small numbers that Z3 picks for a text of which nothing is asked. */
const FIRST_KEY = 7_000_000_001;

/** Something that can be said of a text, which the solver knows only for the texts that the graph spells out. */
export interface TextTest {
  name: string;
  holds(text: string): boolean;
  /** A part of a text that would pass. */
  starts?: string;
  contains?: string;
  ends?: string;
  pattern?: string;
}

/** A text is an integer, its key: equal texts have equal keys. Everything else about it is a function of the key. */
export class Texts {
  /** Key → the questions that have been asked of it, from which a text is made for an example. */
  readonly asked: { key: Term; answer: Term; test?: TextTest }[] = [];
  private readonly t: Terms;
  private readonly keys = new Map<string, Term>();
  private readonly literals: string[] = [];
  private readonly functions = new Map<string, (text: string, key: Term) => void>();

  constructor(t: Terms) {
    this.t = t;
  }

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
    // The key of something that is not a text is never looked at.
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

  /** In code points, as both CEL and JSON Schema count. */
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
