export type Sort = 'Bool' | 'Int' | 'Real';

/** A node of a formula. Equal terms are one object. */
export interface Term {
  readonly id: number;
  readonly sort: Sort;
  readonly kind: 'constant' | 'variable' | 'function' | 'operator';
  /** The operator, or the name of the uninterpreted function. */
  readonly head: string;
  readonly args: readonly Term[];
  /** Bounds on a number, by which many comparisons are settled without the solver. */
  low: number;
  high: number;
  /** Set where the term is a constant, or a choice among a few. */
  values?: readonly number[];
  /** What a readable, replayable example would make true. */
  wish?: Term;
  /** The expression that it stands for, where that is outside the solver's theory. */
  opaque?: string;
}

const MOST_VALUES = 16;

function leaf(id: number, head: string): Term {
  return { id, sort: 'Bool', kind: 'constant', head, args: [], low: 0, high: 1 };
}

export const FALSE = leaf(0, 'false');
export const TRUE = leaf(1, 'true');

export const isConstant = ({ kind }: Term): boolean => kind === 'constant';

/** Makes terms, and simplifies them as it goes. Plans that are encoded with one `Terms` can be solved together. */
export class Terms {
  /** What holds whenever the first term is in use. A fact may never rule a real run out, reached or not. */
  readonly facts: [Term, Term][] = [];
  nonlinear = false;
  private readonly made = new Map<string, Term>();
  private serial = 2;

  get size(): number {
    return this.serial;
  }

  /** The term that `build` gave the first time for this key. */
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

  /** `describe` adds bounds and facts to a term that is new. */
  node(kind: 'operator' | 'function', sort: Sort, head: string, args: Term[], describe?: (term: Term) => void): Term {
    return this.once(`${kind[0]}${head}(${args.map(({ id }) => id).join()}`, () => {
      const term = this.make(kind, sort, head, args);
      describe?.(term);
      return term;
    });
  }

  /** A name gives the same variable each time; without one it is new. */
  variable(sort: Sort, name?: string, describe?: (term: Term) => void): Term {
    const build = (): Term => {
      const term = this.make('variable', sort, '', []);
      describe?.(term);
      return term;
    };
    return name === undefined ? build() : this.once(`v${sort} ${name}`, build);
  }

  /** Something that may or may not happen, and that an example should do without. */
  doubt(name?: string): Term {
    return this.variable('Bool', name, (term) => {
      term.wish = this.not(term);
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

  /** `yes` and `no` are of one sort. */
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

  /** Applies `convert` to each constant of a term that has `values`. `name` stands for the conversion. */
  mapValues(term: Term, name: string, convert: (value: number) => Term): Term {
    const [condition, yes, no] = term.args;
    if (!condition || !yes || !no) return convert(term.low);
    return this.once(`m${term.id} ${name}`, () =>
      this.ite(condition, this.mapValues(yes, name, convert), this.mapValues(no, name, convert)),
    );
  }

  /** Literals of which exactly one is true: the first, unless a variable says otherwise. */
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
