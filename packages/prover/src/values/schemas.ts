import { memberSchema, valueFault } from '@interlock/engine';
import type { Json, ValueSchema, ValueType } from '@interlock/shared';
import { isSafe, isWhole, toInt, toReal } from '../smt/arithmetic.ts';
import type { Term } from '../smt/terms.ts';
import type { SymbolicContext } from './context.ts';
import type { TextTest } from './texts.ts';
import { is, makeValue, mayBe, numberOf, only, TAG, type Tag, type Value } from './value.ts';

const ANNOTATIONS = new Set([
  ...['title', 'description', 'default', 'examples', 'deprecated', 'readOnly', 'writeOnly', '$comment', '$schema'],
  ...['merge', 'fromUser'],
]);

/** Returns the keywords of a schema that constrain a value, without annotations. */
export const keywordsOf = (schema: ValueSchema): string[] =>
  Object.keys(schema).filter((name) => schema[name] !== undefined && !ANNOTATIONS.has(name) && !name.startsWith('x-'));

const signatures = new WeakMap<ValueSchema, string>();
let referringSchemas = 0;
const REFERRING = 'referring ';

/**
 * Schemas with the same signature allow the same values. A `$ref` depends on the enclosing schema, so a schema that has
 * one gets a unique signature.
 */
export function signatureOf(schema: ValueSchema): string {
  let signature = signatures.get(schema);
  if (signature === undefined) {
    signature = JSON.stringify(
      keywordsOf(schema)
        .sort()
        .map((name) => [name, schema[name]]),
    );
    if (signature.includes('"$ref"')) signature = REFERRING + referringSchemas++;
    signatures.set(schema, signature);
  }
  return signature;
}

/** Validates a concrete value. Returns undefined if the schema has a `$ref`, which needs the enclosing schema. */
export function allows(schema: ValueSchema, json: Json): boolean | undefined {
  return signatureOf(schema).startsWith(REFERRING) ? undefined : valueFault(schema, json, '') === undefined;
}

const TAGS_OF_TYPE: Record<ValueType, Tag> = {
  string: 'string',
  integer: 'int',
  number: 'double',
  boolean: 'bool',
  array: 'list',
  object: 'object',
  null: 'null',
};

/** Returns the tags that a value of this schema can have after `typed` has converted its numbers. */
export function tagsOf({ type }: ValueSchema): Tag[] {
  if (type === undefined) return Object.values(TAGS_OF_TYPE);
  const tags = [type].flat().map((name) => TAGS_OF_TYPE[name]);
  return [...new Set(tags)].filter((tag) => tag !== 'int' || !tags.includes('double'));
}

export const ANYTHING: ValueSchema = {};

/** Returns the schema that holds for every item. With `prefixItems` there is none, as `items` skips the first ones. */
export const itemSchemaOf = (schema: ValueSchema): ValueSchema => (!schema.prefixItems && schema.items) || ANYTHING;

/** Returns the schema of an object's member, or undefined if the object may not have that member. */
export function memberSchemaOf(schema: ValueSchema, name: string): ValueSchema | undefined {
  return memberSchema(schema, name) ?? (schema.additionalProperties === false ? undefined : ANYTHING);
}

/** Returns a schema's `pattern` and `format` as tests, which the solver treats as uninterpreted predicates. */
export function textTestsOf(schema: ValueSchema): TextTest[] {
  return (['pattern', 'format'] as const).flatMap((keyword) => {
    const alone = { [keyword]: schema[keyword] };
    return schema[keyword] === undefined
      ? []
      : [{ name: JSON.stringify(alone), ...alone, holds: (text) => allows(alone, text) === true }];
  });
}

const retyped = new WeakMap<Value, Map<ValueSchema, Value>>();

/** Types a value's numbers as the engine does: a double if the schema says `number`, and otherwise an int if whole. */
export function typed(ctx: SymbolicContext, value: Value, schema: ValueSchema): Value {
  const { t } = ctx;
  const wantsDouble = schema.type?.includes('number') ?? false;
  const converts = mayBe(value, wantsDouble ? 'int' : 'double');
  if (!converts && !mayBe(value, 'list', 'object')) return value;
  const made = retyped.get(value) ?? new Map<ValueSchema, Value>();
  retyped.set(value, made);
  const known = made.get(schema);
  if (known) return known;

  const [int, double] = [t.number(TAG.int), t.number(TAG.double)];
  const becomes = (from: number, to: Term): Term =>
    t.mapValues(value.tag, `${from} to ${to.id}`, (tag) => (tag === from ? to : t.number(tag)));
  const numeric: Partial<Value> = {};
  let { tag } = value;
  if (converts && wantsDouble) {
    tag = becomes(TAG.int, double);
    numeric.real = (): Term => toReal(t, numberOf(ctx, value));
  } else if (converts) {
    tag = becomes(TAG.double, t.ite(t.and(isWhole(t, value.real()), isSafe(t, value.real())), int, double));
    numeric.int = (): Term => t.ite(is(ctx, value, 'int'), value.int(), toInt(t, value.real()));
  }
  const result = makeValue(ctx, tag, {
    ...value,
    ...numeric,
    item: (index) => typed(ctx, value.item(index), schema.items ?? ANYTHING),
    member: (name) => typed(ctx, value.member(name), memberSchema(schema, name) ?? ANYTHING),
  });
  made.set(schema, result);
  return result;
}

/** Records that a value has passed validation against a schema, so that later checks against it are free. */
export function fitted(ctx: SymbolicContext, value: Value, schema: ValueSchema): Value {
  const narrowed = only(ctx, typed(ctx, value, schema), tagsOf(schema));
  const signature = signatureOf(schema);
  return narrowed.fits.includes(signature) ? narrowed : { ...narrowed, fits: [...narrowed.fits, signature] };
}
