import { DEFAULT_START } from '@interlock/engine';
import type { Encoding } from '../encode/encoding.ts';
import { LONGEST_RUN } from '../expressions/times.ts';
import { atMost, equal } from '../smt/arithmetic.ts';
import { holdsIn, type Model, type Solver } from '../smt/solver.ts';
import { isConstant, type Term } from '../smt/terms.ts';
import type { Preferences } from './preferences.ts';

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const ROUND_WAITS = [
  ...[1, 10, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 30].map((count) => count * MINUTE),
  ...[1, 2, 6, 12].map((count) => count * HOUR),
  ...[1, 2, 3, 7, 14, 30, 90, 365].map((count) => count * DAY),
];
const MOST_WAITS_ROUNDED = 8;

/**
 * Keeps the waits of a solution's `course` plain: as few as can be take any time, a slow reply goes before an outage,
 * and each lasts a round time. Returns the terms that a scenario's times are read from.
 */
export function preferShortWaits(
  solver: Solver,
  { ctx: { t }, start, exchanges }: Encoding,
  course: Model,
  preferences: Preferences,
): Term[] {
  if (!start) return [];
  const waits = exchanges.flatMap(({ when, wait }) => (wait && holdsIn(course, when) ? wait : []));
  const lengths = [...waits.map(({ downMs }) => downMs), ...waits.map(({ afterMs }) => afterMs)].filter(
    (ms) => solver.sent.has(ms) && !isConstant(ms),
  );
  const lasts = (ms: Term, length: number): Term => equal(t, ms, t.number(length));
  const needed = preferences.prefer(lengths.map((ms) => lasts(ms, 0)));
  for (const ms of lengths.filter((one) => needed.has(lasts(one, 0))).slice(0, MOST_WAITS_ROUNDED)) {
    if (!preferences.preferFirst([0, ...ROUND_WAITS].map((length) => lasts(ms, length))))
      preferences.preferFirst([...ROUND_WAITS, LONGEST_RUN].map((length) => atMost(t, ms, t.number(length))));
  }
  return [start, ...lengths];
}

/** Every third hour of a day, then every day of a week, and then the middle and the end of some months. */
const LATER_STARTS = [
  ...[3, 6, 9, 12, 15, 18, 21].map((count) => count * HOUR),
  ...[1, 2, 3, 4, 5, 6, 14, 30, 181, 364].map((count) => count * DAY + 12 * HOUR),
];

/** Returns other starts to replay a solution at, if it depends on what the solver cannot follow, such as the hour of `now()`. */
export function otherStarts({ sent }: Solver, { start }: Encoding): [Term, number][] {
  if (!start || ![...sent].some(({ opaque }) => opaque?.includes('now('))) return [];
  return LATER_STARTS.map((ms) => [start, Date.parse(DEFAULT_START) + ms]);
}
