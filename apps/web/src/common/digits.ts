import { type GraphDocument, numberLocaleOf } from '@interlock/shared';

let open: GraphDocument | undefined;
let format: Intl.NumberFormat | undefined;

/**
 * Groups digits in the locale that the graph's own texts use. Without a graph or such a text, the browser's locale
 * applies.
 */
export function groupDigitsAs(document?: GraphDocument): void {
  [open, format] = [document, undefined];
}

export function grouped(value: number): string {
  format ??= new Intl.NumberFormat(open && numberLocaleOf(open), { maximumSignificantDigits: 17 });
  return format.format(value);
}
