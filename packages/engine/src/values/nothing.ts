import { isJsonObject, type Json } from '@interlock/shared';
import { plainCopy } from './plain.ts';

function isBlank(value: Json): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return typeof value === 'object' && value !== null ? Object.values(value).every(isBlank) : !value;
}

/** An MCP tool without structured content gives its JSON as `{text}`. */
function jsonInText(result: Json): Json {
  if (!isJsonObject(result) || typeof result.text !== 'string' || Object.keys(result).length > 1) return result;
  try {
    return plainCopy(JSON.parse(result.text)) ?? null;
  } catch {
    return result;
  }
}

/**
 * Whether the result of a look-up with no `emptyWhen` means "not found": nothing in it has a value, or it is an object
 * whose only list is empty, as a page of results is.
 */
export function givesNothing(given: Json): boolean {
  const result = jsonInText(given);
  const lists = isJsonObject(result) ? Object.values(result).filter(Array.isArray) : [];
  return isBlank(result) || (lists.length === 1 && lists[0]?.length === 0);
}
