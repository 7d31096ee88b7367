import { type Json, type ValueSchema, valueSchemaSchema } from '@interlock/shared';
import { bounded, equal, LARGEST_INT, less, multiply, numeral } from '../smt/arithmetic.ts';
import { isConstant, type Term } from '../smt/terms.ts';
import { textConforms } from './conforms.ts';
import { spanOf } from './lists.ts';
import { allows, itemSchemaOf, keywordsOf, memberSchemaOf, signatureOf, tagsOf } from './schemas.ts';
import { choose, chooseAmong, constant, makeValue, type Tag, type Value } from './value.ts';
import type { World } from './world.ts';

/** JavaScript has no longer array. */
const LONGEST_LIST = 2 ** 32;

/** One form that an unknown may take: a listed value, or a tag with the variables that have been made for it so far. */
export interface Shape {
  when: Term;
  schema: ValueSchema;
  json?: Json;
  tag?: Tag;
  /** Its truth, number, key or size. */
  term?: Term;
  items: Map<number, Unknown>;
  members: Map<string, Unknown>;
}

/** Any value that a schema allows, as the world outside the graph may give it. */
export interface Unknown {
  value: Value;
  schema: ValueSchema;
  shapes: Shape[];
  /** On a member that need not be there. */
  there?: Term;
}

/** Where a schema allows nothing, its limits are left out: facts must never contradict each other. */
function range(low: number, high: number, widest: number): [number, number] {
  return low <= high && low <= widest && high >= -widest
    ? [Math.max(low, -widest), Math.min(high, widest)]
    : [-widest, widest];
}

function someInt({ t }: World, schema: ValueSchema, name?: string): Term {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  const [low, high] = range(
    Math.max(Math.ceil(minimum), Math.floor(exclusiveMinimum) + 1),
    Math.min(Math.floor(maximum), Math.ceil(exclusiveMaximum) - 1),
    LARGEST_INT,
  );
  const step = Number.isSafeInteger(schema.multipleOf) ? (schema.multipleOf ?? 1) : 1;
  const [first, last] = [Math.ceil(low / step), Math.floor(high / step)];
  if (step === 1 || first > last) return bounded(t, 'Int', low, high, name);
  return multiply(t, t.number(step), bounded(t, 'Int', first, last, name && `${name} by ${step}`));
}

function someReal({ t }: World, schema: ValueSchema, name?: string): Term {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  const [low, high] = range(Math.max(minimum, exclusiveMinimum), Math.min(maximum, exclusiveMaximum), Number.MAX_VALUE);
  const real = bounded(t, 'Real', low, high, name && `${name} ${exclusiveMinimum} ${exclusiveMaximum}`);
  if (low < high && low === exclusiveMinimum) t.assume(real, less(t, numeral(t, low), real));
  if (low < high && high === exclusiveMaximum) t.assume(real, less(t, real, numeral(t, high)));
  return real;
}

function someText(world: World, schema: ValueSchema, name?: string): Term {
  const { minLength = 0, maxLength = Infinity } = schema;
  return world.t.variable('Int', name && `${name} ${signatureOf(schema)}`, (key) => {
    if (minLength <= maxLength && maxLength > 0) world.t.assume(key, textConforms(world, key, schema));
    else if (minLength === 0) world.t.assume(key, equal(world.t, key, world.texts.keyOf('')));
  });
}

function someItem(world: World, shape: Shape, list: () => Value, index: Term, name?: string): Value {
  const { t } = world;
  const schema = itemSchemaOf(shape.schema);
  if (isConstant(index)) {
    const item = unknownOf(world, schema, name && `${name}[${index.low}]`);
    shape.items.set(index.low, item);
    return item.value;
  }
  const size = list().size();
  const span = spanOf(world, size);
  const first = Array.from({ length: span }, (_, place) => t.number(place)).filter(
    ({ low: place }) => place >= index.low && place <= index.high,
  );
  const options = first.map((place): [Term, Value] => [equal(t, index, place), list().item(place)]);
  if (options.length === 0 || (span < size.high && index.high >= span))
    options.push([world.shortcut(less(t, t.number(span), size)), unknownOf(world, schema).value]);
  return chooseAmong(world, options);
}

function someMember(world: World, shape: Shape, member: string, name?: string): Value {
  const schema = memberSchemaOf(shape.schema, member);
  const absent = makeValue(world, 'absent');
  if (!schema) return absent;
  const path = name && `${name}.${JSON.stringify(member)}`;
  const inner = unknownOf(world, schema, path);
  shape.members.set(member, inner);
  if (shape.schema.required?.includes(member)) return inner.value;
  inner.there = world.t.variable('Bool', path && `${path}?`);
  return choose(world, inner.there, inner.value, absent);
}

function valueOfShape(world: World, shape: Shape, path?: string): Value {
  const { t } = world;
  const { schema, tag, json = null } = shape;
  if (!tag) return constant(world, json);
  const name = path && `${path}:${tag}`;
  const keep = (term: Term): Term => {
    shape.term = term;
    return term;
  };
  const { minItems = 0, maxItems = LONGEST_LIST } = schema;
  const value: Value = makeValue(world, tag, {
    truth: () => keep(t.variable('Bool', name)),
    int: () => keep(someInt(world, schema, name)),
    real: () => keep(someReal(world, schema, name)),
    key: () => (tag === 'string' ? keep(someText(world, schema, name)) : t.variable('Int', name)),
    size: () => keep(bounded(t, 'Int', Math.min(minItems, maxItems), maxItems, name)),
    item: (index) => someItem(world, shape, () => value, index, name),
    member: (member) => someMember(world, shape, member, name),
    names: schema.additionalProperties === false ? Object.keys(schema.properties ?? {}) : undefined,
  });
  // A part of another tag is never looked at, and must not be taken for this shape's own.
  const own = { bool: 'truth', int: 'int', double: 'real', list: 'size' } as const;
  const idle = makeValue(world, tag);
  for (const [owner, part] of Object.entries(own)) if (owner !== tag) value[part] = idle[part];
  return value;
}

function formsOf(schema: ValueSchema): Pick<Shape, 'schema' | 'json' | 'tag'>[] {
  const listed = schema.const === undefined ? schema.enum : [schema.const];
  const plain = listed?.every((json) => typeof json !== 'object' || json === null) ? listed : [];
  const valid = plain.filter((json) => allows(schema, json) !== false);
  if (valid.length > 0) return valid.map((json) => ({ schema, json }));
  const [keyword = '', ...others] = keywordsOf(schema);
  const alternatives = others.length === 0 && ['anyOf', 'oneOf'].includes(keyword) ? schema[keyword] : undefined;
  const parsed = alternatives === undefined ? [] : (valueSchemaSchema.array().safeParse(alternatives).data ?? []);
  if (parsed.length > 0) return parsed.flatMap(formsOf);
  const tags = tagsOf(schema);
  return (tags.length > 0 ? tags : ['null' as const]).map((tag) => ({ schema, tag }));
}

/** Unknowns of one name, in one world, are the same as far as their schemas are. */
export function unknownOf(world: World, schema: ValueSchema, name?: string): Unknown {
  const forms = formsOf(schema);
  const literals = world.t.oneOf(
    forms.map(({ tag, json }, place) => `${place} ${tag ?? JSON.stringify(json)}`),
    name,
  );
  const shapes = forms.flatMap((form, place): Shape[] => {
    const when = literals[place];
    return when ? [{ ...form, when, items: new Map(), members: new Map() }] : [];
  });
  const [first, ...others] = shapes.map((shape, place): [Term, Value] => [
    shape.when,
    valueOfShape(world, shape, name && shape.schema !== schema ? `${name}|${place}` : name),
  ]);
  const value = chooseAmong(world, first ? [...others, first] : []);
  return { value: { ...value, fits: [signatureOf(schema)] }, schema, shapes };
}
