import { isJsonObject, type Json, type JsonObject } from '@interlock/shared';

const MOST_HOPS = 20;

export const objectOf = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});
export const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
export const textOf = (value: Json | undefined): string => (typeof value === 'string' ? value.trim() : '');

/** Resolves a `$ref` within the document. A reference to another document is never fetched. */
export function pointedAt(root: Json, reference: string): JsonObject | undefined {
  const [file, ...keys] = reference.split('/');
  if (file !== '#') return undefined;
  let part: Json | undefined = root;
  for (const escaped of keys) {
    const key = decodeURIComponent(escaped).replaceAll('~1', '/').replaceAll('~0', '~');
    part = typeof part === 'object' && part && Object.hasOwn(part, key) ? (part as JsonObject)[key] : undefined;
  }
  return isJsonObject(part) ? part : undefined;
}

/** Follows a part of an OpenAPI document that may be a `$ref`. A broken reference gives an empty object. */
export function resolved(root: Json, value: Json | undefined): JsonObject {
  let part = objectOf(value);
  for (let hops = 0; typeof part.$ref === 'string'; hops++) {
    const { $ref, ...beside } = part;
    part = hops < MOST_HOPS ? { ...pointedAt(root, $ref), ...beside } : {};
  }
  return part;
}
