import { addTo } from '../common/grouped.ts';
import { FALSE, type Term, type Terms, TRUE } from './terms.ts';
import { nameOf, parseBits, parseValues } from './text-form.ts';
import type { Z3, Z3Context } from './z3.ts';

/** The solver and the time that one job may use. */
export interface Resources {
  z3: Z3;
  /** Returns zero or less once the time is up or the request has been aborted. */
  msLeft(): number;
}

/** Returns the resources for an optional search: half of the time that is left, up to `mostMs`. */
export function shareOf({ z3, msLeft }: Resources, mostMs: number): Resources {
  const reserved = msLeft() - Math.min(msLeft() / 2, mostMs);
  return { z3, msLeft: () => msLeft() - reserved };
}

export type Answer = 'sat' | 'unsat' | 'unknown';

/** The values of some terms in one solution, with 1 for true. A term that was never sent to Z3 has no entry. */
export type Model = ReadonlyMap<Term, number>;

export const holdsIn = (model: Model, term: Term): boolean => term === TRUE || model.get(term) === 1;

/** Commands are sent in batches of this many lines, because they are passed on WebAssembly's small stack. */
const LINES_AT_ONCE = 2000;

/** An incremental Z3 session. Each term is sent once, when a query first needs it. */
export class Solver {
  /** Z3 shares its options between all contexts. This is the solver whose options are currently set. */
  private static configured: Solver | undefined;
  /** Every term that Z3 has been sent. */
  readonly sent = new Set<Term>();
  /** The time limit of a single query. */
  queryTimeoutMs = Infinity;
  private readonly context: Z3Context;
  private readonly functions = new Map<string, string>();
  private readonly literals = new Set<Term>();
  /** The facts about terms that have not been sent yet. Each is asserted when its term is sent. */
  private readonly waiting = new Map<Term, Term[]>();
  private factsRead = 0;
  private lines: string[] = [];
  private phase = 3;
  private timeoutMs = 0;
  private assumed: Term[] = [];

  constructor(
    private readonly resources: Resources,
    readonly t: Terms,
  ) {
    this.context = resources.z3.open();
    // Z3's older arithmetic solver (2) is much faster on sums over many paths, but weak on nonlinear terms.
    this.context.send(
      `(set-option :produce-unsat-cores true)(set-option :model.compact false)
       (set-option :smt.arith.solver ${t.nonlinear ? 6 : 2})(push)`,
    );
  }

  close(): void {
    Solver.configured = undefined;
    this.context.close();
  }

  private definitionOf(term: Term): string {
    const { kind, sort, head, args } = term;
    if (kind === 'variable') return `(declare-const ${nameOf(term)} ${sort})`;
    let applied = head;
    if (kind === 'function') {
      applied = this.functions.get(head) ?? `f${this.functions.size}`;
      if (!this.functions.has(head))
        this.lines.push(`(declare-fun ${applied} (${args.map((arg) => arg.sort).join(' ')}) ${sort})`);
      this.functions.set(head, applied);
    }
    const body = args.length === 0 ? applied : `(${applied} ${args.map(nameOf).join(' ')})`;
    return `(define-fun ${nameOf(term)} () ${sort} ${body})`;
  }

  /** Sends terms to Z3 with their parts and facts, so that the next model has values for them. */
  load(terms: readonly Term[]): void {
    const facts: Term[] = [];
    for (const [about, fact] of this.t.facts.slice(this.factsRead)) {
      if (this.sent.has(about)) facts.push(fact);
      else addTo(this.waiting, about, fact);
    }
    this.factsRead = this.t.facts.length;
    const stack = [...terms, ...facts];
    for (let term = stack.at(-1); term; term = stack.at(-1)) {
      const missing = this.sent.has(term) ? [] : term.args.filter((arg) => !this.sent.has(arg));
      for (const arg of missing) stack.push(arg);
      if (missing.length > 0) continue;
      stack.pop();
      if (this.sent.has(term)) continue;
      this.sent.add(term);
      if (term.kind !== 'constant') this.lines.push(this.definitionOf(term));
      for (const fact of this.waiting.get(term) ?? []) {
        facts.push(fact);
        stack.push(fact);
      }
    }
    for (const fact of facts) this.lines.push(`(assert ${nameOf(fact)})`);
  }

  private flush(): void {
    const { lines } = this;
    this.lines = [];
    for (let from = 0; from < lines.length; from += LINES_AT_ONCE)
      this.context.send(lines.slice(from, from + LINES_AT_ONCE).join('\n'));
  }

  /** Runs `ask` between a push and a pop, so Z3 forgets its assumptions. Load all lasting terms beforehand. */
  scoped<Result>(ask: () => Result): Result {
    this.load([]);
    this.lines.push('(push)');
    const sizes = [this.sent, this.literals].map((set) => ({ set, size: set.size }));
    const result = ask();
    this.lines.push('(pop)');
    for (const { set, size } of sizes) for (const term of [...set].slice(size)) set.delete(term);
    return result;
  }

  /** Adds a constraint to every later query. */
  assert(term: Term): void {
    this.load([term]);
    this.lines.push(`(assert ${nameOf(term)})`);
  }

  /** Decides whether all of `assumptions` can be true at once. */
  check(assumptions: readonly Term[]): Answer {
    this.assumed = [...new Set(assumptions)].filter((term) => term !== TRUE);
    if (this.assumed.includes(FALSE)) return 'unsat';
    const allowed = Math.ceil(Math.min(this.resources.msLeft(), this.queryTimeoutMs, 2 ** 31));
    if (allowed <= 0) return 'unknown';
    this.load(this.assumed);
    for (const term of this.assumed.filter((assumed) => !this.literals.has(assumed))) {
      this.literals.add(term);
      this.lines.push(`(declare-const a${term.id} Bool)(assert (=> a${term.id} ${nameOf(term)}))`);
    }
    // Setting an option takes longer than an easy query, so the timeout is updated only when it has drifted.
    if (Solver.configured !== this || Math.abs(allowed - this.timeoutMs) > Math.min(500, allowed / 4)) {
      Solver.configured = this;
      this.timeoutMs = allowed;
      this.lines.push(`(set-option :timeout ${allowed})(set-option :smt.phase_selection ${this.phase})`);
    }
    this.flush();
    const answer = this.context.send(`(check-sat-assuming (${this.assumed.map(({ id }) => `a${id}`).join(' ')}))`);
    return answer === 'sat' || answer === 'unsat' ? answer : 'unknown';
  }

  /** Returns assumptions that cannot all be true. Call it after `check` has answered `unsat`. */
  core(): Set<Term> {
    if (this.assumed.includes(FALSE)) return new Set([FALSE]);
    const names = new Set(this.context.send('(get-unsat-core)').match(/a\d+/g));
    return new Set(this.assumed.filter(({ id }) => names.has(`a${id}`)));
  }

  private valuesOf(expressions: string[]): string {
    return expressions.length === 0 ? '' : this.context.send(`(get-value (${expressions.join(' ')}))`);
  }

  /** Returns the values of the `terms` that were already loaded. Call it after `check` has answered `sat`. */
  model(terms: Iterable<Term>): Model {
    const asked = [...new Set(terms)].filter((term) => this.sent.has(term));
    const [flags, numbers] = [asked.filter(({ sort }) => sort === 'Bool'), asked.filter(({ sort }) => sort !== 'Bool')];
    // Z3 evaluates each requested term from scratch. Booleans share most of their parts, so they go as one bit vector.
    const packed = `(concat #b0 ${flags.map((term) => `(ite ${nameOf(term)} #b1 #b0)`).join(' ')})`;
    const bits = flags.length === 0 ? '' : parseBits(this.valuesOf([packed])).slice(1);
    const values = parseValues(this.valuesOf(numbers.map(nameOf)));
    return new Map([
      ...flags.map((term, index): [Term, number] => [term, Number(bits[index])]),
      ...numbers.map((term, index): [Term, number] => [term, values[index] ?? Number.NaN]),
    ]);
  }

  /** Makes later solutions differ from each other at random, which helps a search that needs many of them. */
  randomise(): void {
    this.phase = 5;
    Solver.configured = undefined;
  }
}
