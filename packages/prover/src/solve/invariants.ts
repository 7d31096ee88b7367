import type { Summary } from '../encode/encoding.ts';
import { type Answer, holdsIn, type Resources, Solver } from '../smt/solver.ts';
import { FALSE, type Term, type Terms } from '../smt/terms.ts';

/** Implications are looked for only among this many of the predicates that vary. */
const MOST_PAIRED = 32;

/** The claim that the predicate at an index has a truth value. */
type Literal = [place: number, answer: boolean];

/** The strongest simple formula over a summary's predicates that allows every sample so far. It starts as false. */
class CandidateInvariant {
  /** For each predicate, this holds its truth value in each sample as one bit. */
  private readonly columns: bigint[];
  private samples = 0n;
  private clauses: Literal[][] = [[]];

  constructor(predicates: number) {
    this.columns = Array.from({ length: predicates }, () => 0n);
  }

  about(t: Terms, truthValues: Term[]): Term {
    const literal = ([place, answer]: Literal): Term =>
      answer ? (truthValues[place] ?? FALSE) : t.not(truthValues[place] ?? FALSE);
    return t.all(this.clauses.map((clause) => t.any(clause.map(literal))));
  }

  /** Adds a sample, and works out again which predicates are constant, which are equivalent and which imply others. */
  allow(truthValues: boolean[]): void {
    this.samples = (this.samples << 1n) | 1n;
    const { columns, samples } = this;
    truthValues.forEach((answer, place) => {
      columns[place] = ((columns[place] ?? 0n) << 1n) | BigInt(answer);
    });
    const clauses: Literal[][] = [];
    const distinct = new Map<bigint, number>();
    for (const [place, column] of columns.entries()) {
      const twin = distinct.get(column) ?? distinct.get(column ^ samples);
      if (column === 0n || column === samples) clauses.push([[place, column === samples]]);
      else if (twin === undefined) distinct.set(column, place);
      else
        for (const answer of [true, false])
          clauses.push([
            [place, answer],
            [twin, answer !== distinct.has(column)],
          ]);
    }
    const paired = [...distinct].slice(0, MOST_PAIRED).flatMap(([column, place]): [bigint, Literal][] => [
      [column, [place, true]],
      [column ^ samples, [place, false]],
    ]);
    // A literal implies each literal that was true in all of its samples. Transitive implications are left out.
    const implied = paired.map(([a]) => paired.flatMap(([b], other) => (a !== b && (a & b) === a ? other : [])));
    for (const [one, [, [place, answer]]] of paired.entries()) {
      const direct = implied[one] ?? [];
      const indirect = new Set(direct.flatMap((other) => implied[other] ?? []));
      for (const [other, [, consequence]] of paired.entries())
        if (place < consequence[0] && direct.includes(other) && !indirect.has(other))
          clauses.push([[place, !answer], consequence]);
    }
    this.clauses = clauses;
  }
}

/**
 * Finds invariants that hold at the start of every summarised round. Each candidate starts as false, and is weakened
 * whenever the solver finds a state that enters a round and violates it while all candidates are assumed. When no such
 * state is left, the candidates hold by induction. Returns undefined if the time runs out first.
 */
export function findInvariants(
  resources: Resources,
  t: Terms,
  summaries: Summary[],
  aboutFields: boolean,
): Term | undefined {
  const rounds = summaries.map(({ active, predicates }) => {
    const { assumed, arrivals } = predicates(aboutFields);
    return { active, assumed, arrivals, candidate: new CandidateInvariant(assumed.length) };
  });
  const solver = new Solver(resources, t);
  const premises = (): Term =>
    t.all(rounds.map(({ active, assumed, candidate }) => t.implies(active, candidate.about(t, assumed))));

  function weaken(): Answer {
    const breaches = rounds.flatMap(({ arrivals, candidate }) =>
      arrivals.map(({ when, truthValues }) => t.and(when, t.not(candidate.about(t, truthValues)))),
    );
    const answer = solver.check([t.and(premises(), t.any(breaches))]);
    if (answer !== 'sat') return answer;
    const model = solver.model(asked);
    for (const { arrivals, candidate } of rounds)
      for (const { when, truthValues } of arrivals)
        if (holdsIn(model, when)) candidate.allow(truthValues.map((term) => holdsIn(model, term)));
    return answer;
  }

  const asked = rounds.flatMap(({ arrivals }) => arrivals.flatMap(({ when, truthValues }) => [when, ...truthValues]));
  solver.load([...asked, ...rounds.flatMap(({ active, assumed }) => [active, ...assumed])]);
  solver.randomise();
  let answer: Answer;
  do answer = solver.scoped(weaken);
  while (answer === 'sat');
  solver.close();
  return answer === 'unsat' ? premises() : undefined;
}
