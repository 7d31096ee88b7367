import { against, figure, median, printHead, printRow } from '../support/report.ts';

export const printGrowthHead = (small: string, large: string): void =>
  printHead(['', small, large, 'Growth', 'Target']);

/** A cost at a small and a large size. By default it should stay about the same. */
export function printGrowth(what: string, unit: string, [small = NaN, large = NaN]: number[], atMost = 1.5): void {
  printRow([what, `${figure(small)} ${unit}`, `${figure(large)} ${unit}`, ...against(large / small, { atMost })]);
}

export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Takes samples one after the other, so that they do not disturb each other. */
export async function inTurn<Item, Result>(items: Item[], measure: (item: Item) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

export const medianOf = async (times: number, measure: () => Promise<number>): Promise<number> =>
  median(await inTurn(Array.from({ length: times }), measure));

/** The median for each item. Items are measured alternately, so that a machine that gets busy slows them alike. */
export async function mediansOf<Item>(
  times: number,
  items: Item[],
  measure: (item: Item) => Promise<number>,
): Promise<number[]> {
  const rounds = await inTurn(Array.from({ length: times }), () => inTurn(items, measure));
  return items.map((_, index) => median(rounds.map((round) => round[index] ?? NaN)));
}
