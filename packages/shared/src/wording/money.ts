// Converts amounts of money between minor units and decimals. It moves digits in text, so no cent is lost to rounding.
import { type Currency, currencyOf } from '../schemas/currencies.ts';
import { isJsonObject, type Json, type JsonObject } from '../schemas/json.ts';
import type { ValueSchema } from '../schemas/value-schema.ts';
import { type NumberBounds, type NumberReading, readNumber } from './typed-number.ts';

/** Writes 1999 cents as `19.99`. */
export function fromMinor(minor: number, { decimals }: Currency): string {
  const digits = String(Math.abs(minor)).padStart(decimals + 1, '0');
  const whole = (minor < 0 ? '-' : '') + digits.slice(0, digits.length - decimals);
  return decimals === 0 ? whole : `${whole}.${digits.slice(-decimals)}`;
}

/** Reads plain decimals, such as `19.99`, as minor units. */
export function toMinor(text: string, { code, decimals }: Currency): NumberReading {
  const [, whole, fraction = ''] = /^([+-]?\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  if (whole === undefined)
    return { problem: `An amount is written in digits, as in ${fromMinor(1999, { code, decimals })}.` };
  if (fraction.length > decimals)
    return { problem: `An amount in ${code} has ${decimals === 0 ? 'no' : `at most ${decimals}`} decimals.` };
  const number = Number(whole + fraction.padEnd(decimals, '0')) + 0;
  return Number.isSafeInteger(number) ? { number } : { problem: 'This amount is too large.' };
}

/** Reads an amount as people type it, such as `1,019.90`. The bounds and the result are in minor units. */
export function readAmount(text: string, currency: Currency, { min, max, required }: NumberBounds = {}): NumberReading {
  const typed = readNumber(text, { required });
  if (typed.number === undefined) return typed;
  const reading = toMinor(text.trim().replaceAll(',', '').replace(/^\./, '0.').replace(/\.$/, ''), currency);
  const { number } = reading;
  if (number === undefined) return reading;
  if (min !== undefined && number < min) return { problem: `Enter ${fromMinor(min, currency)} or more.` };
  if (max !== undefined && number > max) return { problem: `Enter ${fromMinor(max, currency)} or less.` };
  return reading;
}

const MOST_FORMATS_KEPT = 100;
const formats = new Map<string, Intl.NumberFormat>();

/** Writes 1999 cents as `$19.99`. */
export function formatMoney(minor: number, currency: Currency, locale: string): string {
  const { code, decimals } = currency;
  const key = `${code} ${locale}`;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, { style: 'currency', currency: code, ...digits });
  if (formats.size >= MOST_FORMATS_KEPT) formats.clear();
  formats.set(key, format);
  return format.format(fromMinor(minor, currency) as Intl.StringNumericLiteral);
}

/** Returns a value with each amount in it written as money, or undefined if it holds none. */
function asMoney(value: Json, schema: ValueSchema, locale: () => string): Json | undefined {
  if (Array.isArray(value)) {
    const { items } = schema;
    const written = items ? value.map((item) => asMoney(item, items, locale)) : [];
    return written.some(Boolean) ? value.map((item, index) => written[index] ?? item) : undefined;
  }
  if (isJsonObject(value)) {
    const amounts = moneyIn(value, schema.properties, locale);
    return amounts && { ...value, ...amounts };
  }
  const currency = schema.currency !== undefined && Number.isSafeInteger(value) && currencyOf(schema);
  return currency ? formatMoney(value as number, currency, locale()) : undefined;
}

/** Picks the values that hold money, and writes their amounts out, as in `{ amount: '$19.99' }`. */
export function moneyIn(
  values: JsonObject,
  schemas: Record<string, ValueSchema> | undefined,
  locale: () => string,
): JsonObject | undefined {
  let amounts: JsonObject | undefined;
  for (const name in values) {
    const schema = schemas?.[name];
    const written = schema && asMoney(values[name] as Json, schema, locale);
    if (written !== undefined) amounts = { ...amounts, [name]: written };
  }
  return amounts;
}
