import { dereference, format, type OutputUnit, type Schema, validate } from '@cfworker/json-schema';
import { isJsonObject, type Json, type JsonObject, type ValueSchema } from '@interlock/shared';
import { isLargeNumber } from './large-numbers.ts';
import { matchesPattern } from './pattern.ts';
import { messageOf } from './plain.ts';
import { holdsSecret, TYPE_WORDS } from './schemas.ts';
import { surelyFits } from './surely-fits.ts';

const ONE_SCHEMA =
  'items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames not if then else';
const SCHEMA_LIST = 'allOf anyOf oneOf prefixItems';
const SCHEMA_MAP = 'properties $defs definitions dependentSchemas';
const UNSUPPORTED = ['patternProperties', '$dynamicRef', '$recursiveRef', 'dependencies'];
const PATTERN_FORMAT = 'pattern ';

// Without a plus sign or leading zeros, since the text is sent as a JSON number just as it stands.
format.int64 = (text): boolean =>
  /^(?:0|-?[1-9]\d{0,18})$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text);

function subschemas(schema: JsonObject): JsonObject[] {
  const under = (keywords: string): (Json | undefined)[] => keywords.split(' ').map((keyword) => schema[keyword]);
  const maps = under(SCHEMA_MAP).flatMap((map) => (isJsonObject(map) ? Object.values(map) : []));
  return [
    ...under(ONE_SCHEMA),
    ...under(SCHEMA_LIST).flatMap((list) => (Array.isArray(list) ? list : [])),
    ...maps,
  ].filter(isJsonObject);
}

/** Rewrites a copy of a schema into one that is safe to hand to the validator, or throws with the reason. */
function harden(schema: JsonObject, references: Schema[]): void {
  for (const subschema of subschemas(schema)) harden(subschema, references);
  const unsupported = UNSUPPORTED.find((keyword) => keyword in schema);
  if (unsupported) throw new Error(`"${unsupported}" is not supported; remove it`);
  // The validator looks properties up with `in`, which finds these on every object.
  const names = [...Object.keys(schema.properties ?? {}), ...(Array.isArray(schema.required) ? schema.required : [])];
  const reserved = names.find((name) => String(name) in Object.prototype);
  if (reserved) throw new Error(`"${reserved}" is a reserved word; choose another name for that property`);
  if (schema.$ref !== undefined) references.push(schema);

  const also: Json[] = [];
  const { pattern, type } = schema;
  if (typeof pattern === 'string') {
    // The validator's own `pattern` backtracks, so each pattern becomes a format that is matched with RE2.
    matchesPattern('', pattern);
    format[PATTERN_FORMAT + pattern] = (text): boolean => matchesPattern(text, pattern);
    also.push({ format: PATTERN_FORMAT + pattern });
    delete schema.pattern;
  }
  if ([type].flat().includes('integer') && ![type].flat().includes('number')) {
    schema.minimum = Math.max(Number(schema.minimum ?? -Infinity), Number.MIN_SAFE_INTEGER);
    schema.maximum = Math.min(Number(schema.maximum ?? Infinity), Number.MAX_SAFE_INTEGER);
  }
  if (also.length > 0) schema.allOf = [...(Array.isArray(schema.allOf) ? schema.allOf : []), ...also];
}

/** Undefined where the value is sure to fit. */
type Check = (value: Json) => OutputUnit[] | undefined;
const checks = new WeakMap<ValueSchema, Check>();

function checkFor(source: ValueSchema): Check {
  let check = checks.get(source);
  if (check) return check;
  const schema = JSON.parse(JSON.stringify(source));
  const references: Schema[] = [];
  harden(schema, references);
  const lookup = references.length > 0 ? dereference(schema) : {};
  const broken = references.find((part) => !String(part.$ref).startsWith('#') || !lookup[part.__absolute_ref__ ?? '']);
  if (broken) throw new Error(`"$ref": "${broken.$ref}" must point at a part of this same schema`);
  const fits = surelyFits(source);
  check = (value): ReturnType<Check> => (fits(value) ? undefined : validate(value, schema, '2020-12', lookup).errors);
  checks.set(source, check);
  return check;
}

/** Why a schema cannot be used, if it cannot. */
export function schemaFault(schema: ValueSchema): string | undefined {
  try {
    checkFor(schema);
    return undefined;
  } catch (thrown) {
    return messageOf(thrown);
  }
}

/** Keywords that only report that something inside them failed. */
const WRAPPERS = new Set(['properties', 'additionalProperties', 'items', 'prefixItems', 'allOf', '$ref']);

function explain({ keyword, error }: OutputUnit, secret: boolean): string {
  const quoted = [...error.matchAll(/"([^"]*)"/g)].map(([, word]) => word ?? '');
  if (keyword === 'type')
    return `must be ${quoted
      .slice(1)
      .map((type) => TYPE_WORDS[type])
      .join(' or ')}`;
  if (keyword === 'required') return `needs "${quoted[0]}"`;
  if (keyword === 'false') return 'is not expected';
  // The validator's other messages quote the value.
  if (secret) return `breaks its schema's "${keyword}"`;
  if (keyword === 'enum') return `must be one of ${error.slice(error.indexOf('[') + 1, -2).replaceAll('","', '", "')}`;
  return `is not valid: ${error
    .replace(/^Instance/, 'it')
    .replace(`format "${PATTERN_FORMAT}`, 'the pattern "')
    .replace(/\.$/, '')}`;
}

const TOO_LARGE_FOR_A_NUMBER =
  'is beyond ±9,007,199,254,740,991, so a number cannot hold it exactly (to keep its digits, make it text with "format": "int64")';

/** A large number is read as the text of its digits, so "must be a number" would puzzle whoever sent one. */
function isRefusedLargeNumber({ keyword, error, instanceLocation }: OutputUnit, value: Json): boolean {
  if (keyword !== 'type' || !/Expected.*"(?:integer|number)"/.test(error)) return false;
  const keys = decodeURI(instanceLocation).split('/').slice(1);
  const found = keys.reduce<Json | undefined>(
    (owner, key) => (owner as JsonObject | undefined)?.[key.replaceAll('~1', '/').replaceAll('~0', '~')],
    value,
  );
  return typeof found === 'string' && isLargeNumber(found);
}

/** What is wrong with a value, as a clause that starts with `name`; undefined if it fits its schema. */
export function valueFault(schema: ValueSchema, value: Json, name: string): string | undefined {
  let errors: ReturnType<Check>;
  try {
    errors = checkFor(schema)(value);
  } catch (thrown) {
    // Such as a `$ref` that leads back to itself. What cannot be checked is not let through.
    return `${name} could not be checked against its schema (${messageOf(thrown)})`;
  }
  const tooLarge = errors?.find((error) => isRefusedLargeNumber(error, value));
  const first = tooLarge ?? errors?.find(({ keyword }) => !WRAPPERS.has(keyword)) ?? errors?.[0];
  if (!first) return undefined;
  const inside = decodeURI(first.instanceLocation).slice(1).replaceAll('/', '.');
  return `${name}${inside} ${tooLarge ? TOO_LARGE_FOR_A_NUMBER : explain(first, holdsSecret(schema))}`;
}
