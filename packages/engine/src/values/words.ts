import { isJsonObject, type Json, type NumberWriter, quoted, spaced, type ValueSchema } from '@interlock/shared';

/** Words a value, as in `50,000`, `yes`, `“Priya”` or `amount 500, payee “Priya”`. */
export function describeValue(value: Json | undefined, number: NumberWriter, schema?: ValueSchema): string {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value === '' ? 'empty text' : quoted(value);
  if (typeof value === 'number') return number(value, schema);
  const nested = (part: Json, own?: ValueSchema): string =>
    Array.isArray(part) || isJsonObject(part)
      ? `(${describeValue(part, number, own)})`
      : describeValue(part, number, own);
  const parts = Array.isArray(value)
    ? value.map((item) => nested(item, schema?.items))
    : Object.entries(value).map(([name, part]) => `${spaced(name)} ${nested(part, schema?.properties?.[name])}`);
  return parts.join(', ') || 'none';
}
