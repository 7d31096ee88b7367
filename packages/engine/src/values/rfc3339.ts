/** RFC 3339 lets `T` and `Z` be in lower case, and a space stand for the `T`. */
const DATE_TIME = /^(\d{4})-(\d\d)-(\d\d)[T ]([01]\d|2[0-3]):([0-5]\d):([0-5]\d|60)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)$/i;
const OFFSET = /^([+-]?)([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?$/;
const SECONDS_IN_A_DAY = 86_400;

export const NANOS_IN_A_SECOND = 1_000_000_000n;

/** The seconds by which an offset such as `+05:30` is ahead of UTC. */
export function readOffset(text: string): number | undefined {
  const [matched, sign, hours, minutes, seconds = 0] = OFFSET.exec(text) ?? [];
  if (matched === undefined) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/**
 * The nanoseconds since 1970 of an RFC 3339 date and time, or undefined if the text is not one. Decimals after the ninth
 * are dropped. A leap second is the last nanosecond of its day in UTC, which keeps both its date and its order.
 */
export function readDateTime(text: string): bigint | undefined {
  const [matched, year, month, day, hour, minute, second, decimals = '', zone = ''] = DATE_TIME.exec(text) ?? [];
  const offset = zone.length === 1 ? 0 : readOffset(zone);
  if (matched === undefined || offset === undefined) return undefined;
  const midnight = new Date(0);
  midnight.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
  // `Date` carries 30 February over into March.
  if (midnight.getUTCMonth() !== Number(month) - 1) return undefined;
  const seconds = midnight.getTime() / 1000 + Number(hour) * 3600 + Number(minute) * 60 + Number(second) - offset;
  const whole = BigInt(seconds) * NANOS_IN_A_SECOND;
  if (second === '60') return seconds % SECONDS_IN_A_DAY === 0 ? whole - 1n : undefined;
  return whole + BigInt(decimals.slice(0, 9).padEnd(9, '0'));
}
