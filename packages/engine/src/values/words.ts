import { isJsonObject, type Json, quoted, spaced } from '@interlock/shared';

export type NumberWriter = (value: number) => string;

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
