import { isJsonObject } from '@interlock/shared';
import { hashText, hmacText } from '#sha256';

const NEEDS_NO_ESCAPE = /^[\w .:[\]/#-]*$/;

/** Quotes a text as JSON. A plain name skips `JSON.stringify`, which has a high cost for each call. */
export const quoted = (text: string): string => (NEEDS_NO_ESCAPE.test(text) ? `"${text}"` : JSON.stringify(text));

/** Sorts keys, but skips the costly call of `sort` if they are already in order, as most are. */
const sorted = (keys: string[]): string[] =>
  keys.every((key, index) => index === 0 || (keys[index - 1] as string) < key) ? keys : keys.sort();

/** Writes canonical JSON (RFC 8785): keys are sorted by UTF-16 unit, and values are as `JSON.stringify` writes them. */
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
