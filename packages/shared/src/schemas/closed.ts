import { z } from 'zod';

/** The number of single-character edits and swaps that turn one word into the other. */
function editDistance(a: string, b: string): number {
  let [older, previous] = [[] as number[], Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? Infinity) + 1 : Infinity;
      row.push(Math.min(replace, swap, (previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1));
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length] ?? 0;
}

const MOST_CANDIDATES = 500;
const LONGEST_WORD = 64;

/** The known name closest to `word`, if one is at most `within` edits away. */
export function nearest(
  word: string,
  known: Iterable<string>,
  within = Math.ceil(word.length / 3),
): string | undefined {
  const typed = word.slice(0, LONGEST_WORD).toLowerCase();
  let best: string | undefined;
  let [least, seen] = [within + 1, 0];
  for (const candidate of known) {
    if (++seen > MOST_CANDIDATES) break;
    if (Math.abs(candidate.length - word.length) >= least) continue;
    const distance = editDistance(typed, candidate.slice(0, LONGEST_WORD).toLowerCase());
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best;
}

/** A strict object schema. Its message for an unknown key lists the known keys, for `readDocument` to suggest one. */
export function closed<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(', ') : undefined),
  }) as z.ZodObject<Shape, z.core.$strict>;
}
