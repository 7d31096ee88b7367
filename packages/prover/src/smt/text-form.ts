import type { Term } from './terms.ts';

/** Writes a double as an exact fraction. Infinity is written as the first power of two above the largest double. */
function realLiteral(value: number): string {
  if (value === Infinity) return `${2n ** 1024n}.0`;
  let [numerator, denominator] = [value, 1n];
  while (!Number.isInteger(numerator)) [numerator, denominator] = [numerator * 2, denominator * 2n];
  return denominator === 1n ? `${BigInt(numerator)}.0` : `(/ ${BigInt(numerator)}.0 ${denominator}.0)`;
}

/** Returns the SMT-LIB text for a constant, or the name of a term that has been defined. */
export function nameOf({ id, kind, sort, head, low }: Term): string {
  if (kind !== 'constant') return `t${id}`;
  if (sort === 'Bool') return head;
  const digits = sort === 'Int' ? String(BigInt(Math.abs(low))) : realLiteral(Math.abs(low));
  return low < 0 ? `(- ${digits})` : digits;
}

type Tree = string | Tree[];

function parse(text: string): Tree[] {
  const stack: Tree[][] = [[]];
  for (const [token] of text.matchAll(/[()]|[^\s()]+/g)) {
    if (token === '(') stack.push([]);
    else {
      const tree = token === ')' ? (stack.pop() ?? []) : token;
      stack.at(-1)?.push(tree);
    }
  }
  return stack[0]?.flat() ?? [];
}

/** Reads a number as the nearest double. An irrational value, such as a square root, gives NaN. */
function numberOf(tree: Tree | undefined): number {
  if (typeof tree === 'string') return Number(tree);
  const [head, first, second] = tree ?? [];
  if (head === '-') return -numberOf(first);
  return head === '/' ? numberOf(first) / numberOf(second) : Number.NaN;
}

/** Reads Z3's answer to `get-value` for one bit vector, as a string of ones and zeros. */
export function parseBits(text: string): string {
  const [, radix, digits] = /#([bx])(\w+)\s*\)\s*\)$/.exec(text) ?? [];
  if (digits === undefined) throw new Error('Z3 gave a solution that cannot be read.');
  return radix === 'b'
    ? digits
    : BigInt(`0x${digits}`)
        .toString(2)
        .padStart(4 * digits.length, '0');
}

/** Reads Z3's answer to `get-value` for numbers, in the order in which they were requested. */
export function parseValues(text: string): number[] {
  return parse(text).map((pair) => numberOf(pair[1]));
}
