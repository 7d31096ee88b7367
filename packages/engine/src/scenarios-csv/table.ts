import Papa from 'papaparse';

export interface Table {
  rows: string[][];
  /** The index of the header row; those above it are titles. */
  header: number;
  delimiter: string;
  /** The index of a row whose quotes do not match. */
  brokenRow?: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_BEFORE_HEADER = 50;
const HEADER = /^\s*(?:name|(?:input|replies|expect)(?:\s*\.[^,;\t|]+)?)\s*$/i;

/**
 * Parses CSV with the delimiter that reveals the most known headers in one row, or returns undefined if none does.
 * Guessing from the number of cells would be misled by title rows, and by the commas in amounts and JSON.
 */
export function readTable(text: string): Table | undefined {
  const lines = text.replace(/\r\n?/g, '\n');
  let best = { headers: 0, header: 0, delimiter: ',' };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(lines, { delimiter, newline: '\n', preview: ROWS_BEFORE_HEADER });
    data.forEach((row, header) => {
      const headers = row.filter((cell) => HEADER.test(cell)).length;
      if (headers > best.headers) best = { headers, header, delimiter };
    });
  }
  if (best.headers === 0) return undefined;
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: best.delimiter, newline: '\n' });
  return { rows: data, header: best.header, delimiter: best.delimiter, brokenRow: errors[0]?.row };
}

/** Whether a row is a line of Markdown that opens or closes a block of code, as a table pasted from a chat has. */
export const isFence = (row: string[]): boolean => /^(?:`{3,}|~{3,})\w*$/.test(row.join('').trim());

/** The label of a row in which a spreadsheet sums up its columns. */
const TOTAL = /^(?:grand |sub[- ]?)?totals?:?$/i;

/** Whether a row has such a label, and after it nothing but figures. */
export function isTotal(row: string[]): boolean {
  const [label = '', ...figures] = row.map((cell) => cell.trim()).filter(Boolean);
  return TOTAL.test(label) && figures.every((cell) => /^\D{0,4}\d/.test(cell));
}

/** Writes CSV with a byte-order mark, without which Excel garbles characters such as ₹. */
export function writeTable(rows: string[][]): string {
  return `\ufeff${Papa.unparse(rows, { quotes: (cell: string) => /[;\t|]/.test(cell) })}\r\n`;
}

/** Names a column as a spreadsheet does: A to Z, then AA. */
export function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
