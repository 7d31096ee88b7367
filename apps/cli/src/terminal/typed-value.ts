import { parseJson, valueFault } from '@interlock/engine';
import { askForValue, currencyOf, type Json, readAmount, readNumber, type ValueSchema } from '@interlock/shared';

interface Reading {
  value?: Json;
  /** Says why the text is refused, and never quotes a secret. */
  problem?: string;
}

function parse(text: string, schema: ValueSchema): Reading {
  const { type } = schema;
  const currency = currencyOf(schema);
  if (type === 'string') return { value: text };
  if (currency || type === 'integer' || type === 'number') {
    const { number, problem } = currency
      ? readAmount(text, currency)
      : readNumber(text, { integer: type === 'integer' });
    return { value: number, problem };
  }
  // Anything that is not JSON is taken as text, and the schema then decides whether text is allowed.
  const { value } = parseJson(text);
  return { value: value === undefined ? text : (value as Json) };
}

/** Parses what a person typed for the field `name`. Numbers are read in the same way as in the editor. */
export function readTypedValue(text: string, schema: ValueSchema, name: string): Reading {
  if (text === '') return { problem: askForValue(schema) };
  const { value, problem } = parse(text, schema);
  if (value === undefined) return { problem };
  const fault = valueFault(schema, value, name);
  return fault ? { problem: schema.writeOnly ? `That is not a valid ${name}.` : `${fault}.` } : { value };
}
