import { type NumberReading, readNumber } from '@interlock/shared';

export const UNIT_MS = { ms: 1, seconds: 1000, minutes: 60_000, hours: 3_600_000, days: 86_400_000 };
export type Unit = keyof typeof UNIT_MS;
export const UNITS = Object.keys(UNIT_MS) as Unit[];

/** Finds the largest unit in which a duration is a whole number. One day is 24 hours, as on cards and in rules. */
export function unitFor(ms: number): Unit {
  if (ms === UNIT_MS.days) return 'hours';
  return ms === 0 ? 'seconds' : (UNITS.findLast((unit) => ms % UNIT_MS[unit] === 0) ?? 'ms');
}

/**
 * Converts a typed amount of `unit` to milliseconds. An amount below `min`, or one that would need rounding, is
 * refused.
 */
export function readDuration(
  text: string,
  unit: Unit,
  { min, required }: { min: number; required?: boolean },
): NumberReading {
  const reading = readNumber(text, { min: 0, required });
  if (reading.number === undefined) return reading;
  // Rounding to 15 digits removes floating-point error, so that 1.1 hours comes out as a whole number of milliseconds.
  const ms = Number((reading.number * UNIT_MS[unit]).toPrecision(15));
  if (ms < min) return { problem: `Enter ${min} ms or more.` };
  if (!Number.isInteger(ms)) return { problem: 'Enter a whole number of milliseconds.' };
  return ms < 1e15 ? { number: ms } : { problem: 'This number is too large.' };
}
