import { type Json, type ValueSchema, valueSchemaSchema } from '@interlock/shared';
import { bounded, equal, LARGEST_INT, less, multiply, numeral } from '../smt/arithmetic.ts';
import { isConstant, type Term } from '../smt/terms.ts';
import { textConforms } from './conforms.ts';
import type { SymbolicContext } from './context.ts';
import { spanOf } from './lists.ts';
import { allows, itemSchemaOf, keywordsOf, memberSchemaOf, signatureOf, tagsOf } from './schemas.ts';
import { choose, chooseAmong, constant, makeValue, type Tag, type Value } from './value.ts';

/** No JavaScript array is longer than this. */
const LONGEST_LIST = 2 ** 32;

/** One form that an unknown can take: a value from an `enum`, or a type with the variables made for it so far. */
export interface Shape {
  when: Term;
  schema: ValueSchema;
  json?: Json;
  tag?: Tag;
  /** The variable for its boolean, number, text key or list size. */
  term?: Term;
  items: Map<number, Unknown>;
  members: Map<string, Unknown>;
}

/** A value from outside the graph, such as an input or a tool's result. It can be anything that its schema allows. */
export interface Unknown {
  value: Value;
  schema: ValueSchema;
  shapes: Shape[];
  /** For an optional member, this is true if the member is present. */
  there?: Term;
}

/** Clamps a range to ±`widest`. An empty range is ignored, since a contradictory fact would prove every rule. */
function range(low: number, high: number, widest: number): [number, number] {
  return low <= high && low <= widest && high >= -widest
    ? [Math.max(low, -widest), Math.min(high, widest)]
    : [-widest, widest];
}

function someInt({ t }: SymbolicContext, schema: ValueSchema, name?: string): Term {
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

function someReal({ t }: SymbolicContext, schema: ValueSchema, name?: string): Term {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema;
  const [low, high] = range(Math.max(minimum, exclusiveMinimum), Math.min(maximum, exclusiveMaximum), Number.MAX_VALUE);
  const real = bounded(t, 'Real', low, high, name && `${name} ${exclusiveMinimum} ${exclusiveMaximum}`);
  if (low < high && low === exclusiveMinimum) t.assume(real, less(t, numeral(t, low), real));
  if (low < high && high === exclusiveMaximum) t.assume(real, less(t, real, numeral(t, high)));
  return real;
}

function someText(ctx: SymbolicContext, schema: ValueSchema, name?: string): Term {
  const { minLength = 0, maxLength = Infinity } = schema;
  return ctx.t.variable('Int', name && `${name} ${signatureOf(schema)}`, (key) => {
    if (minLength <= maxLength && maxLength > 0) ctx.t.assume(key, textConforms(ctx, key, schema));
    else if (minLength === 0) ctx.t.assume(key, equal(ctx.t, key, ctx.texts.keyOf('')));
  });
}

function someItem(ctx: SymbolicContext, shape: Shape, list: () => Value, index: Term, name?: string): Value {
  const { t } = ctx;
  const schema = itemSchemaOf(shape.schema);
  if (isConstant(index)) {
    const item = unknownOf(ctx, schema, name && `${name}[${index.low}]`);
    shape.items.set(index.low, item);
    return item.value;
  }
  const size = list().size();
  const span = spanOf(ctx, size);
  const first = Array.from({ length: span }, (_, place) => t.number(place)).filter(
    ({ low: place }) => place >= index.low && place <= index.high,
  );
  const options = first.map((place): [Term, Value] => [equal(t, index, place), list().item(place)]);
  if (options.length === 0 || (span < size.high && index.high >= span))
    options.push([ctx.approximate(less(t, t.number(span), size)), unknownOf(ctx, schema).value]);
  return chooseAmong(ctx, options);
}

function someMember(ctx: SymbolicContext, shape: Shape, member: string, name?: string): Value {
  const schema = memberSchemaOf(shape.schema, member);
  const absent = makeValue(ctx, 'absent');
  if (!schema) return absent;
  const path = name && `${name}.${JSON.stringify(member)}`;
  const inner = unknownOf(ctx, schema, path);
  shape.members.set(member, inner);
  if (shape.schema.required?.includes(member)) return inner.value;
  inner.there = ctx.t.variable('Bool', path && `${path}?`);
  return choose(ctx, inner.there, inner.value, absent);
}

function valueOfShape(ctx: SymbolicContext, shape: Shape, path?: string): Value {
  const { t } = ctx;
  const { schema, tag, json = null } = shape;
  if (!tag) return constant(ctx, json);
  const name = path && `${path}:${tag}`;
  const keep = (term: Term): Term => {
    shape.term = term;
    return term;
  };
  const { minItems = 0, maxItems = LONGEST_LIST } = schema;
  const value: Value = makeValue(ctx, tag, {
    truth: () => keep(t.variable('Bool', name)),
    int: () => keep(someInt(ctx, schema, name)),
    real: () => keep(someReal(ctx, schema, name)),
    key: () => (tag === 'string' ? keep(someText(ctx, schema, name)) : t.variable('Int', name)),
    size: () => keep(bounded(t, 'Int', Math.min(minItems, maxItems), maxItems, name)),
    item: (index) => someItem(ctx, shape, () => value, index, name),
    member: (member) => someMember(ctx, shape, member, name),
    names: schema.additionalProperties === false ? Object.keys(schema.properties ?? {}) : undefined,
  });
  // The parts of other types are stubbed out, so that reading one cannot overwrite `shape.term`.
  const own = { bool: 'truth', int: 'int', double: 'real', list: 'size' } as const;
  const idle = makeValue(ctx, tag);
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

/** Makes an unknown. Unknowns with the same name in one context share variables as far as their schemas agree. */
export function unknownOf(ctx: SymbolicContext, schema: ValueSchema, name?: string): Unknown {
  const forms = formsOf(schema);
  const literals = ctx.t.oneOf(
    forms.map(({ tag, json }, place) => `${place} ${tag ?? JSON.stringify(json)}`),
    name,
  );
  const shapes = forms.flatMap((form, place): Shape[] => {
    const when = literals[place];
    return when ? [{ ...form, when, items: new Map(), members: new Map() }] : [];
  });
  const [first, ...others] = shapes.map((shape, place): [Term, Value] => [
    shape.when,
    valueOfShape(ctx, shape, name && shape.schema !== schema ? `${name}|${place}` : name),
  ]);
  const value = chooseAmong(ctx, first ? [...others, first] : []);
  return { value: { ...value, fits: [signatureOf(schema)] }, schema, shapes };
}
