import type { Timing } from '@interlock/shared';
import { type CronExpression, CronExpressionParser } from 'cron-parser';
import { DomainError } from '../../platform/errors.ts';

/**
 * The library handles a change of the clocks only if it walks across it. Begun inside a repeated hour it gives that
 * hour's time a second time, and begun just after a gap it skips the gap's. So a search begins this much earlier.
 */
const RUN_UP_MS = 3 * 3_600_000;

/** The seed makes `H` stand for the same value in every process. Without one it is random. */
const parse = ({ cron, timeZone }: Timing, currentDate: number): CronExpression =>
  CronExpressionParser.parse(cron, { tz: timeZone, currentDate, hashSeed: cron });

/** Yields the occurrences that follow `occurrence`, which must be one itself. */
export function* following(timing: Timing, occurrence: number): Generator<number, never> {
  const expression = parse(timing, occurrence);
  for (;;) yield expression.next().getTime();
}

/** Returns the first occurrence after any instant. */
export function firstAfter(timing: Timing, time: number): number {
  const expression = parse(timing, time - RUN_UP_MS);
  let at = 0;
  while (at <= time) at = expression.next().getTime();
  return at;
}

/** Lists `first` and the occurrences after it. */
export function upcoming(timing: Timing, first: number, count = 5): number[] {
  const later = following(timing, first);
  return [first, ...Array.from({ length: count - 1 }, () => later.next().value)];
}

/** Checks a timing that someone gave, and returns its first occurrence after `now`. */
export function checkedFirst(timing: Timing, now: number): number {
  const { cron, timeZone } = timing;
  try {
    new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    const message = `${JSON.stringify(timeZone)} is not a time zone. Give a name such as Asia/Kolkata or UTC.`;
    throw new DomainError('invalid', message);
  }
  // The library fills in missing fields with stars, which would turn a slip into a run every minute.
  if (cron.split(/\s+/).length !== 5 && !/^@(yearly|monthly|weekly|daily|hourly)$/.test(cron)) {
    const message = 'A cron expression has five fields: minute, hour, day of the month, month and day of the week.';
    throw new DomainError('invalid', `${message} For example, "0 9 * * 1-5" is 09:00 on weekdays.`);
  }
  try {
    return firstAfter(timing, now);
  } catch (error) {
    throw new DomainError('invalid', `${JSON.stringify(cron)} is not a cron expression. ${(error as Error).message}.`);
  }
}
