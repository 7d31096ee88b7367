import { schemaFault } from '@interlock/engine';
import { isJsonObject, type Json, type JsonObject, type ValueSchema, valueSchemaSchema } from '@interlock/shared';
import { listOf, objectOf, pointedAt } from './references.ts';

const KEPT = `type description enum const default minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength
  maxLength pattern format minItems maxItems writeOnly`.split(/\s+/);
const DEEPEST = 10;
const MOST_PARTS = 600;

export interface Source {
  /** The document in which each `$ref` is resolved. */
  root: Json;
  side: 'input' | 'output';
  /** Collects messages for the user about where the converted schema checks less than the original. */
  notes: Set<string>;
}

interface Walk extends Source {
  partsLeft: number;
}

/**
 * Converts an external schema to one that the engine accepts and can check expressions against. References are inlined,
 * `allOf` is merged, and the keywords of OpenAPI 3.0 are translated. Anything that cannot be converted is left
 * unconstrained, so that no valid value is rejected.
 */
export function acceptedSchema(schema: Json | undefined, source: Source): ValueSchema {
  // Inlining references can grow a schema without bound, so one that gets too large is converted again to a lesser
  // depth.
  for (let depth = DEEPEST; ; depth--) {
    const walk = { ...source, partsLeft: depth > 1 ? MOST_PARTS : Infinity };
    const converted = convert(schema, walk, depth, []);
    if (walk.partsLeft >= 0) return converted;
  }
}

/**
 * Matches names such as `id`, `account_id`, `payeeIds` and `accountNumber`. Any other int64, such as an amount, stays a
 * number so that expressions can add and compare it.
 */
const ID_NAME = /(?:^|[\W_])(?:ids?|IDs?)$|(?:Id|ID)s?$|(?:[Aa]ccount|[Cc]ard|[Rr]eference)[\W_]?(?:[Nn]umber|[Nn]o)$/;

/** A 64-bit id often exceeds 2^53, so the graph holds it as text and the connection sends it as a number. */
function asInt64Text(schema: ValueSchema): ValueSchema {
  const { type, description, writeOnly, enum: choices, const: only, default: usual } = schema;
  const digits = (value: Json): Json => (typeof value === 'number' ? String(value) : value);
  return {
    type: Array.isArray(type) ? type.map((one) => (one === 'integer' ? 'string' : one)) : 'string',
    format: 'int64',
    ...(description && { description }),
    ...(writeOnly && { writeOnly }),
    ...(choices && { enum: choices.map(digits) }),
    ...(only !== undefined && { const: digits(only) }),
    ...(usual !== undefined && { default: digits(usual) }),
  };
}

/**
 * Adjusts a schema to the name of its parameter or property: an id, or a list of ids, becomes text to keep all 64 bits.
 */
export function forName(name: string, schema: ValueSchema): ValueSchema {
  if (!ID_NAME.test(name)) return schema;
  if (schema.items) return { ...schema, items: forName(name, schema.items) };
  return schema.format === 'int64' && isInteger(schema) ? asInt64Text(schema) : schema;
}

const isInteger = ({ type }: ValueSchema): boolean => [type].flat().includes('integer');

function convert(given: Json | undefined, walk: Walk, depth: number, within: string[]): ValueSchema {
  if (!isJsonObject(given) || --walk.partsLeft < 0) return {};
  if (depth < 0 || within.length > 2 * DEEPEST) return open(walk, 'Parts that are nested very deeply are not checked.');
  const inner = (part: Json | undefined): ValueSchema => convert(part, walk, depth - 1, within);
  const parts = listOf(given.allOf).map((part) => convert(part, walk, depth, [...within, 'allOf']));
  if (typeof given.$ref === 'string') parts.push(referred(given.$ref, walk, depth, within));

  const alternatives = listOf(given.anyOf ?? given.oneOf).map((part) =>
    convert(part, walk, depth, [...within, 'anyOf']),
  );
  const notNull = alternatives.filter(({ type }) => type !== 'null');
  // `oneOf` becomes `anyOf`, because a value may fit two alternatives once they have been loosened.
  if (notNull.length > 0) parts.push(notNull.length === 1 ? (notNull[0] ?? {}) : { anyOf: notNull });

  const own = plainKeywords(given, walk);
  if (isJsonObject(given.items) && !given.prefixItems) own.items = inner(given.items);
  const schema = [...parts, { ...own, ...members(given, walk, inner) }].reduce(merged);
  return given.nullable === true || notNull.length < alternatives.length ? orNull(schema) : schema;
}

function open({ notes }: Walk, note: string): ValueSchema {
  notes.add(note);
  return {};
}

function referred(reference: string, walk: Walk, depth: number, within: string[]): ValueSchema {
  if (within.includes(reference)) return open(walk, 'A schema that contains itself is checked one level deep.');
  const target = pointedAt(walk.root, reference);
  if (!target) return open(walk, 'A $ref that leads out of the document, or nowhere, is not checked.');
  return convert(target, walk, depth, [...within, reference]);
}

function plainKeywords(given: JsonObject, walk: Walk): ValueSchema {
  const fits = (keyword: string): boolean =>
    keyword in given && valueSchemaSchema.safeParse({ [keyword]: given[keyword] }).success;
  const schema: ValueSchema = Object.fromEntries(KEPT.filter(fits).map((keyword) => [keyword, given[keyword]]));
  if (given.exclusiveMinimum === true) [schema.exclusiveMinimum, schema.minimum] = [schema.minimum, undefined];
  if (given.exclusiveMaximum === true) [schema.exclusiveMaximum, schema.maximum] = [schema.maximum, undefined];
  if (schema.format === 'password') schema.writeOnly = true;
  // A result's format is dropped, so that a payment does not end unknown because its date is written a little
  // differently. `int64` is dropped from a string, which the API expects as text and the connection would send as a
  // number.
  if (schema.format === 'int64' ? !isInteger(schema) : walk.side === 'output') delete schema.format;
  if (schema.pattern !== undefined && schemaFault({ pattern: schema.pattern })) {
    delete schema.pattern;
    walk.notes.add('A pattern that is not RE2 syntax is left out.');
  }
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}

function members(given: JsonObject, walk: Walk, inner: (part: Json | undefined) => ValueSchema): ValueSchema {
  const all = objectOf(given.properties);
  const otherSide = walk.side === 'input' ? 'readOnly' : 'writeOnly';
  const isKept = (name: Json): name is string =>
    typeof name === 'string' && !(name in Object.prototype) && objectOf(all[name])[otherSide] !== true;
  const names = Object.keys(all).filter(isKept);
  const required = listOf(given.required).filter(isKept);
  const others =
    given.patternProperties || names.length < Object.keys(all).length ? undefined : given.additionalProperties;
  // Only inputs reject unlisted properties, since a backend may add to its results at any time.
  const isClosed = others === false && walk.side === 'input';
  return {
    ...(names.length > 0 && {
      properties: Object.fromEntries(names.map((name) => [name, forName(name, inner(all[name]))])),
    }),
    ...(required.length > 0 && { required }),
    ...((isClosed || others === true) && { additionalProperties: others }),
    ...(isJsonObject(others) && { additionalProperties: inner(others) }),
  };
}

function merged(one: ValueSchema, other: ValueSchema): ValueSchema {
  const both = { ...one, ...other };
  if (one.properties && other.properties) both.properties = { ...one.properties, ...other.properties };
  if (one.required && other.required) both.required = [...new Set([...one.required, ...other.required])];
  return both;
}

function orNull({ type, enum: choices, anyOf, const: only, ...rest }: ValueSchema): ValueSchema {
  const values = only === undefined ? choices : [only];
  return {
    ...(type && { type: [...new Set([type, 'null' as const].flat())] }),
    ...(values && { enum: [...new Set([...values, null])] }),
    ...(Array.isArray(anyOf) && { anyOf: [...anyOf, { type: 'null' }] }),
    ...rest,
  };
}
