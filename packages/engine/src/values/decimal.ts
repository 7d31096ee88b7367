// Exact sums of decimal numbers. In floating point 0.1 + 0.2 is more than 0.3, and a total that is added to and taken
// from for months would drift.

/** A decimal number as a text that `Number` can read, such as `250`, `19.99` or `1999e-2`. */
export type Decimal = string;

function parse(decimal: Decimal): { units: bigint; exponent: number } {
  const [digits = '', exponent = '0'] = decimal.split('e');
  const [whole = '', fraction = ''] = digits.split('.');
  return { units: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

function combine(one: Decimal, other: Decimal, sign: bigint): Decimal {
  const [left, right] = [parse(one), parse(other)];
  const least = Math.min(left.exponent, right.exponent, 0);
  const scaled = ({ units, exponent }: typeof left): bigint => units * 10n ** BigInt(exponent - least);
  const units = scaled(left) + sign * scaled(right);
  return least === 0 || units === 0n ? `${units}` : `${units}e${least}`;
}

export const plus = (one: Decimal, other: Decimal): Decimal => combine(one, other, 1n);
export const minus = (one: Decimal, other: Decimal): Decimal => combine(one, other, -1n);
export const exceeds = (one: Decimal, other: Decimal): boolean => minus(other, one).startsWith('-');
