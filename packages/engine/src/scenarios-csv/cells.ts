import { currencyOf, fromMinor, hintFor, isJsonObject, type Json, type ValueSchema } from '@interlock/shared';
import { parseJson } from '../document/parse.ts';
import { isLargeNumber } from '../values/large-numbers.ts';
import { CellProblem, type Column, spelling } from './columns.ts';
import { readings, readMoney, readNumber } from './numbers.ts';
import { NAMES, TEXTS } from './shape.ts';
import { isFence, isTotal } from './table.ts';

/** Matches a cell that a spreadsheet would run as a formula. A leading apostrophe makes it text. */
const FORMULA = /^(?!-\d+(?:\.\d+)?$)[=+\-@]/;
const ESCAPED_FORMULA = /^'(?=[=+\-@])/;
/** Matches a text that a spreadsheet would save in another form, having taken it for a number, a date, a time or a truth value. */
const CONVERTED =
  /^(?![1-9]\d{0,10}$)(?:true|false|[₹$€£(.]?\d(?:[\d\s.,:/%()e+-]|[ap]m$)*|\d\d?[ -](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:[ -]\d+)?)$/i;
const SEPARATORS = /[\s,;]+/;

/** Whether a text needs quotes, lest a spreadsheet convert it, or an import take it for a fence or a row of totals. */
const isMistakable = (text: string): boolean => CONVERTED.test(text) || isFence([text]) || isTotal([text]);

export const asText = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

/** Reads the value of a cell that is not blank, or throws a `CellProblem`. */
export function readCell(cell: string, { schema, path, target }: Column, pointIsDecimal: boolean): Json {
  const text = cell.trim().replace(ESCAPED_FORMULA, '');
  if (target && path.length === 2) return readReplies(text, target.ports);
  if (schema === NAMES && !text.startsWith('[')) return text.split(SEPARATORS).filter(Boolean);
  if (schema === TEXTS && !text.startsWith('[')) return [text];

  const types = [schema.type ?? []].flat();
  if (text === 'null' && types.includes('null')) return null;
  const [type, another] = types.filter((name) => name !== 'null');
  switch (another ? undefined : type) {
    case 'string':
      return readString(text, schema);
    case 'integer':
    case 'number': {
      const currency = currencyOf(schema);
      return currency
        ? readMoney(text, currency, pointIsDecimal)
        : readNumber(text, type === 'integer', pointIsDecimal);
    }
    case 'boolean':
      return readBoolean(text);
    case 'array':
    case 'object':
      return readJson(text);
    default:
      return readUntyped(text, schema, pointIsDecimal);
  }
}

/** The ways to write a value in a cell, the plainest first. The caller takes the first that reads back the same. */
export function spellingsOf(value: Json, schema: ValueSchema): string[] {
  const currency = Number.isSafeInteger(value) && currencyOf(schema);
  if (currency) return [fromMinor(value as number, currency)];
  const json = JSON.stringify(value).replaceAll('\ufffd', '\\ufffd');
  const items = [value].flat().map((item) => (isJsonObject(item) ? item.port : item));
  const plain = items.every((item) => typeof item === 'string') ? items.join(', ') : '';
  if (typeof value === 'string' && value !== '0' && isMistakable(value)) return [json];
  // JSON is needed for a carriage return, which would be read as a line feed, and for what looks like bad encoding.
  return plain.trim() === '' || /[\r\0\ufffd]/.test(plain) ? [json] : [plain, json];
}

function readJson(text: string): Json {
  const { value, diagnostics } = parseJson(text);
  if (value === undefined) throw new CellProblem(`This cell must hold JSON. ${diagnostics[0]?.message}`);
  return value as Json;
}

const tryJson = (text: string): Json | undefined => parseJson(text).value as Json | undefined;

/** Reads a text. JSON quotes allow what a bare cell cannot hold: an empty text, or spaces at either end. */
function readString(text: string, schema: ValueSchema): string {
  const quoted = text.startsWith('"') ? tryJson(text) : undefined;
  if (typeof quoted === 'string') return quoted;
  const options = (schema.enum ?? []).filter((option) => typeof option === 'string');
  return spelling(text, options) ?? text;
}

function readBoolean(text: string): boolean {
  if (/^(?:true|yes|y|1)$/i.test(text)) return true;
  if (/^(?:false|no|n|0)$/i.test(text)) return false;
  throw new CellProblem(`"${text}" is neither true nor false.`);
}

function readUntyped(text: string, schema: ValueSchema, pointIsDecimal: boolean): Json {
  if (/^[[{]/.test(text)) return readJson(text);
  if (/^(?:true|false)$/i.test(text)) return readBoolean(text);
  const value = tryJson(text);
  // A long id keeps its digits as text, unless a spreadsheet has already cut it to 1.8462E+18.
  if (typeof value === 'number' || (isLargeNumber(text) && /e/i.test(text)))
    return readNumber(text, false, pointIsDecimal);
  if (value !== undefined) return value;
  if (readings(text).some((reading) => reading !== undefined)) {
    throw new CellProblem(`${text} could be a number or text. Write a number as plain digits, or text in "quotes".`);
  }
  return readString(text, schema);
}

/** Reads a node's replies, written as one port, as several ports in order, or as JSON. */
function readReplies(text: string, ports: string[]): Json {
  if (/^[[{]/.test(text)) return [readJson(text)].flat();
  return text
    .split(SEPARATORS)
    .filter(Boolean)
    .map((typed) => {
      const port = spelling(typed, ports);
      if (port) return { port };
      throw new CellProblem(`"${typed}" is not a port here. ${hintFor(typed, ports, 'ports')}`);
    });
}
