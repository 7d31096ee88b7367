import type { Field, ValueSchema, ValueType } from '@interlock/shared';
import { patch, pick, swap, withFilled, withKey } from './records.ts';

/** The types that the form offers: a JSON type, a choice among texts, or no restriction. */
export type Shape = Exclude<ValueType, 'null'> | 'choice' | 'any';

const NUMBER_KEYWORDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];

/** The keywords that the form has controls for, by shape. */
const KEYWORDS: Record<Shape, string[]> = {
  string: ['minLength', 'maxLength', 'pattern', 'format'],
  choice: ['enum'],
  integer: [...NUMBER_KEYWORDS, 'enum', 'currency'],
  number: [...NUMBER_KEYWORDS, 'enum'],
  boolean: [],
  array: ['items', 'minItems', 'maxItems'],
  object: ['properties', 'required', 'additionalProperties'],
  any: [],
};

/** Finds the shape of a schema, ignoring whether it allows null. Any other union of types has no shape. */
export function shapeOf({ type, enum: values }: ValueSchema): Shape | undefined {
  const [only, another] = [type ?? []].flat().filter((one) => one !== 'null');
  if (another || (type !== undefined && !only)) return undefined;
  const isChoice = (only ?? 'string') === 'string' && values?.every((value) => typeof value === 'string');
  return isChoice ? 'choice' : (only ?? 'any');
}

function blankSchema(shape: Shape): ValueSchema {
  if (shape === 'any') return {};
  if (shape === 'array') return { type: 'array', items: { type: 'string' } };
  return shape === 'choice' ? { type: 'string', enum: [''] } : { type: shape };
}

/** Whole and decimal numbers have the same keywords, so they count as one family. */
export const familyOf = (shape: Shape = 'any'): Shape => (shape === 'integer' ? 'number' : shape);

/**
 * Changes a schema's type. Keywords that apply only to the old type are removed, and all others stay. Those of the new
 * type are taken from `earlier`, the schema as it was when it last had that type.
 */
export function withShape(schema: Field, shape: Shape, earlier: Field = {}): Field {
  const old = shapeOf(schema) ?? 'any';
  if (shape === old) return schema;
  const keywordsOf = (one: Shape): string[] =>
    familyOf(old) === familyOf(shape) ? [] : [...KEYWORDS[one], 'default', 'merge'];
  const kept = pick(schema, (keyword) => keyword !== 'type' && !keywordsOf(old).includes(keyword));
  const restored = pick(earlier, (keyword) => keywordsOf(shape).includes(keyword));
  return withNull({ ...kept, ...blankSchema(shape), ...restored }, allowsNull(schema));
}

export function allowsNull({ type }: ValueSchema): boolean {
  return Array.isArray(type) && type.includes('null');
}

export function withNull(schema: ValueSchema, allowed: boolean): ValueSchema {
  const types = [schema.type ?? []].flat().filter((one) => one !== 'null');
  if (types.length === 0) return schema;
  return { ...schema, type: allowed ? [...types, 'null'] : types.length === 1 ? types[0] : types };
}

/** Lists the keywords that the form has no control for. `shown` are those that the surrounding form handles itself. */
export function otherKeywords(schema: ValueSchema, shown: readonly string[]): string[] {
  const known = ['type', ...shown, ...KEYWORDS[shapeOf(schema) ?? 'any']];
  // The form's checkbox can only say true or false, so it cannot show a schema in `additionalProperties`.
  const hasSchemaForOthers = typeof schema.additionalProperties === 'object';
  return Object.keys(schema).filter(
    (keyword) => !known.includes(keyword) || (keyword === 'additionalProperties' && hasSchemaForOthers),
  );
}

export function withRequired(schema: ValueSchema, name: string, isRequired: boolean): ValueSchema {
  const others = (schema.required ?? []).filter((one) => one !== name);
  return withFilled(schema, 'required', isRequired ? [...others, name] : others);
}

export function addProperty(schema: ValueSchema, name: string, property: ValueSchema): ValueSchema {
  const properties = { ...schema.properties, [name]: property };
  return withRequired({ type: 'object', ...schema, properties }, name, true);
}

export function removeProperty(schema: ValueSchema, name: string): ValueSchema {
  return withRequired(withFilled(schema, 'properties', withKey(schema.properties ?? {}, name, undefined)), name, false);
}

export function renameProperty(schema: ValueSchema, from: string, to: string): ValueSchema {
  const { keys, list } = swap(from, to);
  const named: Pick<ValueSchema, 'properties' | 'required'> = schema;
  return patch(named, { properties: keys, required: list });
}

/** Reduces a field to the schema of its values, by dropping the keywords that only a field can have. */
export function valueSchemaOf(field: Field): ValueSchema {
  const { merge: _merge, fromUser: _fromUser, default: _default, ...schema } = field;
  return schema;
}
