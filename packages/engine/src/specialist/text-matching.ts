/** Matches the characters of scripts that put no space between words. Each counts as a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
/** A word, a number with its separators, or a sign that changes what a number means. */
const TOKEN = /\p{N}+(?:[.,]\p{N}+)+|[\p{L}\p{M}\p{N}]+(?:'\p{L}+)*|[%\p{Sc}]/gu;
const QUOTED = /"([^"]+)"|[“„]([^“”]+)[”“]|«([^»]+)»|「([^」]+)」|‘((?:[^‘’]|’(?=\p{L}))+)’|^ {0,3}> ?(.+)$/gmu;
const CLAUSE_END = /[.,;:!?](?:\s|$)|[\n—]|\b(?:and|but|so)\b/iu;
const NEGATION = / (?:no|not|never|nothing|none|cannot|unable|\p{L}+n't) /u;

/** Reduces a text to its words with one space between them, ignoring case, line breaks, markup and punctuation. */
export function normalised(text: string): string {
  const plain = text.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(UNSPACED, ' $& ');
  return (plain.match(TOKEN) ?? []).join(' ');
}

/** Finds the text inside quotation marks, and the lines that Markdown sets off as quotes. */
export const quotesIn = (text: string): string[] => [...text.matchAll(QUOTED)].map(([, ...inner]) => inner.join(''));

/** Whether a text uses a phrase, other than after an English negation in the same clause ("it was not sent"). */
export function asserts(text: string, phrase: string): boolean {
  const wanted = ` ${normalised(phrase)} `;
  const clauses = CLAUSE_END.test(phrase) ? [text] : text.split(CLAUSE_END);
  return clauses.some((clause) => {
    const words = ` ${normalised(clause)} `;
    const place = wanted.trim() ? words.indexOf(wanted) : -1;
    return place >= 0 && !NEGATION.test(words.slice(0, place + 1));
  });
}
