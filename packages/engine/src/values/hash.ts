import { isJsonObject } from '@interlock/shared';
import { hashText, hmacText } from '#sha256';

/** RFC 8785: keys sorted by UTF-16 unit, and values as `JSON.stringify` writes them. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (!isJsonObject(value)) return JSON.stringify(value) ?? 'null';
  let members = '';
  for (const key of Object.keys(value).sort()) {
    if (value[key] !== undefined) members += `${members && ','}${JSON.stringify(key)}:${canonicalJson(value[key])}`;
  }
  return `{${members}}`;
}

export const hashOf = (value: unknown): string => hashText(canonicalJson(value));

export const hmacOf = (key: string, value: unknown): string => hmacText(key, canonicalJson(value));
