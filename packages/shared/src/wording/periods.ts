// Lengths of time that are part of a policy, which are written exactly and never rounded.

const UNITS = [
  { suffix: 'h', word: 'hour', ms: 3_600_000 },
  { suffix: 'm', word: 'minute', ms: 60_000 },
  { suffix: 's', word: 'second', ms: 1000 },
  { suffix: 'ms', word: 'millisecond', ms: 1 },
];
const DAY = { word: 'day', ms: 86_400_000 };

function split<Unit extends { ms: number }>(ms: number, units: Unit[]): [count: number, unit: Unit][] {
  return units
    .map((unit, index): [number, Unit] => [Math.floor((ms % (units[index - 1]?.ms ?? Infinity)) / unit.ms), unit])
    .filter(([count]) => count > 0);
}

/** Words a length of time, as in `1 hour 30 minutes`. Below two days it counts hours, as a policy's "24 hours" does. */
export function period(ms: number): string {
  const parts = split(ms, ms < 2 * DAY.ms ? UNITS : [DAY, ...UNITS]);
  return parts.map(([count, { word }]) => `${count} ${word}${count === 1 ? '' : 's'}`).join(' ') || '0 seconds';
}

/** Writes a length of time as an expression, such as `duration('1h30m')`. */
export function durationSource(ms: number): string {
  const parts = split(ms, UNITS).map(([count, { suffix }]) => count + suffix);
  return `duration('${parts.join('') || '0s'}')`;
}

/** Reads an expression that is only a `duration` of whole units, as milliseconds. Any other gives undefined. */
export function readDurationSource(source: string): number | undefined {
  const [, , text] = /^\s*duration\(\s*(['"])((?:\d{1,15}(?:ms|h|m|s)){1,4})\1\s*\)\s*$/.exec(source) ?? [];
  if (text === undefined) return undefined;
  const ms = [...text.matchAll(/(\d+)(\D+)/g)].reduce(
    (sum, [, count, written]) => sum + Number(count) * (UNITS.find(({ suffix }) => suffix === written)?.ms ?? 0),
    0,
  );
  return Number.isSafeInteger(ms) ? ms : undefined;
}
