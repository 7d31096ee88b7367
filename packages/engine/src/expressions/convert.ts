import { type Json, type JsonObject, LIMITS, type ValueSchema } from '@interlock/shared';
import { setMember } from '../values/plain.ts';
import { ANY_VALUE, memberSchema } from '../values/schemas.ts';
import { spend } from '../values/work.ts';
import { COST_OF_ITEM, COST_OF_MEMBER, COST_OF_OBJECT } from './evaluator/operators.ts';
import { timestampAsJson } from './evaluator/time.ts';
import { Double, fail, Timestamp, type Value, type ValueMap } from './evaluator/value.ts';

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

/** Converts JSON to a CEL value. A number is a double if its schema says `number`, and otherwise an int if whole. */
export function toCel(value: Json, schema: ValueSchema): Value {
  if (typeof value === 'number')
    return Number.isSafeInteger(value) && !schema.type?.includes('number') ? value + 0 : new Double(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => toCel(item, schema.items ?? ANY_VALUE));
  const map: ValueMap = new Map();
  for (const key of Object.keys(value)) map.set(key, toCel(value[key] as Json, memberSchema(schema, key) ?? ANY_VALUE));
  return map;
}

const converted = new WeakMap<Json[] | JsonObject, { schema: ValueSchema; value: Value }>();

/**
 * A cached `toCel` for the values in a run's state, which makes reading a large value again cheap. The cache is safe
 * because a run never changes an object, and only appends to a list.
 */
export function cachedToCel(json: Json, schema: ValueSchema): Value {
  if (typeof json !== 'object' || json === null) return toCel(json, schema);
  let known = converted.get(json);
  if (known?.schema !== schema) {
    known = { schema, value: toCel(json, schema) };
    converted.set(json, known);
  }
  const { value } = known;
  if (Array.isArray(json) && Array.isArray(value))
    for (const item of json.slice(value.length)) value.push(toCel(item, schema.items ?? ANY_VALUE));
  return value;
}

/**
 * Converts a CEL value to JSON. All of it counts as work, since a cheap expression can repeat a large value many times.
 */
export function fromCel(value: Value, depth = 1): Json {
  if (typeof value === 'string') spend(value.length >> 1);
  if (typeof value !== 'object' || value === null) return value;
  // JSON has no negative zero, and a run must not differ for having been stored.
  if (value instanceof Double)
    return Number.isFinite(value.value) ? value.value + 0 : fail('the result is not a finite number');
  if (value instanceof Timestamp) return timestampAsJson(value);
  if (depth > LIMITS.depth) fail(`the result has more than ${LIMITS.depth} levels of nesting`);
  if (Array.isArray(value)) {
    spend(COST_OF_OBJECT + COST_OF_ITEM * value.length);
    return value.map((item) => fromCel(item, depth + 1));
  }
  if (!(value instanceof Map)) fail('the result cannot be stored; convert it with string() or int()');
  spend(COST_OF_OBJECT);
  const object: JsonObject = {};
  for (const [key, member] of value) {
    const name = String(key);
    spend(COST_OF_MEMBER + name.length);
    if (Object.hasOwn(object, name)) fail('two keys of a map are the same once they are written as text');
    setMember(object, name, fromCel(member, depth + 1));
  }
  return object;
}
