import type { Encoding, Exchange, Option, Site } from '../encode/encoding.ts';
import { holdsIn, type Model, type Solver } from '../smt/solver.ts';
import type { Term } from '../smt/terms.ts';
import type { World } from '../values/world.ts';
import { Preferences, polish } from './preferences.ts';
import { type Hinted, termsOf, unfold } from './read-value.ts';
import { type Example, play } from './script.ts';

export interface Search {
  /** The name of the scenario. */
  name: string;
  /** What must be true in it. */
  goal: Term[];
  /** What should be true in it as well, where that can be. */
  wishes?: Term[];
  /** Whether a replay does what the goal meant. The solver alone is never believed. */
  accept(example: Example, model: Model): boolean;
  /** Where the goal is met. If parallel work gets in its way, the lane of this is let go first. */
  sites?: Site[];
  /** Further terms whose values `accept` wants from the model. */
  watched?: Term[];
  /** How many solutions are tried. */
  attempts?: number;
}

/** True where nothing is summarised, so that a solution says all that happens in its run. */
export const isSpeltOut = ({ t, shortcuts }: World): Term => t.not(t.any(shortcuts));

/** The terms that say what the world does at an exchange. */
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

/** An uneventful run: no guesses, nothing else that ends it in parallel, few items, and the usual answers. */
function preferQuiet(solver: Solver, { world: { t }, exchanges, endings }: Encoding, preferences: Preferences): void {
  preferences.prefer([...solver.sent].flatMap(({ wish }) => wish ?? []));
  preferences.prefer(endings.flatMap(({ lane, when }) => (lane === '' ? [] : t.not(when))));
  preferences.prefer(exchanges.flatMap(({ lane, when }) => (lane.includes('[') ? t.not(when) : [])).reverse());
  const choices = exchanges.flatMap((exchange) => [exchange, ...exchange.calls]);
  preferences.prefer(choices.flatMap(({ options: [usual] }) => usual?.when ?? []));
}

/**
 * Solves for a run in which the goal is true, makes its values readable, and replays it. Undefined where there is none,
 * where no solution that was tried replays as `accept` wants, or where the time is up.
 */
export function findExample(
  solver: Solver,
  encoding: Encoding,
  { name, goal, accept, wishes = [], sites = [], watched = [], attempts = 4 }: Search,
): Example | undefined {
  const { world, exchanges } = encoding;
  const { t } = world;
  const repeats = [...encoding.repeats().values()];
  const choices = [
    ...exchanges.flatMap(choicesAt),
    ...repeats.flatMap(({ isUnsent, followsDoubt }) => [isUnsent, followsDoubt]),
    ...sites.map(({ when }) => when),
    ...watched,
  ];
  solver.load(choices);
  const required = [...goal];
  const tried = new Set<Term>();
  for (let attempt = 0; attempt < attempts && solver.check(required) === 'sat'; attempt++) {
    const preferences = new Preferences(solver, required);
    preferences.prefer([isSpeltOut(world)]);
    preferences.prefer(repeats.map(({ endsAsItMust }) => endsAsItMust));
    preferences.prefer(wishes);
    preferQuiet(solver, encoding, preferences);
    if (solver.check(preferences.kept) !== 'sat') return undefined;
    const course = solver.model(choices);
    const taken = exchanges.filter(({ when }) => holdsIn(course, when)).flatMap(choicesAt);
    const path = t.all(taken.map((term) => (holdsIn(course, term) ? term : t.not(term))));
    const parts = unknownsIn(encoding, course);
    const terms = parts.flatMap(({ unknown }) => termsOf(unknown));
    // A shape is read by its own literal, of which the solver may so far have seen only the variables.
    solver.load(
      parts.flatMap(({ unknown: { shapes } }) =>
        shapes.some(({ when }) => isConstrained(solver, when)) ? shapes.map(({ when }) => when) : [],
      ),
    );

    const polished = new Preferences(solver, [...preferences.kept, path]);
    polish(world, solver, polished, parts, tried);
    if (solver.check(polished.kept) !== 'sat') return undefined;
    const model = solver.model([
      ...choices,
      ...terms,
      ...world.texts.asked.flatMap(({ key, answer }) => [key, answer]),
    ]);
    const lanes = new Set(sites.flatMap(({ lane, when }) => (lane !== '' && holdsIn(model, when) ? lane : [])));
    for (const firstLane of [undefined, ...lanes]) {
      const example = play(encoding, model, name, firstLane);
      if (example.simulation.error === undefined && accept(example, model)) return example;
    }
    // Other values are tried first, and then another course.
    if (attempt > 0 && solver.check([...required, t.not(path)]) === 'sat') required.push(t.not(path));
  }
  return undefined;
}

function isConstrained(solver: Solver, term: Term): boolean {
  return term.kind === 'variable' ? solver.sent.has(term) : term.args.some((arg) => isConstrained(solver, arg));
}
