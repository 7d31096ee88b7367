export type Sort = 'Bool' | 'Int' | 'Real';

/** A node of a formula. Terms are interned, so equal terms are the same object. */
export interface Term {
  readonly id: number;
  readonly sort: Sort;
  readonly kind: 'constant' | 'variable' | 'function' | 'operator';
  /** The operator, or the name of the uninterpreted function. */
  readonly head: string;
  readonly args: readonly Term[];
  /** The bounds of a number. They decide many comparisons without the solver. */
  low: number;
  high: number;
  /** The possible values, if the term is a constant or a choice among a few constants. */
  values?: readonly number[];
  /** A condition that makes an example more readable or more likely to replay. Proofs ignore it. */
  softConstraint?: Term;
  /** The source text that the term stands for, if the solver has no theory for that text. */
  opaque?: string;
}

const MOST_VALUES = 16;

function leaf(id: number, head: string): Term {
  return { id, sort: 'Bool', kind: 'constant', head, args: [], low: 0, high: 1 };
}

export const FALSE = leaf(0, 'false');
export const TRUE = leaf(1, 'true');

export const isConstant = ({ kind }: Term): boolean => kind === 'constant';

/** Builds and simplifies terms. Plans that are encoded with the same `Terms` can be solved together. */
export class Terms {
  /**
   * Pairs of a term and a fact that is asserted whenever the term is used. A fact applies to every run, even one that
   * never reaches the term, so a fact that ruled out a real run would make proofs unsound.
   */
  readonly facts: [Term, Term][] = [];
  nonlinear = false;
  private readonly made = new Map<string, Term>();
  private serial = 2;

  get size(): number {
    return this.serial;
  }

  /** Calls `build` the first time for each key, and returns that same term afterwards. */
  once(key: string, build: () => Term): Term {
    let term = this.made.get(key);
    if (!term) {
      term = build();
      this.made.set(key, term);
    }
    return term;
  }

  private make(kind: Term['kind'], sort: Sort, head: string, args: readonly Term[]): Term {
    return { id: this.serial++, sort, kind, head, args, low: -Infinity, high: Infinity };
  }

  /** Applies an operator or an uninterpreted function. If the term is new, `describe` adds its bounds and facts. */
  node(kind: 'operator' | 'function', sort: Sort, head: string, args: Term[], describe?: (term: Term) => void): Term {
    return this.once(`${kind[0]}${head}(${args.map(({ id }) => id).join()}`, () => {
      const term = this.make(kind, sort, head, args);
      describe?.(term);
      return term;
    });
  }

  /** Returns the variable of that name, or a fresh variable if no name is given. */
  variable(sort: Sort, name?: string, describe?: (term: Term) => void): Term {
    const build = (): Term => {
      const term = this.make('variable', sort, '', []);
      describe?.(term);
      return term;
    };
    return name === undefined ? build() : this.once(`v${sort} ${name}`, build);
  }

  /** Makes a free boolean for something that may or may not happen. Examples prefer it to be false. */
  maybe(name?: string): Term {
    return this.variable('Bool', name, (term) => {
      term.softConstraint = this.not(term);
    });
  }

  assume(about: Term, fact: Term): void {
    if (fact !== TRUE) this.facts.push([about, fact]);
  }

  number(value: number, sort: Sort = 'Int'): Term {
    return this.once(`c${sort}${value}`, () =>
      Object.assign(this.make('constant', sort, '', []), { low: value + 0, high: value + 0, values: [value + 0] }),
    );
  }

  not(term: Term): Term {
    if (isConstant(term)) return term === TRUE ? FALSE : TRUE;
    return (
      (term.head === 'not' && term.kind === 'operator' && term.args[0]) || this.node('operator', 'Bool', 'not', [term])
    );
  }

  private junction(head: string, terms: readonly Term[], neutral: Term, decisive: Term): Term {
    const parts = new Set(terms);
    parts.delete(neutral);
    if (parts.has(decisive)) return decisive;
    const args = [...parts].sort((a, b) => a.id - b.id);
    if (args.some((part) => part.head === 'not' && part.args.some((inner) => parts.has(inner)))) return decisive;
    return args.length > 1 ? this.node('operator', 'Bool', head, args) : (args[0] ?? neutral);
  }

  all(terms: readonly Term[]): Term {
    return this.junction('and', terms, TRUE, FALSE);
  }

  any(terms: readonly Term[]): Term {
    return this.junction('or', terms, FALSE, TRUE);
  }

  /** The condition that any of `things` happens, each of which does so where its `when` holds. */
  anyHappens(things: readonly { when: Term }[]): Term {
    return this.any(things.map(({ when }) => when));
  }

  and(...terms: Term[]): Term {
    return this.all(terms);
  }

  or(...terms: Term[]): Term {
    return this.any(terms);
  }

  implies(premise: Term, conclusion: Term): Term {
    return this.or(this.not(premise), conclusion);
  }

  same(a: Term, b: Term): Term {
    return a === b ? TRUE : this.ite(a, b, this.not(b));
  }

  /** Builds if-then-else. `yes` and `no` must have the same sort. */
  ite(condition: Term, yes: Term, no: Term): Term {
    if (condition === TRUE || yes === no) return yes;
    if (condition === FALSE) return no;
    if (yes.sort === 'Bool') {
      if (isConstant(yes)) return yes === TRUE ? this.or(condition, no) : this.and(this.not(condition), no);
      if (isConstant(no)) return no === TRUE ? this.implies(condition, yes) : this.and(condition, yes);
    }
    return this.node('operator', yes.sort, 'ite', [condition, yes, no], (term) => {
      [term.low, term.high] = [Math.min(yes.low, no.low), Math.max(yes.high, no.high)];
      const values = yes.values && no.values && [...new Set([...yes.values, ...no.values])];
      if (values && values.length <= MOST_VALUES) term.values = values;
    });
  }

  /** Applies `convert` to each constant of a term that has `values`. `name` identifies the conversion in the cache. */
  mapValues(term: Term, name: string, convert: (value: number) => Term): Term {
    const [condition, yes, no] = term.args;
    if (!condition || !yes || !no) return convert(term.low);
    return this.once(`m${term.id} ${name}`, () =>
      this.ite(condition, this.mapValues(yes, name, convert), this.mapValues(no, name, convert)),
    );
  }

  /** Applies `convert` to each pair of constants of two terms that have `values`. */
  mapPairs(a: Term, b: Term, name: string, convert: (x: number, y: number) => Term): Term {
    return this.mapValues(a, `${name} ${b.id}`, (x) => this.mapValues(b, `${x} ${name}`, (y) => convert(x, y)));
  }

  /** Returns one condition for each option, of which exactly one is true. The first is true if no variable is set. */
  oneOf(options: readonly string[], name?: string): Term[] {
    let rest = TRUE;
    const others = options.slice(1).map((option) => {
      const picked = this.variable('Bool', name && `${name}=${option}`);
      const literal = this.and(rest, picked);
      rest = this.and(rest, this.not(picked));
      return literal;
    });
    return [rest, ...others];
  }
}
