// What to tell someone who has given a name that does not exist.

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
const MOST_LISTED = 20;

/** Case and separators are no part of a name's spelling, so `Max steps` is `maxSteps`. */
const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
const withoutDigits = (name: string): string => name.replace(/\d/g, '');

/**
 * How many slips of the hand could turn one word into the other. A short word is one edit from many real words, and a
 * slip is seldom at the start, where `min` differs from `max` and `unapproved` from `approved`.
 */
function slipsAllowed(a: string, b: string): number {
  // Names that are numbered differently, such as `check_1` and `check_2`, are different things.
  if (withoutDigits(a) === withoutDigits(b)) return 0;
  const [shorter, longer] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  if (shorter >= 8 && a.slice(0, 2) === b.slice(0, 2)) return 2;
  const isShuffled = [...a].sort().join() === [...b].sort().join();
  return longer >= 5 || isShuffled || (longer === 4 && a[0] === b[0]) ? 1 : 0;
}

/** The known name that `word` is a misspelling of, if there is one. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = word.length > LONGEST_WORD ? '' : lettersOf(word);
  if (typed === '') return undefined;
  let best: string | undefined;
  let [least, seen] = [3, 0];
  for (const candidate of known) {
    if (++seen > MOST_CANDIDATES) break;
    if (candidate === word || candidate.length > LONGEST_WORD) continue;
    const letters = lettersOf(candidate);
    if (Math.abs(letters.length - typed.length) >= least) continue;
    const distance = editDistance(typed, letters);
    if (distance < least && distance <= slipsAllowed(typed, letters)) [best, least] = [candidate, distance];
  }
  return best;
}

/** Joins words as a sentence does, as in `a, b or c`. Beyond `most`, the rest are counted. */
export function listed(words: readonly string[], conjunction: 'and' | 'or' = 'and', most = MOST_LISTED): string {
  const others = words.length - most;
  const shown = others > 1 ? [...words.slice(0, most), `${others.toLocaleString('en')} others`] : words;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}` : (shown[0] ?? '');
}

export const didYouMean = (name: string): string => `Did you mean "${name}"?`;

/** A sentence that suggests the name that `word` misspells, or else lists the known ones. `what` is a plural noun. */
export function hintFor(word: string, known: readonly string[], what: string): string {
  const meant = nearest(word, known);
  if (meant !== undefined) return didYouMean(meant);
  if (known.length < 2) return known.length === 0 ? `There are no ${what}.` : `There is only ${known[0]}.`;
  return `The ${what} are ${listed(known)}.`;
}
