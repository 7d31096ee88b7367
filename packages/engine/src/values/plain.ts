import { type Json, type JsonObject, LIMITS } from '@interlock/shared';
import { mayBeRounded } from './large-numbers.ts';

/** Sets a member safely. A plain assignment to `__proto__` would change the object's prototype instead. */
export function setMember(owner: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') owner[key] = value;
  else Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Copies a value that is already JSON, many times faster than `structuredClone`. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  const copy: JsonObject = {};
  for (const key of Object.keys(value)) {
    const member = (value as JsonObject)[key];
    if (member !== undefined) setMember(copy, key, copyJson(member));
  }
  return copy as Value;
}

/**
 * Copies a value that is already plain JSON within the limits. Returns undefined if anything in it needs converting.
 */
export function bareCopy(value: unknown, depth = 1): Json | undefined {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (typeof value === 'number') {
    return Number.isFinite(value) && !Object.is(value, -0) && !mayBeRounded(value) ? value : undefined;
  }
  if (typeof value !== 'object' || depth > LIMITS.depth) return undefined;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Array.prototype) {
    const items = Array.from(value as unknown[], (item) => bareCopy(item, depth + 1));
    return items.includes(undefined) ? undefined : (items as Json[]);
  }
  if (prototype !== Object.prototype) return undefined;
  const copy: JsonObject = {};
  for (const key of Object.keys(value)) {
    const member = bareCopy((value as JsonObject)[key], depth + 1);
    if (member === undefined) return undefined;
    setMember(copy, key, member);
  }
  return copy;
}

function isPlain(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  return (
    value === null ||
    (depth <= LIMITS.depth && Object.values(value).every((child) => child === undefined || isPlain(child, depth + 1)))
  );
}

/** Copies a value from outside, so that the run can keep it. Returns undefined if it is not JSON within the limits. */
export function plainCopy(value: unknown): Json | undefined {
  const bare = bareCopy(value);
  if (bare !== undefined) return bare;
  return isPlain(value, 1) ? JSON.parse(JSON.stringify(value)) : undefined;
}

export const NOT_PLAIN = `must be JSON with at most ${LIMITS.depth} levels of nesting`;

export const textOf = (value: Json): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));

/** Every text inside a value. */
export function textsIn(value: Json): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Returns the message of a thrown value. `show` formats one that is neither an error nor a text. */
export function messageOf(thrown: unknown, show: (value: unknown) => string = String): string {
  if (thrown instanceof Error) return thrown.message;
  return typeof thrown === 'string' ? thrown : show(thrown);
}
