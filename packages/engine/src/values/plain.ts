import { type Json, LIMITS } from '@interlock/shared';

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
  return isPlain(value, 1) ? JSON.parse(JSON.stringify(value)) : undefined;
}

export const NOT_PLAIN = `must be JSON with at most ${LIMITS.depth} levels of nesting`;

export const textOf = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Every text inside a value. */
export function textsIn(value: Json): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));
