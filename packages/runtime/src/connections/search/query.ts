const MOST_WORDS = 64;

/** These are in every English text, so with them a question that is off topic would never come back empty. */
const COMMON_WORDS = new Set(
  `a about am an and any are as at be been but by can could d did do does for from had has have how i if in is it its ll m
  me my no not of on or our please re s should so t tell than that the their them then there these they this to us ve was
  we were what when where which who why will with would you your`.split(/\s+/),
);

/** An FTS5 query for any of the words in `text`. Each is quoted, so nothing that a user types is syntax. */
export function matchOf(text: string): string {
  const words = [...new Set(text.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu))];
  const telling = words.filter((word) => !COMMON_WORDS.has(word)).slice(0, MOST_WORDS);
  return telling.map((word) => `"${word}"`).join(' OR ');
}
