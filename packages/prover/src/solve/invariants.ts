import type { Summary } from '../encode/encoding.ts';
import { type Answer, holdsIn, Solver, type Workspace } from '../smt/solver.ts';
import { FALSE, type Term, type Terms } from '../smt/terms.ts';

/** Only this many of the questions that vary are related to each other. */
const MOST_PAIRED = 32;

/** Whether a question, by its place, has this answer. */
type Literal = [place: number, answer: boolean];

/** The answers that have been seen to a summary's questions, and the strongest simple formula that allows them all. */
class Guess {
  /** For each question, its answer in each sample as one bit. */
  private readonly columns: bigint[];
  private samples = 0n;
  private clauses: Literal[][] = [[]];

  constructor(questions: number) {
    this.columns = Array.from({ length: questions }, () => 0n);
  }

  about(t: Terms, answers: Term[]): Term {
    const literal = ([place, answer]: Literal): Term =>
      answer ? (answers[place] ?? FALSE) : t.not(answers[place] ?? FALSE);
    return t.all(this.clauses.map((clause) => t.any(clause.map(literal))));
  }

  /** Afterwards the formula says what never varies, what varies together, and which pairs of answers never meet. */
  allow(answers: boolean[]): void {
    this.samples = (this.samples << 1n) | 1n;
    const { columns, samples } = this;
    answers.forEach((answer, place) => {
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
    // Each answer implies those that always came with it. What follows by way of a third need not be said.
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
 * What is true at the start of every summarised round, by induction: the guesses begin at "never", and are weakened by
 * each arrival that breaks them while they are assumed, until there is none. Undefined where the time runs out first.
 */
export function findInvariants(
  workspace: Workspace,
  t: Terms,
  summaries: Summary[],
  aboutFields: boolean,
): Term | undefined {
  const rounds = summaries.map(({ active, questions }) => {
    const { assumed, arrivals } = questions(aboutFields);
    return { active, assumed, arrivals, guess: new Guess(assumed.length) };
  });
  const solver = new Solver(workspace, t);
  const premises = (): Term =>
    t.all(rounds.map(({ active, assumed, guess }) => t.implies(active, guess.about(t, assumed))));

  function weaken(): Answer {
    const breaches = rounds.flatMap(({ arrivals, guess }) =>
      arrivals.map(({ when, answers }) => t.and(when, t.not(guess.about(t, answers)))),
    );
    const answer = solver.check([t.and(premises(), t.any(breaches))]);
    if (answer !== 'sat') return answer;
    const model = solver.model(asked);
    for (const { arrivals, guess } of rounds)
      for (const { when, answers } of arrivals)
        if (holdsIn(model, when)) guess.allow(answers.map((term) => holdsIn(model, term)));
    return answer;
  }

  const asked = rounds.flatMap(({ arrivals }) => arrivals.flatMap(({ when, answers }) => [when, ...answers]));
  solver.load([...asked, ...rounds.flatMap(({ active, assumed }) => [active, ...assumed])]);
  solver.scatter();
  let answer: Answer;
  do answer = solver.inPassing(weaken);
  while (answer === 'sat');
  solver.close();
  return answer === 'unsat' ? premises() : undefined;
}
