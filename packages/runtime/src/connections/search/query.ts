const MAX_WORDS = 64;

/** These words are ignored. Every English text has them, so even an off-topic question would find something. */
const COMMON_WORDS = new Set(
  `a about am an and any are as at be been but by can could d did do does for from had has have how i if in is it its ll m
  me my no not of on or our please re s should so t tell than that the their them then there these they this to us ve was
  we were what when where which who why will with would you your`.split(/\s+/),
);

/**
 * Builds an SQLite FTS5 query for any of the words in `text`. Each is quoted, so nothing that a user types is syntax.
 *
 * @example
 * matchOf('What is the refund policy?'); // '"refund" OR "policy"'
 */
export function matchOf(text: string): string {
  const words = [...new Set(text.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu))];
  const keywords = words.filter((word) => !COMMON_WORDS.has(word)).slice(0, MAX_WORDS);
  return keywords.map((word) => `"${word}"`).join(' OR ');
}
