/** Maps each feature of a text to its strength. */
export type Features = Map<string, number>;

/** These English words get a low weight, because a handful of examples is too few to learn that they say little. */
const FUNCTION_WORDS = new Set(
  `a an the i me my we our you your it its this that these those is are am was were be been being do does did have has had to of
  in on at for with from by and or but if so as can could will would should may might please there some any just im ive s t m ve
  d ll`.split(/\s+/),
);

// These strengths were tuned on training data only: see docs/guides/classify-messages.md.
const FUNCTION_WORD = 0.45;
const PHRASE = 0.3;
const PAIR = 0.4;
const PAIR_REACH = 4;
const LETTER_RUN = 1.2;
/** A longer text is judged by its beginning, and a longer word by its first letters. */
const MOST_WORDS = 400;
const LONGEST_WORD = 40;

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/n['’]t\b|(?<=\bcan)not\b/g, ' not');
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).slice(0, MOST_WORDS).map((word) => word.slice(0, LONGEST_WORD));
}

const stemOf = (word: string): string => word.replace(word.length > 4 ? /(ing|ed|es|s|e|ly)$/ : /(?<=...)s$/, '');

/** Returns a word's n-grams of two to four letters, which survive a typo and suit scripts that have no spaces. */
function letterRuns(word: string): string[] {
  const padded = ` ${word} `;
  return [2, 3, 4].flatMap((length) =>
    Array.from({ length: Math.max(padded.length - length + 1, 0) }, (_, start) => padded.slice(start, start + length)),
  );
}

/** Extracts word stems, bigrams, unordered pairs of nearby content words, and letter n-grams. */
export function featuresOf(text: string): Features {
  const features: Features = new Map();
  const add = (feature: string, strength: number): void =>
    void features.set(feature, Math.max(features.get(feature) ?? 0, strength));
  const content: string[] = [];
  let previous: string | undefined;
  for (const word of wordsOf(text)) {
    const stem = stemOf(word);
    const strength = FUNCTION_WORDS.has(word) ? FUNCTION_WORD : 1;
    add(`w${stem}`, strength);
    if (previous !== undefined) add(`b${previous} ${stem}`, PHRASE);
    previous = stem;
    const runs = letterRuns(word);
    for (const run of runs) add(`c${run}`, (strength * LETTER_RUN) / runs.length ** 0.35);
    if (FUNCTION_WORDS.has(word)) continue;
    for (const near of content.slice(-PAIR_REACH)) add(`p${[near, stem].sort().join(' ')}`, PAIR);
    content.push(stem);
  }
  return features;
}

const QUESTION_WORDS = new Set(['what', 'how', 'why', 'where', 'when', 'who', 'which']);

/** Strips function words and question words from a text, to leave its topic. A text with nothing else is kept whole. */
export function topicOf(text: string): string {
  const words = wordsOf(text).filter((word) => !FUNCTION_WORDS.has(word) && !QUESTION_WORDS.has(word));
  return words.join(' ') || text;
}
