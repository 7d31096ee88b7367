import type { ValueSchema } from '@interlock/shared';
import { bounded, divide, equal, isSafe, isWhole, less, numeral, truthOf, within } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { equalValues, headOf } from './lists.ts';
import { allows, itemSchemaOf, keywordsOf, memberSchemaOf, signatureOf, tagsOf, textTestsOf } from './schemas.ts';
import { constant, identityOf, is, mayBe, numberOf, type Tag, type Value } from './value.ts';
import type { World } from './world.ts';

const UNDERSTOOD = new Set([
  ...['type', 'enum', 'const', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'pattern', 'format', 'items', 'minItems', 'maxItems'],
  ...['properties', 'required', 'additionalProperties', '$defs', 'definitions'],
]);

/** Whether a value meets a part of a schema that the solver has no theory of. */
function undecided(world: World, value: Value, schema: ValueSchema, keyword: string): Term {
  return world.t.node('function', 'Bool', `${keyword} of ${signatureOf(schema)}`, identityOf(world, value), (term) => {
    term.wish = term;
    term.opaque = `"${keyword}" in a schema`;
  });
}

function numberConforms(world: World, value: Value, schema: ValueSchema): Term {
  const { t } = world;
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  const number = numberOf(world, value);
  const isMultiple = (step: number): Term =>
    number.sort === 'Int' && Number.isSafeInteger(step)
      ? equal(t, divide(t, 'mod', number, t.number(step)), t.number(0))
      : undecided(world, value, schema, 'multipleOf');
  const isInteger = (): Term => t.or(is(world, value, 'int'), t.and(isWhole(t, number), isSafe(t, number)));
  return t.and(
    tagsOf(schema).includes('double') ? TRUE : isInteger(),
    within(t, number, minimum, maximum),
    exclusiveMinimum === undefined ? TRUE : less(t, numeral(t, exclusiveMinimum), number),
    exclusiveMaximum === undefined ? TRUE : less(t, number, numeral(t, exclusiveMaximum)),
    multipleOf === undefined ? TRUE : isMultiple(multipleOf),
  );
}

export function textConforms({ t, texts }: World, key: Term, schema: ValueSchema): Term {
  const { minLength = 0, maxLength = Infinity } = schema;
  return t.and(
    minLength === 0 && maxLength === Infinity ? TRUE : within(t, texts.length(key), minLength, maxLength),
    ...textTestsOf(schema).map((test) => texts.passes(key, test)),
  );
}

/** Past the first items the solver picks one to look at: if any is at fault, it can pick that one. */
export function everyItem(world: World, list: Value, test: (item: Value) => Term): Term {
  const { t } = world;
  const { items, more } = headOf(world, list);
  const index =
    more === FALSE ? undefined : bounded(t, 'Int', items.length, Math.max(items.length, list.size().high - 1));
  const rest = index ? t.implies(less(t, index, list.size()), test(list.item(index))) : TRUE;
  if (rest !== TRUE) world.shortcut(more);
  return t.and(...items.map(({ item, there }) => t.implies(there, test(item))), rest);
}

function listConforms(world: World, value: Value, schema: ValueSchema): Term {
  const { minItems = 0, maxItems = Infinity } = schema;
  const items = itemSchemaOf(schema);
  return world.t.and(
    within(world.t, value.size(), minItems, maxItems),
    keywordsOf(items).length === 0 ? TRUE : everyItem(world, value, (item) => conforms(world, item, items)),
  );
}

function objectConforms(world: World, value: Value, schema: ValueSchema): Term {
  const { t } = world;
  const { properties = {}, required = [], additionalProperties = true } = schema;
  const isAbsent = (name: string): Term => is(world, value.member(name), 'absent');
  const members = [...new Set([...Object.keys(properties), ...(value.names ?? [])])].map((name) => {
    const inner = memberSchemaOf(schema, name);
    return t.or(isAbsent(name), inner ? conforms(world, value.member(name), inner) : FALSE);
  });
  return t.and(
    ...members,
    ...required.map((name) => t.not(isAbsent(name))),
    value.names || additionalProperties === true ? TRUE : undecided(world, value, schema, 'additionalProperties'),
  );
}

/** Whether a value that is there fits a schema. */
export function conforms(world: World, value: Value, schema: ValueSchema): Term {
  const { t } = world;
  const keywords = keywordsOf(schema);
  if (keywords.length === 0 || value.fits.includes(signatureOf(schema))) return TRUE;
  const settled = value.json === undefined ? undefined : allows(schema, value.json);
  if (settled !== undefined) return truthOf(settled);

  const allowed = tagsOf(schema);
  const as = (tags: Tag[], test: () => Term): Term =>
    mayBe(value, ...tags) && tags.some((tag) => allowed.includes(tag))
      ? t.and(is(world, value, ...tags), test())
      : FALSE;
  const listed = [schema.enum, schema.const === undefined ? undefined : [schema.const]];
  const other = keywords.find((keyword) => !UNDERSTOOD.has(keyword));
  return t.and(
    t.or(
      as(['null'], () => TRUE),
      as(['bool'], () => TRUE),
      as(['int', 'double'], () => numberConforms(world, value, schema)),
      as(['string'], () => textConforms(world, value.key(), schema)),
      as(['list'], () => listConforms(world, value, schema)),
      as(['object'], () => objectConforms(world, value, schema)),
    ),
    ...listed.map((options) => {
      if (!options) return TRUE;
      // The validator's own comparison of lists and objects is looser than CEL's.
      if (options.some((option) => typeof option === 'object' && option !== null))
        return undecided(world, value, schema, 'enum');
      return t.any(options.map((option) => equalValues(world, value, constant(world, option))));
    }),
    other === undefined ? TRUE : undecided(world, value, schema, other),
  );
}
