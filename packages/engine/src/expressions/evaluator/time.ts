// Nothing here reads the host's time zone: a local time is a `Date` that is shifted by an offset and read as UTC.
import { NANOS_IN_A_SECOND, readDateTime, readOffset } from '../../values/rfc3339.ts';
import { spend, spendOnce } from '../../values/work.ts';
import type { Overloads } from './functions.ts';
import { Duration, Failure, fail, quote, Timestamp } from './value.ts';

export const NANOS_IN_A_MILLISECOND = 1_000_000n;
const MILLISECONDS_IN_A_DAY = 86_400_000;
const COST_OF_TIME = 150;
const COST_OF_ZONE = { loading: 20_000, reading: 500 };

/** Returns the nanoseconds since the last whole second, which are never negative, even before 1970. */
const fractionOf = (nanos: bigint): bigint => ((nanos % NANOS_IN_A_SECOND) + NANOS_IN_A_SECOND) % NANOS_IN_A_SECOND;

const secondsOf = ({ nanos }: Timestamp): number => Number((nanos - fractionOf(nanos)) / NANOS_IN_A_SECOND);

/** Writes a fraction of a second as a point and up to nine decimals, or as nothing if it is zero. */
const decimalsOf = (fraction: bigint): string => `.${String(fraction).padStart(9, '0')}`.replace(/\.?0*$/, '');

function writeTimestamp(time: Timestamp, decimals: string): string {
  spend(COST_OF_TIME);
  return `${new Date(secondsOf(time) * 1000).toISOString().slice(0, 19)}${decimals}Z`;
}

/** Writes a timestamp for JSON: in UTC, with three decimals, or with six or nine if it needs them. */
export function timestampAsJson(time: Timestamp): string {
  const digits = String(fractionOf(time.nanos)).padStart(9, '0');
  return writeTimestamp(time, `.${digits.replace(/(000){1,2}$/, '')}`);
}

function readTimestamp(text: string): Timestamp {
  spend(COST_OF_TIME + text.length);
  const nanos = readDateTime(text);
  if (nanos !== undefined) return new Timestamp(nanos);
  return fail(`${quote(text)} is not a real date and time with an offset, such as "2027-03-31T23:30:00+05:30"`);
}

const UNITS: Record<string, bigint> = {
  h: 3600n * NANOS_IN_A_SECOND,
  m: 60n * NANOS_IN_A_SECOND,
  s: NANOS_IN_A_SECOND,
  ms: NANOS_IN_A_MILLISECOND,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ns: 1n,
};
const DURATION_PART = /(?=\.?\d)(\d{0,30})(?:\.(\d{0,30})\d*)?(h|ms|m|s|[uµμ]s|ns)/gy;

function readDuration(text: string): Duration {
  spend(COST_OF_TIME + 40 * text.length);
  const unsigned = text.replace(/^[+-]/, '');
  let [nanos, read] = [0n, 0];
  for (const [part, whole, decimals = '', unit = ''] of unsigned.matchAll(DURATION_PART)) {
    nanos += (BigInt(`${whole}${decimals}`) * (UNITS[unit] ?? 0n)) / 10n ** BigInt(decimals.length);
    read += part.length;
  }
  if (unsigned !== '0' && (read === 0 || read < unsigned.length))
    fail(`${quote(text)} is not a duration, such as "1h30m"`);
  return new Duration(text.startsWith('-') ? -nanos : nanos);
}

/** Reads a text as `timestamp()` or `duration()` does, into whole milliseconds and the nanoseconds beyond them. */
export function readTime(type: 'timestamp' | 'duration', text: string): { ms: number; nanos: number } | undefined {
  try {
    const { nanos } = type === 'timestamp' ? readTimestamp(text) : readDuration(text);
    const beyond = fractionOf(nanos) % NANOS_IN_A_MILLISECOND;
    return { ms: Number((nanos - beyond) / NANOS_IN_A_MILLISECOND), nanos: Number(beyond) };
  } catch (thrown) {
    if (thrown instanceof Failure) return undefined;
    throw thrown;
  }
}

function writeDuration({ nanos }: Duration): string {
  spend(COST_OF_TIME);
  const size = nanos < 0n ? -nanos : nanos;
  return `${nanos < 0n ? '-' : ''}${size / NANOS_IN_A_SECOND}${decimalsOf(size % NANOS_IN_A_SECOND)}s`;
}

/** The keys are zone names in lower case, so this cache cannot grow beyond the number of zones. */
const zoneFormats = new Map<string, Intl.DateTimeFormat>();

function formatFor(zone: string): Intl.DateTimeFormat | undefined {
  // Newer versions of Intl also take offsets such as "+0530", and a run must give the same everywhere.
  if (!/^[a-z][\w/+-]*$/i.test(zone)) return undefined;
  const timeZone = zone.toLowerCase();
  spendOnce(`zone ${timeZone}`, COST_OF_ZONE.loading);
  try {
    const format =
      zoneFormats.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
    zoneFormats.set(timeZone, format);
    return format;
  } catch {
    spend(COST_OF_ZONE.loading);
    return undefined;
  }
}

/** The seconds by which a zone's clocks are ahead of UTC at a time. */
function offsetOf(zone: string, seconds: number): number {
  spend(COST_OF_ZONE.reading + zone.length);
  // Intl writes "3/14/2027, GMT-04:00", and may write "GMT" alone for no offset.
  const written = formatFor(zone)
    ?.format(seconds * 1000)
    .split('GMT')[1];
  const offset = written === '' ? 0 : readOffset(written ?? zone);
  return offset ?? fail(`${quote(zone)} is not a time zone, such as "Asia/Kolkata" or "+05:30"`);
}

function dayOfYear(local: Date): number {
  const newYear = new Date(local);
  newYear.setUTCMonth(0, 1);
  return (local.getTime() - newYear.getTime()) / MILLISECONDS_IN_A_DAY;
}

const GETTERS: Record<string, (local: Date) => number> = {
  getFullYear: (local) => local.getUTCFullYear(),
  getMonth: (local) => local.getUTCMonth(),
  getDayOfYear: dayOfYear,
  getDate: (local) => local.getUTCDate(),
  getDayOfMonth: (local) => local.getUTCDate() - 1,
  getDayOfWeek: (local) => local.getUTCDay(),
  getHours: (local) => local.getUTCHours(),
  getMinutes: (local) => local.getUTCMinutes(),
  getSeconds: (local) => local.getUTCSeconds(),
  getMilliseconds: (local) => local.getUTCMilliseconds(),
};

function localTime(time: Timestamp, zone?: string): Date {
  spend(COST_OF_TIME);
  const seconds = secondsOf(time);
  const offset = zone === undefined ? 0 : offsetOf(zone, seconds);
  return new Date((seconds + offset) * 1000 + Number(fractionOf(time.nanos) / NANOS_IN_A_MILLISECOND));
}

export const TIME_FUNCTIONS: Overloads = {
  'timestamp(string)': readTimestamp,
  'timestamp(int)': (seconds: number) => new Timestamp(BigInt(seconds) * NANOS_IN_A_SECOND),
  'timestamp(timestamp)': (time: Timestamp) => time,
  'int(timestamp)': secondsOf,
  'string(timestamp)': (time: Timestamp) => writeTimestamp(time, decimalsOf(fractionOf(time.nanos))),
  'duration(string)': readDuration,
  'duration(duration)': (duration: Duration) => duration,
  'string(duration)': writeDuration,
  'getHours(duration)': ({ nanos }: Duration) => Number(nanos / (3600n * NANOS_IN_A_SECOND)),
  'getMinutes(duration)': ({ nanos }: Duration) => Number(nanos / (60n * NANOS_IN_A_SECOND)),
  'getSeconds(duration)': ({ nanos }: Duration) => Number(nanos / NANOS_IN_A_SECOND),
  // Unlike the three functions above, which give totals, CEL defines this one as the part within the last second.
  'getMilliseconds(duration)': ({ nanos }: Duration) => Number((nanos % NANOS_IN_A_SECOND) / NANOS_IN_A_MILLISECOND),
  ...Object.fromEntries(
    Object.entries(GETTERS).flatMap(([name, get]) =>
      ['timestamp', 'timestamp,string'].map((types) => [
        `${name}(${types})`,
        (time: Timestamp, zone?: string) => get(localTime(time, zone)),
      ]),
    ),
  ),
};
