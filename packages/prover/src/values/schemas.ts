import { memberSchema, valueFault } from '@interlock/engine';
import type { Json, ValueSchema, ValueType } from '@interlock/shared';
import { isSafe, isWhole, toInt, toReal } from '../smt/arithmetic.ts';
import type { Term } from '../smt/terms.ts';
import type { TextTest } from './texts.ts';
import { is, makeValue, mayBe, numberOf, only, TAG, type Tag, type Value } from './value.ts';
import type { World } from './world.ts';

const ANNOTATIONS = new Set([
  ...['title', 'description', 'default', 'examples', 'deprecated', 'readOnly', 'writeOnly', '$comment', '$schema'],
  ...['merge', 'fromUser'],
]);

/** The keywords that say something about a value. */
export const keywordsOf = (schema: ValueSchema): string[] =>
  Object.keys(schema).filter((name) => schema[name] !== undefined && !ANNOTATIONS.has(name) && !name.startsWith('x-'));

const signatures = new WeakMap<ValueSchema, string>();
let referringSchemas = 0;
const REFERRING = 'referring ';

/** Schemas with one signature allow the same values. What a `$ref` means depends on the schema around it. */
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

/** Whether a value fits, unless the schema cannot be judged apart from the one that it is a part of. */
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

/** The tags that a value of this schema may have once it is `typed`. */
export function tagsOf({ type }: ValueSchema): Tag[] {
  if (type === undefined) return Object.values(TAGS_OF_TYPE);
  const tags = [type].flat().map((name) => TAGS_OF_TYPE[name]);
  return [...new Set(tags)].filter((tag) => tag !== 'int' || !tags.includes('double'));
}

export const ANYTHING: ValueSchema = {};

/** `items` does not speak of the first items where there is `prefixItems`. */
export const itemSchemaOf = (schema: ValueSchema): ValueSchema => (!schema.prefixItems && schema.items) || ANYTHING;

/** The schema that a member is held to, or undefined where there may be no such member. */
export function memberSchemaOf(schema: ValueSchema, name: string): ValueSchema | undefined {
  return memberSchema(schema, name) ?? (schema.additionalProperties === false ? undefined : ANYTHING);
}

/** `pattern` and `format`, which the solver knows no more of than that they hold or not. */
export function textTestsOf(schema: ValueSchema): TextTest[] {
  return (['pattern', 'format'] as const).flatMap((keyword) => {
    const alone = { [keyword]: schema[keyword] };
    return schema[keyword] === undefined
      ? []
      : [{ name: JSON.stringify(alone), ...alone, holds: (text) => allows(alone, text) === true }];
  });
}

const retyped = new WeakMap<Value, Map<ValueSchema, Value>>();

/** JSON has one kind of number. As in the engine, a schema says whether it is a double; else a whole one is an int. */
export function typed(world: World, value: Value, schema: ValueSchema): Value {
  const { t } = world;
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
    numeric.real = (): Term => toReal(t, numberOf(world, value));
  } else if (converts) {
    tag = becomes(TAG.double, t.ite(t.and(isWhole(t, value.real()), isSafe(t, value.real())), int, double));
    numeric.int = (): Term => t.ite(is(world, value, 'int'), value.int(), toInt(t, value.real()));
  }
  const result = makeValue(world, tag, {
    ...value,
    ...numeric,
    item: (index) => typed(world, value.item(index), schema.items ?? ANYTHING),
    member: (name) => typed(world, value.member(name), memberSchema(schema, name) ?? ANYTHING),
  });
  made.set(schema, result);
  return result;
}

/** A value that has been found to fit a schema. */
export function fitted(world: World, value: Value, schema: ValueSchema): Value {
  const narrowed = only(world, typed(world, value, schema), tagsOf(schema));
  const signature = signatureOf(schema);
  return narrowed.fits.includes(signature) ? narrowed : { ...narrowed, fits: [...narrowed.fits, signature] };
}
