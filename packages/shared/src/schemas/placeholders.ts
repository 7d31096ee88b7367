import { isJsonObject, type Json } from './json.ts';
import type { ValueSchema } from './value-schema.ts';

/** What the solver writes for a text whose words make no difference. For a given length, it writes a row of x's. */
export const PLACEHOLDER_TEXTS = ['example', 'other', 'third'];

/** Whether a value has a text that the solver made up. One of a schema's own choices is never made up. */
export function hasPlaceholder(value: Json, { properties, items, enum: choices }: ValueSchema = {}): boolean {
  if (Array.isArray(value)) return value.some((item) => hasPlaceholder(item, items));
  if (isJsonObject(value))
    return Object.entries(value).some(([name, part]) => hasPlaceholder(part, properties?.[name]));
  return typeof value === 'string' && !choices && (PLACEHOLDER_TEXTS.includes(value) || /^y?x+$/.test(value));
}
