export type Span = [from: number, to: number];

/** A search is refused if it would read each character of a text more often than this. */
const MOST_LOOKS = 500;

/**
 * Builds a search for all of `wanted` at once, or returns undefined if it would be too slow. Many texts of one length,
 * such as card numbers, cost no more than a few, because each substring of that length is looked up in a set.
 */
export function searchFor(wanted: string[]): ((text: string) => Span[]) | undefined {
  const byLength = new Map<number, Set<string>>();
  for (const one of wanted) byLength.set(one.length, (byLength.get(one.length) ?? new Set<string>()).add(one));
  const looks = [...byLength].reduce((sum, [length, { size }]) => sum + Math.min(length, size), 0);
  if (looks > MOST_LOOKS) return undefined;

  return (text) => {
    const spans: Span[] = [];
    for (const [length, group] of byLength) {
      if (group.size > length) {
        for (let from = 0; from + length <= text.length; from++)
          if (group.has(text.slice(from, from + length))) spans.push([from, from + length]);
        continue;
      }
      for (const one of group) {
        for (let from = text.indexOf(one); from >= 0; from = text.indexOf(one, from + length))
          spans.push([from, from + length]);
      }
    }
    return spans;
  };
}
