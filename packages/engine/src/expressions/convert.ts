import { type Json, LIMITS, type ValueSchema } from '@interlock/shared';
import { memberSchema } from '../values/schemas.ts';

const CEL_TYPES: Record<string, string> = { string: 'string', integer: 'int', number: 'double', boolean: 'bool' };

export function celTypeOf({ type, items }: ValueSchema): string {
  if (type === 'array') return `list<${items ? celTypeOf(items) : 'dyn'}>`;
  if (type === 'object') return 'map<string, dyn>';
  return (typeof type === 'string' && CEL_TYPES[type]) || 'dyn';
}

/** The JSON type of a CEL type's values, where that is known. */
export function jsonTypeOf(celType: string): string | undefined {
  if (celType.startsWith('list')) return 'array';
  if (celType.startsWith('map')) return 'object';
  return Object.keys(CEL_TYPES).find((type) => CEL_TYPES[type] === celType);
}

/** A list in a run only ever grows at its end, so what was converted before is kept and reading it stays cheap. */
const convertedLists = new WeakMap<Json[], { schema: ValueSchema; items: unknown[] }>();

function listToCel(list: Json[], schema: ValueSchema): unknown[] {
  let converted = convertedLists.get(list);
  if (converted?.schema !== schema) {
    converted = { schema, items: [] };
    convertedLists.set(list, converted);
  }
  for (const item of list.slice(converted.items.length)) converted.items.push(toCel(item, schema.items ?? {}));
  return converted.items;
}

/** JSON has one kind of number. The schema says which is meant; where it does not, a whole number is an int. */
export function toCel(value: Json, schema: ValueSchema): unknown {
  if (typeof value === 'number') {
    return Number.isSafeInteger(value) && !schema.type?.includes('number') ? BigInt(value) : value;
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return listToCel(value, schema);
  return new Map(Object.entries(value).map(([key, member]) => [key, toCel(member, memberSchema(schema, key) ?? {})]));
}

export function fromCel(value: unknown, depth = 1): Json {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (typeof value === 'bigint') return Number(value);
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw new Error('the result is not a finite number');
    // JSON has no negative zero, and a run must not differ for having been stored.
    return value + 0;
  }
  if (depth > LIMITS.depth) throw new Error(`the result has more than ${LIMITS.depth} levels of nesting`);
  if (Array.isArray(value)) return value.map((item) => fromCel(item, depth + 1));
  if (value instanceof Date) return value.toISOString();
  if (!(value instanceof Map) && Object.getPrototypeOf(value) !== Object.prototype) {
    throw new Error('the result cannot be kept as JSON; convert it with string() or int()');
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value as object);
  return Object.fromEntries(entries.map(([key, member]) => [String(key), fromCel(member, depth + 1)]));
}
