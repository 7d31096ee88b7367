import { type Json, type JsonObject, LIMITS } from '@interlock/shared';

/** Names are data: an assignment to `__proto__` would change the object's prototype instead. */
export function setMember(owner: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') owner[key] = value;
  else Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A deep copy of what is already JSON, many times faster than `structuredClone`. */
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

/** Whether a value is JSON within the limits just as it is, with nothing that `JSON.stringify` would convert. */
export function isBareJson(value: unknown, depth = 1): value is Json {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  const isList = Array.isArray(value);
  if (depth > LIMITS.depth || Object.getPrototypeOf(value) !== (isList ? Array : Object).prototype) return false;
  for (const child of isList ? value : Object.values(value)) if (!isBareJson(child, depth + 1)) return false;
  return true;
}

function isPlain(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  return (
    value === null ||
    (depth <= LIMITS.depth && Object.values(value).every((child) => child === undefined || isPlain(child, depth + 1)))
  );
}

/** A copy of a value from outside that the run may keep and change, or undefined if it is not JSON within the limits. */
export function plainCopy(value: unknown): Json | undefined {
  if (isBareJson(value)) return copyJson(value);
  return isPlain(value, 1) ? JSON.parse(JSON.stringify(value)) : undefined;
}

export const NOT_PLAIN = `must be JSON with at most ${LIMITS.depth} levels of nesting`;

export const textOf = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Every text inside a value. */
export function textsIn(value: Json): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** `show` writes what is neither an error nor text. */
export function messageOf(thrown: unknown, show: (value: unknown) => string = String): string {
  if (thrown instanceof Error) return thrown.message;
  return typeof thrown === 'string' ? thrown : show(thrown);
}
