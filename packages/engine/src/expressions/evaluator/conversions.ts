import type { Json } from '@interlock/shared';
import { parseJson } from '../../document/parse.ts';
import { spend } from '../../values/work.ts';
import { toCel } from '../convert.ts';
import type { Overloads } from './functions.ts';
import { Double, fail, int, quote, Uint, type Value } from './value.ts';

// JavaScript's own conversions also take blanks, spaces and forms such as `0x10`, so the text is checked first.
const WHOLE = /^[+-]?\d+$/;
const UNSIGNED = /^0*\d{1,20}$/;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const INFINITE = /^[+-]?inf(inity)?$/i;

function checked(text: string, form: RegExp, what: string): string {
  spend(10 + 4 * text.length);
  return form.test(text) ? text : fail(`${quote(text)} is not ${what}`);
}

function readDouble(text: string): Double {
  if (INFINITE.test(text)) return new Double(text.startsWith('-') ? -Infinity : Infinity);
  if (/^nan$/i.test(text)) return new Double(Number.NaN);
  const value = Number(checked(text, DECIMAL, 'a number'));
  return Number.isFinite(value) ? new Double(value) : fail(`${quote(text)} is too large for a number`);
}

function writeDouble({ value }: Double): string {
  spend(20);
  return Math.abs(value) === Infinity ? `${value > 0 ? '+' : '-'}Inf` : String(value);
}

function readBool(text: string): boolean {
  if (['1', 't', 'true', 'TRUE', 'True'].includes(text)) return true;
  return ['0', 'f', 'false', 'FALSE', 'False'].includes(text) ? false : fail(`${quote(text)} is not true or false`);
}

function decode(bytes: Uint8Array): string {
  spend(200 + bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return fail('the bytes are not UTF-8');
  }
}

function encode(text: string): Uint8Array {
  spend(200 + 2 * text.length);
  return new TextEncoder().encode(text);
}

function spell(bytes: Uint8Array, spellByte: (byte: number) => string): string {
  spend(50 + 10 * bytes.length);
  return Array.from(bytes, spellByte).join('');
}

function readJsonObject(bytes: Uint8Array): Value {
  spend(500 + 30 * bytes.length);
  const { value, diagnostics } = parseJson(decode(bytes));
  if (value === undefined) fail(diagnostics[0]?.message.replace(/\.$/, '') ?? '');
  // Here a number is a double even where it is whole, as in CEL's own mapping of JSON.
  return toCel(value as Json, ALL_DOUBLES);
}

const ALL_DOUBLES: Parameters<typeof toCel>[1] = { type: 'number' };
Object.assign(ALL_DOUBLES, { items: ALL_DOUBLES, additionalProperties: ALL_DOUBLES });

const same = (value: Value): Value => value;

export const CONVERSIONS: Overloads = {
  'bool(bool)': same,
  'bool(string)': readBool,
  'int(int)': same,
  'int(uint)': ({ value }: Uint) => int(Number(value)),
  'int(double)': ({ value }: Double) => int(Math.trunc(value)),
  'int(string)': (text: string) => int(Number(checked(text, WHOLE, 'a whole number'))),
  'uint(uint)': same,
  'uint(int)': (value: number) => new Uint(BigInt(value)),
  'uint(double)': ({ value }: Double) =>
    new Uint(Number.isFinite(value) && value >= 0 ? BigInt(Math.trunc(value)) : -1n),
  'uint(string)': (text: string) => new Uint(BigInt(checked(text, UNSIGNED, 'a uint'))),
  'double(double)': same,
  'double(int)': (value: number) => new Double(value),
  'double(uint)': ({ value }: Uint) => new Double(Number(value)),
  'double(string)': readDouble,
  'string(string)': same,
  'string(bool)': String,
  'string(int)': String,
  'string(uint)': ({ value }: Uint) => String(value),
  'string(double)': writeDouble,
  'string(bytes)': decode,
  'bytes(bytes)': same,
  'bytes(string)': encode,
  'hex(bytes)': (bytes: Uint8Array) => spell(bytes, (byte) => byte.toString(16).padStart(2, '0')),
  'base64(bytes)': (bytes: Uint8Array) => btoa(spell(bytes, (byte) => String.fromCharCode(byte))),
  'json(bytes)': readJsonObject,
};
