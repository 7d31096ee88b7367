export type Target = { atLeast: number } | { atMost: number };

export const median = (samples: number[]): number => samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? NaN;

/** Formats a number to three significant digits, which is all that a benchmark can claim. */
export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function printRow(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Begins a Markdown table, whose rows are printed as they are measured. */
export function printHead(columns: string[]): void {
  printRow(columns);
  console.log(`|${'---|'.repeat(columns.length)}`);
}

/** The cells "Ratio" and "Target". */
export function against(ratio: number, target: Target): string[] {
  const [holds, wanted] =
    'atLeast' in target
      ? [ratio >= target.atLeast, `≥ ${target.atLeast}`]
      : [ratio <= target.atMost, `≤ ${target.atMost}`];
  return [`${figure(ratio)}×`, `${wanted}×${holds ? '' : ', **missed**'}`];
}
