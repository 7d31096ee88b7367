export interface NumberBounds {
  integer?: boolean;
  min?: number;
  /** The number must be greater than this. */
  above?: number;
  max?: number;
  required?: boolean;
}

/** The result of reading a number. Refused text has a `problem`, and blank text that is allowed has neither key. */
export interface NumberReading {
  number?: number;
  problem?: string;
}

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Matches 75,000 and 2,00,000, but not 1,5. That may be a decimal comma, and a wrong guess would be a wrong amount. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/;
/** Matches a number such as 25.000, which is twenty-five to some people and twenty-five thousand to others. */
const GROUPED_BY_POINT = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;

const significantDigits = (text: string): string => text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');

/** Reads a number as people type it. Blank text gives no number, and is a problem only if one is `required`. */
export function readNumber(text: string, { integer, min, above, max, required }: NumberBounds = {}): NumberReading {
  const typed = text.trim();
  if (typed === '' && !required) return {};
  const number = Number(typed.replaceAll(',', ''));
  if (!(PLAIN.test(typed) || GROUPED.test(typed)) || !Number.isFinite(number)) return { problem: 'Enter a number.' };
  if (integer && (!Number.isInteger(number) || GROUPED_BY_POINT.test(typed)))
    return { problem: 'Enter a whole number.' };
  if (integer && !Number.isSafeInteger(number)) return { problem: 'This number is too large.' };
  if (significantDigits(typed) !== significantDigits(String(number)))
    return { problem: 'This number has too many digits.' };
  if (above !== undefined && number <= above) return { problem: `Enter more than ${above}.` };
  if (min !== undefined && number < min) return { problem: `Enter ${min} or more.` };
  if (max !== undefined && number > max) return { problem: `Enter ${max} or less.` };
  return { number };
}
