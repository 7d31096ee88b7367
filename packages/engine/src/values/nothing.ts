import { isJsonObject, type Json } from '@interlock/shared';

function isBlank(value: Json): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return typeof value === 'object' && value !== null ? Object.values(value).every(isBlank) : !value;
}

/**
 * Whether the result of a look-up with no `emptyWhen` means "not found": nothing in it has a value, or it is an object
 * whose only list is empty, as a page of results is.
 */
export function givesNothing(result: Json): boolean {
  const lists = isJsonObject(result) ? Object.values(result).filter(Array.isArray) : [];
  return isBlank(result) || (lists.length === 1 && lists[0]?.length === 0);
}
