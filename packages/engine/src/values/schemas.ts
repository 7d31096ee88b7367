import { isJsonObject, type ValueSchema } from '@interlock/shared';
import { memoized } from './memoized.ts';

/** The schema of a value about which nothing is known. It is one shared object, so that caches keyed by schema hit. */
export const ANY_VALUE: ValueSchema = {};

const TEXT: ValueSchema = { type: 'string' };

export function objectSchema(properties: Record<string, ValueSchema>, required = Object.keys(properties)): ValueSchema {
  return { type: 'object', properties, required, additionalProperties: false };
}

export const PROBLEM_SCHEMA = objectSchema({ node: TEXT, code: TEXT, message: TEXT });
export const TRANSCRIPT_SCHEMA: ValueSchema = { type: 'array', items: objectSchema({ role: TEXT, text: TEXT }) };

/**
 * Returns the schema of an object's member: `{}` if nothing is known about it, and undefined if it cannot exist. An
 * object that lists properties has only those unless it says otherwise, so that a misspelling is caught.
 */
export function memberSchema(schema: ValueSchema, key: string): ValueSchema | undefined {
  const { properties, additionalProperties: others } = schema;
  if (properties && Object.hasOwn(properties, key)) return properties[key];
  if (typeof others === 'object') return others;
  return (others ?? properties === undefined) ? ANY_VALUE : undefined;
}

/** The answer is cached, because every expression asks this about its schemas, and a schema may be large. */
const isSecretSchema = memoized((schema: object) => hasWriteOnly(schema));

/** A value with a secret anywhere inside it is a secret as a whole. */
export function holdsSecret(schema: unknown): boolean {
  return typeof schema === 'object' && schema !== null && isSecretSchema(schema);
}

function hasWriteOnly(part: unknown): boolean {
  if (Array.isArray(part)) return part.some(hasWriteOnly);
  return isJsonObject(part) && (part.writeOnly === true || Object.values(part).some(hasWriteOnly));
}

export const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a group of named values',
  null: 'nothing',
};
