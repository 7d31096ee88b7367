import { type GraphDocument, numberLocaleOf } from '@interlock/shared';

let open: GraphDocument | undefined;
let format: Intl.NumberFormat | undefined;

/** Numbers are grouped as this graph's own texts group them. With no graph, or one that does not say, as the reader's are. */
export function groupDigitsAs(document?: GraphDocument): void {
  [open, format] = [document, undefined];
}

export function grouped(value: number): string {
  format ??= new Intl.NumberFormat(open && numberLocaleOf(open), { maximumSignificantDigits: 17 });
  return format.format(value);
}
