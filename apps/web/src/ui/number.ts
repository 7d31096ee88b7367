interface Bounds {
  integer?: boolean;
  min?: number;
  max?: number;
  required?: boolean;
}

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** 75,000 and 2,00,000, but not 1,5: that may be a decimal comma, and a wrong guess is a wrong amount. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/;

/** Reads a number as people type it. Blank text is no number, and a problem only where one is required. */
export function readNumber(
  text: string,
  { integer, min, max, required }: Bounds = {},
): { number?: number; problem?: string } {
  const typed = text.trim();
  if (typed === '' && !required) return {};
  const number = Number(typed.replaceAll(',', ''));
  if (!(PLAIN.test(typed) || GROUPED.test(typed)) || !Number.isFinite(number)) return { problem: 'Enter a number.' };
  if (integer && !Number.isInteger(number)) return { problem: 'Enter a whole number.' };
  if (integer && !Number.isSafeInteger(number)) return { problem: 'This number is too large.' };
  if (min !== undefined && number < min) return { problem: `Enter ${min} or more.` };
  if (max !== undefined && number > max) return { problem: `Enter ${max} or less.` };
  return { number };
}
