import type { ValueSchema } from '@interlock/shared';
import { bounded, divide, equal, isSafe, isWhole, less, numeral, truthOf, within } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from './context.ts';
import { equalValues, headOf } from './lists.ts';
import { allows, itemSchemaOf, keywordsOf, memberSchemaOf, signatureOf, tagsOf, textTestsOf } from './schemas.ts';
import { constant, identityOf, is, mayBe, numberOf, type Tag, type Value } from './value.ts';

const UNDERSTOOD = new Set([
  ...['type', 'enum', 'const', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'pattern', 'format', 'items', 'minItems', 'maxItems'],
  ...['properties', 'required', 'additionalProperties', '$defs', 'definitions'],
]);

/** Stands for a schema keyword that the solver has no theory for. A value may pass it or fail it. */
function undecided(ctx: SymbolicContext, value: Value, schema: ValueSchema, keyword: string): Term {
  return ctx.t.node('function', 'Bool', `${keyword} of ${signatureOf(schema)}`, identityOf(ctx, value), (term) => {
    term.softConstraint = term;
    term.opaque = `"${keyword}" in a schema`;
  });
}

function numberConforms(ctx: SymbolicContext, value: Value, schema: ValueSchema): Term {
  const { t } = ctx;
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  const number = numberOf(ctx, value);
  const isMultiple = (step: number): Term =>
    number.sort === 'Int' && Number.isSafeInteger(step)
      ? equal(t, divide(t, 'mod', number, t.number(step)), t.number(0))
      : undecided(ctx, value, schema, 'multipleOf');
  const isInteger = (): Term => t.or(is(ctx, value, 'int'), t.and(isWhole(t, number), isSafe(t, number)));
  return t.and(
    tagsOf(schema).includes('double') ? TRUE : isInteger(),
    within(t, number, minimum, maximum),
    exclusiveMinimum === undefined ? TRUE : less(t, numeral(t, exclusiveMinimum), number),
    exclusiveMaximum === undefined ? TRUE : less(t, number, numeral(t, exclusiveMaximum)),
    multipleOf === undefined ? TRUE : isMultiple(multipleOf),
  );
}

export function textConforms({ t, texts }: SymbolicContext, key: Term, schema: ValueSchema): Term {
  const { minLength = 0, maxLength = Infinity } = schema;
  return t.and(
    minLength === 0 && maxLength === Infinity ? TRUE : within(t, texts.length(key), minLength, maxLength),
    ...textTestsOf(schema).map((test) => texts.passes(key, test)),
  );
}

/**
 * Whether every item of a list passes `test`. The first items are tested one by one, and the rest through one free
 * index: if any of them fails, the solver can pick that one.
 */
export function everyItem(ctx: SymbolicContext, list: Value, test: (item: Value) => Term): Term {
  const { t } = ctx;
  const { items, more } = headOf(ctx, list);
  const index =
    more === FALSE ? undefined : bounded(t, 'Int', items.length, Math.max(items.length, list.size().high - 1));
  const rest = index ? t.implies(less(t, index, list.size()), test(list.item(index))) : TRUE;
  if (rest !== TRUE) ctx.approximate(more);
  return t.and(...items.map(({ item, there }) => t.implies(there, test(item))), rest);
}

function listConforms(ctx: SymbolicContext, value: Value, schema: ValueSchema): Term {
  const { minItems = 0, maxItems = Infinity } = schema;
  const items = itemSchemaOf(schema);
  return ctx.t.and(
    within(ctx.t, value.size(), minItems, maxItems),
    keywordsOf(items).length === 0 ? TRUE : everyItem(ctx, value, (item) => conforms(ctx, item, items)),
  );
}

function objectConforms(ctx: SymbolicContext, value: Value, schema: ValueSchema): Term {
  const { t } = ctx;
  const { properties = {}, required = [], additionalProperties = true } = schema;
  const isAbsent = (name: string): Term => is(ctx, value.member(name), 'absent');
  const members = [...new Set([...Object.keys(properties), ...(value.names ?? [])])].map((name) => {
    const inner = memberSchemaOf(schema, name);
    return t.or(isAbsent(name), inner ? conforms(ctx, value.member(name), inner) : FALSE);
  });
  return t.and(
    ...members,
    ...required.map((name) => t.not(isAbsent(name))),
    value.names || additionalProperties === true ? TRUE : undecided(ctx, value, schema, 'additionalProperties'),
  );
}

/** Whether a value fits a schema. The value must not be absent. */
export function conforms(ctx: SymbolicContext, value: Value, schema: ValueSchema): Term {
  const { t } = ctx;
  const keywords = keywordsOf(schema);
  if (keywords.length === 0 || value.fits.includes(signatureOf(schema))) return TRUE;
  const settled = value.json === undefined ? undefined : allows(schema, value.json);
  if (settled !== undefined) return truthOf(settled);

  const allowed = tagsOf(schema);
  const as = (tags: Tag[], test: () => Term): Term =>
    mayBe(value, ...tags) && tags.some((tag) => allowed.includes(tag)) ? t.and(is(ctx, value, ...tags), test()) : FALSE;
  const listed = [schema.enum, schema.const === undefined ? undefined : [schema.const]];
  const other = keywords.find((keyword) => !UNDERSTOOD.has(keyword));
  return t.and(
    t.or(
      as(['null'], () => TRUE),
      as(['bool'], () => TRUE),
      as(['int', 'double'], () => numberConforms(ctx, value, schema)),
      as(['string'], () => textConforms(ctx, value.key(), schema)),
      as(['list'], () => listConforms(ctx, value, schema)),
      as(['object'], () => objectConforms(ctx, value, schema)),
    ),
    ...listed.map((options) => {
      if (!options) return TRUE;
      // Lists and objects in an `enum` are left undecided, so no proof depends on how the validator compares them.
      if (options.some((option) => typeof option === 'object' && option !== null))
        return undecided(ctx, value, schema, 'enum');
      return t.any(options.map((option) => equalValues(ctx, value, constant(ctx, option))));
    }),
    other === undefined ? TRUE : undecided(ctx, value, schema, other),
  );
}
