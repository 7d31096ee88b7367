/** Splits a text into lower-case word stems, which are short enough for "refunds" to match "refunded". */
function stemsOf(text: string): string[] {
  const spaced = text.normalize('NFKC').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const words = spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.map((word) => word.replace(/(?<=.{3})(ing|ed|es|e|s)$/u, '').slice(0, 6));
}

/** The constants of BM25: how soon a repeated word stops counting, and how much a text's length does. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** Prepares texts for ranking. The function that it returns gives each text's BM25 score for a query. */
export function rankerOf(texts: string[]): (query: string) => number[] {
  const documents = texts.map(stemsOf);
  const usualLength = documents.reduce((sum, { length }) => sum + length, 0) / documents.length;
  /** The inverted index: for each stem and each text, how often the stem occurs in the text. */
  const postings = new Map<string, Map<number, number>>();
  for (const [index, stems] of documents.entries()) {
    for (const stem of stems) {
      const counts = postings.get(stem) ?? new Map<number, number>();
      postings.set(stem, counts.set(index, (counts.get(index) ?? 0) + 1));
    }
  }
  return (query) => {
    const scores = texts.map(() => 0);
    for (const stem of new Set(stemsOf(query))) {
      const counts = postings.get(stem) ?? new Map<number, number>();
      const rarity = Math.log(1 + (texts.length - counts.size + 0.5) / (counts.size + 0.5));
      for (const [index, count] of counts) {
        const length = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * (documents[index]?.length ?? 0)) / usualLength;
        scores[index] = (scores[index] ?? 0) + (rarity * count * (SATURATION + 1)) / (count + SATURATION * length);
      }
    }
    return scores;
  };
}
