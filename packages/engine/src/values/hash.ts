import { isJsonObject } from '@interlock/shared';
import { hashText, hmacText } from '#sha256';

const NEEDS_NO_ESCAPE = /^[\w .:[\]/#-]*$/;

/** `JSON.stringify`, which is slow to start, and not needed for a name. */
export const quoted = (text: string): string => (NEEDS_NO_ESCAPE.test(text) ? `"${text}"` : JSON.stringify(text));

/** `sort` is slow to start too, and most lists of keys are short and in order. */
const sorted = (keys: string[]): string[] =>
  keys.every((key, index) => index === 0 || (keys[index - 1] as string) < key) ? keys : keys.sort();

/** RFC 8785: keys sorted by UTF-16 unit, and values as `JSON.stringify` writes them. */
export function canonicalJson(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Number.isFinite(value)) return String(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isJsonObject(value)) return JSON.stringify(value) ?? 'null';
  let members = '';
  for (const key of sorted(Object.keys(value))) {
    if (value[key] !== undefined) members += `${members && ','}${quoted(key)}:${canonicalJson(value[key])}`;
  }
  return `{${members}}`;
}

export const hashOf = (value: unknown): string => hashText(canonicalJson(value));

export const hmacOf = (key: string, value: unknown): string => hmacText(key, canonicalJson(value));
