const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

/** Formats a duration, such as `250 ms`, `10.5 s` or `23 h 59 min`. */
export function duration(ms: number): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 60_000) return `${Math.floor(ms / 100) / 10} s`;
  const largest = UNITS.findIndex(([, size]) => ms >= size);
  return UNITS.slice(largest, largest + 2)
    .map(([unit, size], index) => {
      const count = Math.floor((index === 0 ? ms : ms % (UNITS[largest]?.[1] ?? 1)) / size);
      return count === 0 ? '' : `${count} ${unit}`;
    })
    .join(' ')
    .trim();
}
