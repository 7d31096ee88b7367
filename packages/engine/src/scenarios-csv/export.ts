import { type GraphDocument, isJsonObject, type Json, type JsonObject, type Scenario } from '@interlock/shared';
import { parseExactJson } from '../values/large-numbers.ts';
import { asText, readCell, spellingsOf } from './cells.ts';
import { CellProblem, type Column, columnsOf } from './columns.ts';
import { writeTable } from './table.ts';

type Cell = [path: string[], text: string];
/** Finds the column for a path, if a header can name exactly that path. */
type FindColumn = (path: string[]) => Column | undefined;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const isEmpty = (value: Json | undefined): boolean => value === undefined || same(value, {});

/**
 * Writes one row for each scenario. A value gets a plain cell of its own only if `importScenariosCsv` would read it
 * back unchanged. Otherwise it is written as JSON in its parent's column, so nothing is lost even if it fits no schema.
 */
export function exportScenariosCsv(document: GraphDocument): string {
  const rows = (document.scenarios ?? []).map(rowWriter(document));
  // With no scenarios, the headers are a form to fill in.
  const blank = [...(document.inputs ?? []).map((field) => ['input', field]), ['expect', 'status']];
  const headers = headersOf([['name'], ...(rows.length === 0 ? blank : rows.flat().map(([path]) => path))]);
  const lines = rows.map((cells) => {
    const byHeader = new Map(cells.map(([path, text]) => [path.join('.'), text]));
    return headers.map((header) => byHeader.get(header) ?? '');
  });
  return writeTable([headers, ...lines]);
}

/** Returns a function that gives the filled cells of a scenario's row. */
export function rowWriter(document: GraphDocument): (scenario: Scenario) => Cell[] {
  const find = columnFinder(document);
  return (scenario) =>
    Object.entries(parseExactJson(JSON.stringify(scenario)) as JsonObject)
      .filter(([key, value]) => key.startsWith('x-') || !isEmpty(value))
      .flatMap(([key, value]) => cellsOf([key], value, find) ?? []);
}

function unlessProblem<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof CellProblem) return undefined;
    throw error;
  }
}

function columnFinder(document: GraphDocument): FindColumn {
  const columnFor = columnsOf(document);
  return (path) => {
    const column = unlessProblem(() => columnFor(path.join('.')));
    return same(column?.path, path) ? column : undefined;
  };
}

function cellsOf(path: string[], value: Json, find: FindColumn): Cell[] | undefined {
  const column = find(path);
  if (!column) return undefined;
  const isReplies = column.target && path.length === 2;
  const spread = isReplies
    ? spreadReply(path, value, find)
    : column.schema.properties && spreadFields(path, value, find);
  if (spread) return spread;
  const readsBack = (text: string): boolean =>
    same(
      unlessProblem(() => readCell(text, column, true)),
      value,
    );
  const text = spellingsOf(value, column.schema).map(asText).find(readsBack);
  return text === undefined ? undefined : [[path, text]];
}

function spreadFields(path: string[], value: Json, find: FindColumn): Cell[] | undefined {
  if (!isJsonObject(value) || isEmpty(value)) return undefined;
  const parts = Object.entries(value).map(([name, field]) => cellsOf([...path, name], field, find));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** Writes a single reply that has only a port and a value as that port, plus a column for each field of the value. */
function spreadReply(path: string[], replies: Json, find: FindColumn): Cell[] | undefined {
  const [reply, another] = [replies].flat();
  if (another || !isJsonObject(reply)) return undefined;
  const { port = '', value, ...more } = reply;
  const fields = value !== undefined && isEmpty(more) && spreadFields(path, value, find);
  return fields ? [...(cellsOf(path, [{ port }], find) ?? []), ...fields] : undefined;
}

/** Orders the headers so that columns with a common prefix are together, with each group where it first appears. */
function headersOf(paths: string[][]): string[] {
  interface Group {
    used: boolean;
    parts: Map<string, Group>;
  }
  const newGroup = (names: string[] = []): Group => ({
    used: false,
    parts: new Map(names.map((name) => [name, newGroup()])),
  });
  const root = newGroup(['name', 'input', 'startAt', 'cancelAfterMs', 'used', 'replies', 'expect']);
  for (const path of paths) {
    const last = path.reduce(({ parts }, name) => {
      const group = parts.get(name) ?? newGroup();
      parts.set(name, group);
      return group;
    }, root);
    last.used = true;
  }
  const list = ({ used, parts }: Group, path: string[]): string[] => [
    ...(used ? [path.join('.')] : []),
    ...[...parts].flatMap(([name, group]) => list(group, [...path, name])),
  ];
  return list(root, []);
}
