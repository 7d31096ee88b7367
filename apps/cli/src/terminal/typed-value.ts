import { parseJson, valueFault } from '@interlock/engine';
import { askForValue, type Json, readNumber, type ValueSchema } from '@interlock/shared';

interface Reading {
  value?: Json;
  /** Why the text is refused. It never quotes a secret. */
  problem?: string;
}

function parse(text: string, { type }: ValueSchema): Reading {
  if (type === 'string') return { value: text };
  if (type === 'integer' || type === 'number') {
    const { number, problem } = readNumber(text, { integer: type === 'integer' });
    return { value: number, problem };
  }
  // What is not JSON is taken as text, and the schema says whether that will do.
  const { value } = parseJson(text);
  return { value: value === undefined ? text : (value as Json) };
}

/** The value of the field `name` that a person typed at a prompt. Numbers are read as the editor reads them. */
export function readTypedValue(text: string, schema: ValueSchema, name: string): Reading {
  if (text === '') return { problem: askForValue(schema) };
  const { value, problem } = parse(text, schema);
  if (value === undefined) return { problem };
  const fault = valueFault(schema, value, name);
  return fault ? { problem: schema.writeOnly ? `That is not a valid ${name}.` : `${fault}.` } : { value };
}
