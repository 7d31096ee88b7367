import type { Encoding, Exchange, Occurrence, Option } from '../encode/encoding.ts';
import { repeatsEndRightly } from '../encode/likely-repeats.ts';
import { holdsIn, type Model, type Solver } from '../smt/solver.ts';
import type { Term } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { Preferences, polish } from './preferences.ts';
import { type Hinted, termsOf, unfold } from './read-value.ts';
import { type Example, replaySolution } from './script.ts';
import { otherStarts, preferShortWaits } from './waits.ts';

export interface ExampleQuery {
  /** The name of the scenario. */
  name: string;
  /** The conditions that must hold in the example. */
  goal: Term[];
  /** The conditions that should hold as well, if they can. */
  softConstraints?: Term[];
  /** Whether the replay shows what the goal asked for. A solution alone is never trusted, since it may be spurious. */
  accept(example: Example, model: Model): boolean;
  /**
   * Where the goal can be met. If parallel work gets in the way, the replay lets the scope of one of these go first.
   */
  occurrences?: Occurrence[];
  /** Further terms whose values `accept` wants from the model. */
  watched?: Term[];
  /** How many solutions are tried. */
  attempts?: number;
}

/** The condition that a run stays within the unrolled part, so that its solution describes everything in it. */
export const isFullyUnrolled = ({ t, approximations }: SymbolicContext): Term => t.not(t.any(approximations));

/** Returns the terms that decide whether an exchange happens and how it is answered. */
function choicesAt({ when, late, options, calls }: Exchange): Term[] {
  return [
    when,
    late,
    ...[options, ...calls.map((call) => [call, ...call.options])].flat().map((choice) => choice.when),
  ];
}

function unknownsIn({ input, exchanges }: Encoding, model: Model): Hinted[] {
  const chosen = (options: Option[], { tool }: Pick<Exchange, 'tool'>): Hinted[] =>
    options
      .filter(({ when }) => holdsIn(model, when))
      .flatMap(({ value, message }) =>
        [value ? { unknown: value, hint: tool?.tool.example } : [], message ? { unknown: message } : []].flat(),
      );
  const replies = exchanges
    .filter(({ when }) => holdsIn(model, when))
    .flatMap((exchange) => [
      ...chosen(exchange.options, exchange),
      ...exchange.calls.flatMap((call) =>
        holdsIn(model, call.when) ? [{ unknown: call.args }, ...chosen(call.options, call)] : [],
      ),
    ]);
  return [{ unknown: input }, ...replies].flatMap(unfold);
}

/**
 * Prefers a plain run: nothing unlikely happens, no branch ends the run, batches are short and replies are the usual.
 */
function preferQuiet(solver: Solver, { ctx: { t }, exchanges, endings }: Encoding, preferences: Preferences): void {
  preferences.prefer([...solver.sent].flatMap(({ softConstraint }) => softConstraint ?? []));
  preferences.prefer(endings.flatMap(({ scopePath, when }) => (scopePath === '' ? [] : t.not(when))));
  preferences.prefer(
    exchanges.flatMap(({ scopePath, when }) => (scopePath.includes('[') ? t.not(when) : [])).reverse(),
  );
  const choices = exchanges.flatMap((exchange) => [exchange, ...exchange.calls]);
  preferences.prefer(choices.flatMap(({ options: [usual] }) => usual?.when ?? []));
}

/**
 * Solves for a run that meets the goal, makes its values readable, and replays it on the engine. Returns undefined if
 * there is no solution, if `accept` refuses every replay, or if the time is up.
 */
export function findExample(
  solver: Solver,
  encoding: Encoding,
  { name, goal, accept, softConstraints = [], occurrences = [], watched = [], attempts = 4 }: ExampleQuery,
): Example | undefined {
  const { ctx, exchanges } = encoding;
  const { t } = ctx;
  const repeats = [...encoding.repeats().values()];
  const choices = [
    ...exchanges.flatMap(choicesAt),
    ...repeats.flatMap(({ isUnsent, followsDoubt }) => [isUnsent, followsDoubt]),
    ...occurrences.map(({ when }) => when),
    ...watched,
  ];
  solver.load(choices);
  const required = [...goal];
  const tried = new Set<Term>();
  for (let attempt = 0; attempt < attempts && solver.check(required) === 'sat'; attempt++) {
    const preferences = new Preferences(solver, required);
    preferences.prefer([isFullyUnrolled(ctx)]);
    preferences.prefer(repeatsEndRightly(encoding));
    preferences.prefer(softConstraints);
    preferQuiet(solver, encoding, preferences);
    if (solver.check(preferences.kept) !== 'sat') return undefined;
    const course = solver.model(choices);
    const taken = exchanges.filter(({ when }) => holdsIn(course, when)).flatMap(choicesAt);
    const path = t.all(taken.map((term) => (holdsIn(course, term) ? term : t.not(term))));
    const parts = unknownsIn(encoding, course);
    const terms = parts.flatMap(({ unknown }) => termsOf(unknown));
    // Reading a value needs the condition of each shape, and so far the solver may have seen only its variables.
    solver.load(
      parts.flatMap(({ unknown: { shapes } }) =>
        shapes.some(({ when }) => isConstrained(solver, when)) ? shapes.map(({ when }) => when) : [],
      ),
    );

    const polished = new Preferences(solver, [...preferences.kept, path]);
    const times = preferShortWaits(solver, encoding, course, polished);
    polish(ctx, solver, polished, parts, tried);
    if (solver.check(polished.kept) !== 'sat') return undefined;
    const model = solver.model([
      ...choices,
      ...terms,
      ...times,
      ...exchanges.flatMap(({ people = [] }) => people),
      ...ctx.texts.asked.flatMap(({ key, answer }) => [key, answer]),
      ...ctx.texts.readings.flatMap(({ key, isValid, number }) => [key, isValid, number]),
    ]);
    const scopePaths = new Set(
      occurrences.flatMap(({ scopePath, when }) => (scopePath !== '' && holdsIn(model, when) ? scopePath : [])),
    );
    for (const firstScopePath of [undefined, ...scopePaths]) {
      const example = replaySolution(encoding, model, name, firstScopePath);
      if (example.simulation.error === undefined && accept(example, model)) return example;
    }
    for (const start of otherStarts(solver, encoding)) {
      const example = replaySolution(encoding, new Map([...model, start]), name);
      if (example.simulation.error === undefined && accept(example, model)) return example;
    }
    // The second attempt changes only the values. Later attempts also take another path.
    if (attempt > 0 && solver.check([...required, t.not(path)]) === 'sat') required.push(t.not(path));
  }
  return undefined;
}

function isConstrained(solver: Solver, term: Term): boolean {
  return term.kind === 'variable' ? solver.sent.has(term) : term.args.some((arg) => isConstrained(solver, arg));
}
