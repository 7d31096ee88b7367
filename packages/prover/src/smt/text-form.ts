import type { Term } from './terms.ts';

/** A double as the exact fraction that it is. An infinity stands as the power of two past the largest double. */
function realLiteral(value: number): string {
  if (value === Infinity) return `${2n ** 1024n}.0`;
  let [numerator, denominator] = [value, 1n];
  while (!Number.isInteger(numerator)) [numerator, denominator] = [numerator * 2, denominator * 2n];
  return denominator === 1n ? `${BigInt(numerator)}.0` : `(/ ${BigInt(numerator)}.0 ${denominator}.0)`;
}

/** How SMT-LIB text refers to a term that has been defined. */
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

/** The nearest double. NaN stands for what is not a plain number, such as a square root. */
function numberOf(tree: Tree | undefined): number {
  if (typeof tree === 'string') return Number(tree);
  const [head, first, second] = tree ?? [];
  if (head === '-') return -numberOf(first);
  return head === '/' ? numberOf(first) / numberOf(second) : Number.NaN;
}

/** The answer to `get-value` for one bit vector, as ones and zeros. */
export function parseBits(text: string): string {
  const [, radix, digits] = /#([bx])(\w+)\s*\)\s*\)$/.exec(text) ?? [];
  if (digits === undefined) throw new Error('Z3 gave a solution that cannot be read.');
  return radix === 'b'
    ? digits
    : BigInt(`0x${digits}`)
        .toString(2)
        .padStart(4 * digits.length, '0');
}

/** The answer to `get-value` for numbers, in the order asked. */
export function parseValues(text: string): number[] {
  return parse(text).map((pair) => numberOf(pair[1]));
}
