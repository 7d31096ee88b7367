export const UNIT_MS = { ms: 1, seconds: 1000, minutes: 60_000, hours: 3_600_000, days: 86_400_000 };
export type Unit = keyof typeof UNIT_MS;
export const UNITS = Object.keys(UNIT_MS) as Unit[];

/** The largest unit that a duration is a whole number of. */
export function unitFor(ms: number): Unit {
  return ms === 0 ? 'seconds' : (UNITS.findLast((unit) => ms % UNIT_MS[unit] === 0) ?? 'ms');
}
