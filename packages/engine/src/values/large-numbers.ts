import { type JSONPath, visit } from 'jsonc-parser';

/** From this size on, JSON writes a number with an exponent. Such a number is a measurement, and never an id. */
const WRITTEN_WITH_EXPONENT = 1e21;
const NUMBER = /^(-?)(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/;
/** This quick test lets most texts skip the search for numbers beyond 2^53. */
const MAY_BE_LARGE = /(?:^|[\s:,[])-?(?:\d{16}|[\d.]+[eE][+\d])/;

/** Whether a number is so large that several integers round to it, so that the intended one may already be lost. */
export function mayBeRounded(value: number): boolean {
  const size = Math.abs(value);
  return size > Number.MAX_SAFE_INTEGER && size < WRITTEN_WITH_EXPONENT;
}

/** Whether a text spells a number beyond ±(2^53 − 1). */
export function isLargeNumber(text: string): boolean {
  return NUMBER.test(text) && Math.abs(Number(text)) > Number.MAX_SAFE_INTEGER;
}

/** Writes a whole number as plain digits. A fraction, or a number that overflows, is returned as it was written. */
function digitsOf(literal: string): string {
  const [, sign = '', whole = '', fraction = '', exponent = '0'] = NUMBER.exec(literal) ?? [];
  const digits = whole + fraction;
  const point = whole.length + Number(exponent);
  if (!Number.isFinite(Number(literal)) || /[1-9]/.test(digits.slice(point))) return literal;
  return sign + digits.slice(0, point).padEnd(point, '0').replace(/^0+/, '');
}

/** Whether a literal is a measurement such as 6.02e23, which survives parsing unchanged. */
function isMagnitude(literal: string, value: number): boolean {
  const isScientific = Math.abs(value) >= WRITTEN_WITH_EXPONENT && /e/i.test(literal);
  return isScientific && digitsOf(literal) === digitsOf(String(value));
}

/**
 * Puts each number beyond ±(2^53 − 1) in quotes, so that `JSON.parse` gives its digits and does not round it.
 * Text that is not JSON stays so. `mayRound` names the places where a number has to stay a number.
 */
export function quoteLargeNumbers(json: string, mayRound?: (path: JSONPath) => boolean): string {
  if (!MAY_BE_LARGE.test(json)) return json;
  let quoted = '';
  let copiedTo = 0;
  visit(json, {
    onLiteralValue(value: unknown, offset, length, _line, _column, path): void {
      if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
      const literal = json.slice(offset, offset + length);
      if (isMagnitude(literal, value) || mayRound?.(path())) return;
      quoted += `${json.slice(copiedTo, offset)}"${digitsOf(literal)}"`;
      copiedTo = offset + length;
    },
  });
  return quoted + json.slice(copiedTo);
}

/** Parses like `JSON.parse`, except that a number beyond ±(2^53 − 1) becomes the text of its digits. */
export function parseExactJson(json: string): unknown {
  const value: unknown = JSON.parse(json);
  const quoted = quoteLargeNumbers(json);
  return quoted === json ? value : JSON.parse(quoted);
}
