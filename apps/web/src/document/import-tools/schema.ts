import { schemaFault } from '@interlock/engine';
import { isJsonObject, type Json, type JsonObject, type ValueSchema, valueSchemaSchema } from '@interlock/shared';
import { listOf, objectOf, pointedAt } from './references.ts';

const KEPT = `type description enum const default minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength
  maxLength pattern format minItems maxItems writeOnly`.split(/\s+/);
const DEEPEST = 10;
const MOST_PARTS = 600;

export interface Source {
  /** What each `$ref` points into. */
  root: Json;
  side: 'input' | 'output';
  /** Where the copy checks less than the original, in words for the user. */
  notes: Set<string>;
}

interface Walk extends Source {
  partsLeft: number;
}

/**
 * A foreign schema as one that the engine accepts and can check expressions against: references written out, `allOf`
 * merged, and OpenAPI 3.0's own keywords translated. What cannot be kept is left open, so no good value is turned down.
 */
export function acceptedSchema(schema: Json | undefined, source: Source): ValueSchema {
  // References can multiply without end, so a schema that grows too large is written out less deeply.
  for (let depth = DEEPEST; ; depth--) {
    const walk = { ...source, partsLeft: depth > 1 ? MOST_PARTS : Infinity };
    const converted = convert(schema, walk, depth, []);
    if (walk.partsLeft >= 0) return converted;
  }
}

/** `id`, `account_id`, `payeeIds` or `accountNumber`. Any other int64, such as an amount, is for sums and comparisons. */
const ID_NAME = /(?:^|[\W_])(?:ids?|IDs?)$|(?:Id|ID)s?$|(?:[Aa]ccount|[Cc]ard|[Rr]eference)[\W_]?(?:[Nn]umber|[Nn]o)$/;

/** An id is as likely beyond 2^53 as not, so a 64-bit one becomes text, which is sent as a number. */
function asInt64Text({
  type,
  description,
  writeOnly,
  enum: choices,
  const: only,
  default: usual,
}: ValueSchema): ValueSchema {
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

/** The schema of a parameter or a member with this name: an id, or a list of them, keeps all its 64 bits. */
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
  // Always `anyOf`: once they are loosened, two alternatives of a `oneOf` may both fit.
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
  // A payment must not count as unknown because its date is spelled a little differently.
  // Text that an API calls int64 is text on the wire too, whereas a graph would send it as a number.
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
  // A backend may add to its results at any time.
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
