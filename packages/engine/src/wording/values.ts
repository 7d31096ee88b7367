import { type GraphDocument, isJsonObject, type Json, numberLocaleOf, quoted, spaced } from '@interlock/shared';
import { memoized } from '../values/memoized.ts';

export type NumberWriter = (value: number) => string;

const formatOf = memoized(
  (nodes: GraphDocument['nodes']) =>
    new Intl.NumberFormat(numberLocaleOf({ nodes }) ?? 'en-US', { maximumSignificantDigits: 17 }),
);

/** Groups digits as the graph's own texts do. */
export const numbersOf =
  ({ nodes }: Pick<GraphDocument, 'nodes'>): NumberWriter =>
  (value) =>
    formatOf(nodes).format(value);

/** Words a value, as in `50,000`, `yes`, `“Priya”` or `amount 500, payee “Priya”`. */
export function describeValue(value: Json | undefined, number: NumberWriter): string {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value === '' ? 'empty text' : quoted(value);
  if (typeof value === 'number') return number(value);
  const nested = (part: Json): string =>
    Array.isArray(part) || isJsonObject(part) ? `(${describeValue(part, number)})` : describeValue(part, number);
  const parts = Array.isArray(value)
    ? value.map(nested)
    : Object.entries(value).map(([name, part]) => `${spaced(name)} ${nested(part)}`);
  return parts.join(', ') || 'none';
}
