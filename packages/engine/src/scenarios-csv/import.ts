import {
  didYouMean,
  type GraphDocument,
  isJsonObject,
  type Json,
  type JsonObject,
  type Scenario,
  scenarioSchema,
} from '@interlock/shared';
import { isTooLarge, TOO_LARGE } from '../document/size.ts';
import { readCell } from './cells.ts';
import { CellProblem, type Column, columnsOf } from './columns.ts';
import { meantHeaders } from './meant-header.ts';
import { columnLetter, isFence, isTotal, readTable } from './table.ts';

/** Either every row is read, or there are problems and no scenario. */
export interface ScenarioImport {
  scenarios: Scenario[];
  problems: string[];
  /** The headers of the columns that are not about scenarios, such as remarks. */
  leftOut: string[];
}

interface Cell {
  index: number;
  column: Column;
  text: string;
}

/** Reports a problem in one column of the current row. */
type Report = (index: number, message: string) => void;

const MOST_PROBLEMS = 20;
const refusal = (...problems: string[]): ScenarioImport => ({ scenarios: [], problems, leftOut: [] });

/** Reads one scenario from each row. `document` gives the columns their names and types. */
export function importScenariosCsv(text: string, document: GraphDocument): ScenarioImport {
  if (isTooLarge(text)) return refusal(TOO_LARGE);
  if (/[\0\ufffd]/.test(text)) return refusal('The file is not UTF-8 text. Save it as "CSV UTF-8".');
  const table = readTable(text);
  if (!table)
    return refusal('No row has headers such as name, input.amount or expect.status. Export a CSV to start from.');
  const { rows, header, delimiter, brokenRow } = table;
  if (brokenRow !== undefined) {
    return refusal(`Row ${brokenRow + 1}: a quote is not closed. Inside a quoted cell, write each " twice.`);
  }

  const headers = (rows[header] ?? []).map((cell) => cell.trim());
  const problems: string[] = [];
  const reporter =
    (row: number): Report =>
    (index, message) => {
      const name = headers[index] ? ` (${headers[index].slice(0, 80)})` : '';
      problems.push(`Row ${row + 1}, column ${columnLetter(index)}${name}: ${message}`);
    };
  const columns = readHeaders(headers, document, reporter(header));
  if (problems.length > 0) return refusal(...problems.slice(0, MOST_PROBLEMS));

  const scenarios: Scenario[] = [];
  const fence = rows.findIndex((cells, row) => row > header && isFence(cells));
  const end = fence < 0 ? rows.length : fence;
  const stray = rows.findIndex((cells, row) => row > end && cells.join('').trim() !== '');
  if (stray >= 0)
    problems.push(`Row ${stray + 1}: the table ends at the code fence above. Delete it, or what follows.`);
  for (let row = header + 1; row < end && problems.length < MOST_PROBLEMS; row++) {
    if (isTotal(rows[row] ?? [])) {
      problems.push(`Row ${row + 1}: this looks like a row of totals. Delete it, or give its scenario another name.`);
      continue;
    }
    const report = reporter(row);
    const cells = filledCells(rows[row] ?? [], headers, columns, delimiter, report);
    const repeatsHeader = cells.length > 1 && cells.every(({ index, text }) => text.trim() === headers[index]);
    if (cells.length > 0 && !repeatsHeader) scenarios.push(readRow(cells, `Row ${row + 1}`, delimiter === ',', report));
  }
  const leftOut = headers.filter((name, index) => name && !columns[index]);
  return problems.length > 0 ? refusal(...problems.slice(0, MOST_PROBLEMS)) : { scenarios, problems, leftOut };
}

function attempt<Value>(index: number, report: Report, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CellProblem)) throw error;
    report(index, error.message);
    return undefined;
  }
}

/** Finds each header's column. A blank header has none, and neither has one that is left out. */
function readHeaders(headers: string[], document: GraphDocument, report: Report): (Column | undefined)[] {
  const [columnFor, meantBy] = [columnsOf(document), meantHeaders(document)];
  const seen = new Map<string, number>();
  const others: number[] = [];
  const columns = headers.map((header, index) =>
    attempt(index, report, () => {
      if (!header) return undefined;
      const column = columnFor(header);
      if (!column) {
        others.push(index);
        return undefined;
      }
      const first = seen.get(column.path.join('.'));
      if (first !== undefined) report(index, `Column ${columnLetter(first)} has this header too. Keep one of them.`);
      seen.set(column.path.join('.'), index);
      return column;
    }),
  );
  for (const index of others) {
    const meant = meantBy(headers[index] ?? '');
    // Beside `expect.status`, a column called `Status` is the author's own.
    if (meant === undefined || seen.has(meant)) continue;
    report(index, `There is no such column. ${didYouMean(meant)} If it holds remarks, start its header with "x-".`);
  }
  return columns;
}

/** Whether a cell seems to be the end of a number such as 75,000, which its comma has split for want of quotes. */
function endsNumber(row: string[], index: number, width: number): boolean {
  const [before = '', cell = ''] = [row[index - 1], row[index]];
  const isShifted = row.length > width || cell.startsWith('0');
  return isShifted && /^\D{0,4}\d{1,3}$/.test(before) && /^(?:\d{3}(?:\.\d+)?|00)$/.test(cell);
}

/** Returns a row's filled cells with parents first, so that `replies.parse` comes before `replies.parse.amount`. */
function filledCells(
  row: string[],
  headers: string[],
  columns: (Column | undefined)[],
  delimiter: string,
  report: Report,
): Cell[] {
  const cells = row.flatMap((text, index) => {
    const column = columns[index];
    if (text.trim() === '') return [];
    if (column) return [{ index, column, text }];
    if (!headers[index])
      report(index, 'This cell has no header. If a cell before it holds a comma, put that one in quotes.');
    else if (delimiter === ',' && columns[index - 1] && endsNumber(row, index, headers.length))
      report(index, `This may be the end of the number ${row[index - 1]},${text}. Put that number in quotes.`);
    return [];
  });
  return cells.sort((a, b) => a.column.path.length - b.column.path.length);
}

function readRow(cells: Cell[], fallbackName: string, pointIsDecimal: boolean, report: Report): Scenario {
  const filled: JsonObject = {};
  for (const { index, column, text } of cells) {
    attempt(index, report, () => place(filled, column, readCell(text, column, pointIsDecimal)));
  }
  const scenario = { name: fallbackName, input: {}, replies: {}, expect: {}, ...filled };
  for (const issue of scenarioSchema.safeParse(scenario).error?.issues ?? []) {
    const unknown = issue.code === 'unrecognized_keys' ? issue.keys.filter((key) => !key.startsWith('x-')) : undefined;
    if (unknown?.length === 0) continue;
    const cell = cells.findLast(({ column }) => column.path.every((name, depth) => name === issue.path[depth]));
    const inner = issue.path.slice(cell?.column.path.length).join('.');
    const message = unknown ? `"${unknown[0]}" is not one of ${issue.message}` : issue.message;
    report(cell?.index ?? 0, `${message}${inner ? ` (at ${inner})` : ''}.`);
  }
  return scenario;
}

function place(scenario: JsonObject, { path, target }: Column, value: Json): void {
  if (!target || path.length === 2) {
    put(scenario, path, value);
    return;
  }
  // The cell is a field of a reply's value. If no port is given, the first port that can carry the field is used.
  const [, , field = '', ...deeper] = path;
  const port = Object.entries(target.values).find(([, { properties }]) => !properties || field in properties)?.[0];
  const replies = objectAt(scenario, ['replies']);
  replies[target.key] ??= [{ port: port ?? 'ok' }];
  const [reply, another] = [replies[target.key]].flat();
  if (another || !isJsonObject(reply)) {
    throw new CellProblem(`It is not clear which reply of ${target.key} this is for. Write the replies as JSON.`);
  }
  put(reply, ['value', field, ...deeper], value);
}

function objectAt(root: JsonObject, path: string[]): JsonObject {
  return path.reduce((parent, name) => {
    if (!Object.hasOwn(parent, name)) parent[name] = {};
    const child = parent[name];
    if (!isJsonObject(child)) throw new CellProblem(`Another cell gives ${name} a value that has no fields.`);
    return child;
  }, root);
}

function put(root: JsonObject, path: string[], value: Json): void {
  const parent = objectAt(root, path.slice(0, -1));
  const name = path.at(-1) ?? '';
  if (Object.hasOwn(parent, name)) throw new CellProblem('Another cell of this row gives this a value too. Keep one.');
  parent[name] = value;
}
