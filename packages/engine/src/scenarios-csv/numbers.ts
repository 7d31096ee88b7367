import { type Currency, toMinor } from '@interlock/shared';
import { mayBeRounded } from '../values/large-numbers.ts';
import { CellProblem } from './columns.ts';

const CURRENCY = /^(?:[₹$€£]|rs\.?|inr)\s*|\s*(?:[₹$€£]|inr)$/gi;

/** Spreadsheets write numbers of twelve digits as 1.23457E+11. */
const ROUNDED_FROM = 1e11;

/** Matches digits in groups of three, or in Indian grouping such as 12,34,567. */
const grouped = (mark: string): string =>
  String.raw`[1-9]\d?(?:${mark}\d\d)+${mark}\d{3}|[1-9]\d{0,2}(?:${mark}\d{3})+`;
const written = (groupMark: string, decimalMark: string): RegExp =>
  new RegExp(
    String.raw`^(\d*|${grouped(groupMark)}|${grouped(String.raw`[\s'’]`)})(?:${decimalMark}(\d+))?(e[+-]?\d+)?$`,
    'i',
  );
const WITH_POINT = written(',', String.raw`\.`);
const WITH_COMMA = written(String.raw`\.`, ',');

/** Reads a number once with a decimal point and once with a decimal comma. Either reading may be undefined. */
export function readings(text: string): [number | undefined, number | undefined] {
  const [, sign = '', digits = ''] = /^([-−+]?)\s*(.*)$/s.exec(text.replace(CURRENCY, '')) ?? [];
  const read = (pattern: RegExp): number | undefined => {
    const [, whole = '', fraction = '', exponent = ''] = pattern.exec(digits.replace(CURRENCY, '')) ?? [];
    if ((!whole && !fraction) || (exponent && /\D/.test(whole))) return undefined;
    const size = Number(`${whole.replace(/\D/g, '')}.${fraction}${exponent}`);
    return sign === '' || sign === '+' ? size : 0 - size;
  };
  return [read(WITH_POINT), read(WITH_COMMA)];
}

/** Reads a number. `pointIsDecimal` is true for a comma-separated file, as decimal-comma locales use semicolons. */
export function readNumber(text: string, integer: boolean, pointIsDecimal: boolean): number {
  const [withPoint, withComma] = readings(text);
  const value = withPoint ?? withComma;
  if (value === undefined || !Number.isFinite(value)) throw new CellProblem(`"${text}" is not a number.`);

  const plain = integer ? text.includes(',') : pointIsDecimal && !text.includes(',');
  if (withComma !== undefined && withComma !== value && !plain) {
    throw new CellProblem(`"${text}" could be ${value} or ${withComma}. Write it without a thousands separator.`);
  }
  const isMagnitude = !integer && /\de/i.test(text) && !mayBeRounded(value);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER && !isMagnitude) {
    throw new CellProblem(`"${text}" is too large to be exact.`);
  }
  if (!integer) return value;
  if (!Number.isInteger(value)) throw new CellProblem(`"${text}" is not a whole number.`);
  if (/\de/i.test(text) && Math.abs(value) >= ROUNDED_FROM) {
    throw new CellProblem(`"${text}" may have been rounded by the spreadsheet. Format the column to show every digit.`);
  }
  return value;
}

/** A decimal number of up to 15 digits comes through a double, and through a spreadsheet, unchanged. */
const MOST_MINOR_UNITS = 1e15;

/** Reads an amount such as `$1,019.90` as minor units. The sign or code of another currency is refused. */
export function readMoney(text: string, currency: Currency, pointIsDecimal: boolean): number {
  const { code, decimals } = currency;
  const [mark = ''] = /\p{Sc}|(?<![a-z])(?:[a-z]{3}|rs\.?)(?![a-z])/iu.exec(text) ?? [];
  const parts = new Intl.NumberFormat('en', { style: 'currency', currency: code, currencyDisplay: 'narrowSymbol' });
  const sign = parts.formatToParts(0).find(({ type }) => type === 'currency')?.value;
  const own = ['', code, sign, ...(code === 'INR' ? ['RS', 'RS.'] : [])];
  if (!own.includes(mark.toUpperCase())) throw new CellProblem(`"${text}" is not an amount in ${code}.`);
  const digits = text.replace(mark, '').trim();
  // Unless the currency has three decimals, 1,500 can only be a whole number.
  const isGrouped = decimals < 3 && pointIsDecimal && /,\d{3}$/.test(digits);
  const { number, problem } = toMinor(String(readNumber(digits, isGrouped, pointIsDecimal)), currency);
  if (number === undefined) throw new CellProblem(`"${text}" is not an amount. ${problem}`);
  if (Math.abs(number) >= MOST_MINOR_UNITS) throw new CellProblem(`"${text}" is too large to be exact.`);
  return number;
}
