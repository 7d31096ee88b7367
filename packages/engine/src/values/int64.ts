import { isJsonObject, type Json, type ValueSchema } from '@interlock/shared';
import { WORK_LIMITS } from '../limits.ts';
import { memoized } from './memoized.ts';
import { type ResolvedSchema, resolveReferences, standalonePart } from './references.ts';
import { valueFault } from './validate.ts';
import { metered, spend, unmetered, WorkLimitError } from './work.ts';

// A graph holds a 64-bit id as text with `"format": "int64"`. It is sent to a backend as a JSON number.

export type JsonPath = (string | number)[];

/** Whether an alternative of `anyOf` or `oneOf` applies to a value. */
type Applies = (alternative: ValueSchema, value: Json, source: ResolvedSchema) => boolean;

/** Returns null for a schema without `int64`, whose values need not be searched. */
const resolvedIfInt64 = memoized((schema: ValueSchema): ResolvedSchema | null =>
  JSON.stringify(schema).includes('"format":"int64"') ? resolveReferences(schema) : null,
);

const schemasIn = (given: unknown): ValueSchema[] => [given].flat().filter(isJsonObject);
const allows = ({ type }: ValueSchema, name: string): boolean => [type].flat().some((one) => one === name);
const isInt64Text = (schema: ValueSchema): boolean => schema.format === 'int64' && allows(schema, 'string');

function schemasOfMember(schema: ValueSchema, key: string | number): ValueSchema[] {
  if (typeof key === 'number') return schemasIn((schema.prefixItems as unknown[] | undefined)?.[key] ?? schema.items);
  const { properties = {}, additionalProperties } = schema;
  return schemasIn(Object.hasOwn(properties, key) ? properties[key] : additionalProperties);
}

const COST_OF_PART = 60;

/** Copies `whole`, passing each text, number, boolean and null through `change`. */
function mapScalars(
  source: ResolvedSchema,
  whole: Json,
  applies: Applies,
  change: (value: Json, schemas: ValueSchema[], path: JsonPath) => Json,
): Json {
  const visit = (value: Json, given: ValueSchema[], path: JsonPath): Json => {
    if (given.length === 0) return value;
    // The loop also visits the schemas that it adds, and the set keeps a recursive schema from being added twice.
    const all = new Set(given);
    for (const schema of all) {
      spend(COST_OF_PART);
      const alternatives = [...schemasIn(schema.anyOf), ...schemasIn(schema.oneOf)];
      const chosen = alternatives.filter((alternative) => applies(alternative, value, source));
      for (const part of [...schemasIn(source.targetOf(schema)), ...schemasIn(schema.allOf), ...chosen]) all.add(part);
    }
    const schemas = [...all];
    const inner = (member: Json, key: string | number): Json =>
      visit(
        member,
        schemas.flatMap((schema) => schemasOfMember(schema, key)),
        [...path, key],
      );
    if (Array.isArray(value)) return value.map(inner);
    if (!isJsonObject(value)) return change(value, schemas, path);
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, inner(member, key)]));
  };
  return visit(whole, [source.root], []);
}

/**
 * Converts the small ids in `int64` places to text. They arrive as numbers, while large ones already arrive as text.
 */
export function withInt64AsText<Value extends Json | undefined>(schema: ValueSchema, value: Value): Value {
  const source = resolvedIfInt64(schema);
  if (!source || value === undefined) return value;
  const asText = (scalar: Json, schemas: ValueSchema[]): Json => {
    const mayStayNumber = schemas.some((one) => allows(one, 'integer') || allows(one, 'number'));
    return Number.isSafeInteger(scalar) && schemas.some(isInt64Text) && !mayStayNumber ? String(scalar) : scalar;
  };
  try {
    return metered(WORK_LIMITS.step, () => mapScalars(source, value, () => true, asText)) as Value;
  } catch (thrown) {
    // Validation comes next, and refuses the value because of the same limit.
    if (thrown instanceof WorkLimitError) return value;
    throw thrown;
  }
}

const standalone = memoized(standalonePart);

const fitsAlternative: Applies = (alternative, value, source) =>
  valueFault(standalone(alternative, source), value, '') === undefined;

/** Returns the paths in a valid value whose text must be sent as a number, or undefined if there are none. */
export function int64Paths(schema: ValueSchema, value: Json): JsonPath[] | undefined {
  const source = resolvedIfInt64(schema);
  if (!source) return undefined;
  const paths: JsonPath[] = [];
  // The call has begun and the value has passed its check, so a limit must not cut this short.
  unmetered(() =>
    mapScalars(source, value, fitsAlternative, (scalar, schemas, path) => {
      if (typeof scalar === 'string' && schemas.some(isInt64Text)) paths.push(path);
      return scalar;
    }),
  );
  return paths.length > 0 ? paths : undefined;
}
