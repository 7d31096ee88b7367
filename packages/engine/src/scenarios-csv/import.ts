import {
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
import { columnLetter, readTable } from './table.ts';

/** Either every row is read, or there are problems and no scenario. */
export interface ScenarioImport {
  scenarios: Scenario[];
  problems: string[];
}

interface Cell {
  index: number;
  column: Column;
  text: string;
}

/** Reports a problem in one column of the current row. */
type Report = (index: number, message: string) => void;

const MOST_PROBLEMS = 20;
const refusal = (...problems: string[]): ScenarioImport => ({ scenarios: [], problems });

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
  for (let row = header + 1; row < rows.length && problems.length < MOST_PROBLEMS; row++) {
    const report = reporter(row);
    const cells = filledCells(rows[row] ?? [], columns, report);
    const repeatsHeader = cells.length > 1 && cells.every(({ index, text }) => text.trim() === headers[index]);
    if (cells.length > 0 && !repeatsHeader) scenarios.push(readRow(cells, `Row ${row + 1}`, delimiter === ',', report));
  }
  return problems.length > 0 ? refusal(...problems.slice(0, MOST_PROBLEMS)) : { scenarios, problems };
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

function readHeaders(headers: string[], document: GraphDocument, report: Report): (Column | undefined)[] {
  const columnFor = columnsOf(document);
  const seen = new Map<string, number>();
  return headers.map((header, index) => {
    const column = header ? attempt(index, report, () => columnFor(header)) : undefined;
    if (!column) return undefined;
    const first = seen.get(column.path.join('.'));
    if (first !== undefined) report(index, `Column ${columnLetter(first)} has this header too. Keep one of them.`);
    seen.set(column.path.join('.'), index);
    return column;
  });
}

/** Returns a row's filled cells with parents first, so that `replies.parse` comes before `replies.parse.amount`. */
function filledCells(row: string[], columns: (Column | undefined)[], report: Report): Cell[] {
  const cells = row.flatMap((text, index) => {
    const column = columns[index];
    if (text.trim() === '') return [];
    if (!column) report(index, 'This cell has no header. If a cell before it holds a comma, put that one in quotes.');
    return column ? [{ index, column, text }] : [];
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
