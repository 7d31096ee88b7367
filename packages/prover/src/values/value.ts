import { isJsonObject, type Json } from '@interlock/shared';
import { add, equal, less, subtract, toReal, truthOf } from '../smt/arithmetic.ts';
import { FALSE, isConstant, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from './context.ts';

/** The types of a value. `absent` is an unset field or a missing member. `nan` occurs only inside an expression. */
export const TAG = { absent: 0, null: 1, bool: 2, int: 3, double: 4, nan: 5, string: 6, list: 7, object: 8 } as const;
export type Tag = keyof typeof TAG;
const TAGS = Object.keys(TAG) as Tag[];

/** The contents of a value. Each part is meaningful only for its own tag, and is built on first use. */
export interface Parts {
  truth(): Term;
  int(): Term;
  real(): Term;
  /** An integer that identifies a text, a list or an object. Values with the same key are equal. */
  key(): Term;
  size(): Term;
  item(index: Term): Value;
  member(name: string): Value;
}

/** A symbolic JSON value. Its type (`tag`) and contents are terms, so they can differ from run to run. */
export interface Value extends Parts {
  tag: Term;
  /** The names of all the members that the value can have, if they are known. */
  names?: readonly string[];
  /** The signatures of the schemas that the value is known to fit whenever it is present. */
  fits: readonly string[];
  /** The concrete value, if it is the same in every run. */
  json?: Json;
}

function remembered<Key, Result>(make: (key: Key) => Result): (key?: Key) => Result {
  let made: Map<Key | undefined, Result> | undefined;
  return (key) => {
    made ??= new Map();
    if (!made.has(key)) made.set(key, make(key as Key));
    return made.get(key) as Result;
  };
}

export function makeValue(ctx: SymbolicContext, tag: Term | Tag, parts: Partial<Omit<Value, 'tag'>> = {}): Value {
  const { t } = ctx;
  const absent = (): Value => makeValue(ctx, 'absent');
  return {
    tag: typeof tag === 'string' ? t.number(TAG[tag]) : tag,
    truth: remembered(parts.truth ?? ((): Term => FALSE)),
    int: remembered(parts.int ?? ((): Term => t.number(0))),
    real: remembered(parts.real ?? ((): Term => t.number(0, 'Real'))),
    key: remembered(parts.key ?? ((): Term => t.variable('Int'))),
    size: remembered(parts.size ?? ((): Term => t.number(0))),
    item: remembered(parts.item ?? absent),
    member: remembered(parts.member ?? absent),
    names: parts.names,
    fits: parts.fits ?? [],
    json: parts.json,
  };
}

export const mayBe = ({ tag }: Value, ...tags: Tag[]): boolean => tags.some((name) => tag.values?.includes(TAG[name]));

export function is({ t }: SymbolicContext, { tag }: Value, ...tags: Tag[]): Term {
  const wanted: number[] = tags.map((name) => TAG[name]);
  return t.mapValues(tag, `in ${wanted}`, (value) => truthOf(wanted.includes(value)));
}

export const boolValue = (ctx: SymbolicContext, term: Term): Value => makeValue(ctx, 'bool', { truth: () => term });
export const intValue = (ctx: SymbolicContext, term: Term): Value => makeValue(ctx, 'int', { int: () => term });
export const textValue = (ctx: SymbolicContext, key?: () => Term): Value => makeValue(ctx, 'string', { key });

/** Returns the number in a value, as an `Int` term if it is always an int and otherwise as a `Real` term. */
export function numberOf(ctx: SymbolicContext, value: Value): Term {
  if (!mayBe(value, 'double')) return value.int();
  if (!mayBe(value, 'int')) return value.real();
  return ctx.t.ite(is(ctx, value, 'int'), toReal(ctx.t, value.int()), value.real());
}

export function choose(ctx: SymbolicContext, condition: Term, yes: Value, no: Value): Value {
  if (condition === TRUE || yes === no) return yes;
  if (condition === FALSE) return no;
  const { t } = ctx;
  const either = <Part>(tags: Tag[], get: (value: Value) => Part, both: (a: Part, b: Part) => Part): Part =>
    mayBe(yes, ...tags) && mayBe(no, ...tags) ? both(get(yes), get(no)) : get(mayBe(yes, ...tags) ? yes : no);
  const term =
    (part: 'truth' | 'int' | 'real' | 'key' | 'size', ...tags: Tag[]): (() => Term) =>
    () =>
      either(
        tags,
        (value) => value[part](),
        (a, b) => t.ite(condition, a, b),
      );
  const inner = (tag: Tag, get: (value: Value) => Value): Value =>
    either([tag], get, (a, b) => choose(ctx, condition, a, b));
  const isThere = (value: Value): boolean => value.tag !== t.number(TAG.absent);
  return makeValue(ctx, t.ite(condition, yes.tag, no.tag), {
    truth: term('truth', 'bool'),
    int: term('int', 'int'),
    real: term('real', 'double'),
    key: term('key', 'string', 'list', 'object'),
    size: term('size', 'list'),
    item: (index) => inner('list', (value) => value.item(index)),
    member: (name) => inner('object', (value) => value.member(name)),
    names: either(
      ['object'],
      ({ names }) => names,
      (a, b) => a && b && [...new Set([...a, ...b])],
    ),
    fits: isThere(yes) ? yes.fits.filter((signature) => !isThere(no) || no.fits.includes(signature)) : no.fits,
  });
}

/** Returns the first value whose condition holds, or else the last value. */
export function chooseAmong(ctx: SymbolicContext, options: readonly (readonly [Term, Value])[]): Value {
  const last = options.at(-1)?.[1] ?? makeValue(ctx, 'absent');
  return options.slice(0, -1).reduceRight((rest, [when, value]) => choose(ctx, when, value, rest), last);
}

/** Narrows a value to `tags`. Use the result only in runs where the value is known to have one of them. */
export function only(ctx: SymbolicContext, value: Value, tags: readonly Tag[]): Value {
  const { t } = ctx;
  const kept = tags.filter((tag) => mayBe(value, tag)).map((tag): number => TAG[tag]);
  const [first] = kept;
  if (first === undefined || kept.length === value.tag.values?.length) return value;
  return { ...value, tag: t.mapValues(value.tag, `only ${kept}`, (tag) => t.number(kept.includes(tag) ? tag : first)) };
}

export const present = (ctx: SymbolicContext, value: Value): Value => only(ctx, value, TAGS.slice(1));

export function memberOf(ctx: SymbolicContext, owner: Value, name: string): Value {
  const absent = makeValue(ctx, 'absent');
  return mayBe(owner, 'object') ? choose(ctx, is(ctx, owner, 'object'), owner.member(name), absent) : absent;
}

export const memberAt = (ctx: SymbolicContext, owner: Value, path: readonly string[]): Value =>
  path.reduce((outer, name) => memberOf(ctx, outer, name), owner);

export function listOf(ctx: SymbolicContext, items: readonly Value[]): Value {
  const { t } = ctx;
  return makeValue(ctx, 'list', {
    size: () => t.number(items.length),
    item: (index) =>
      (isConstant(index) ? items[index.low] : undefined) ??
      chooseAmong(
        ctx,
        items.map((item, place) => [equal(t, index, t.number(place)), item]),
      ),
  });
}

export function objectOf(ctx: SymbolicContext, members: ReadonlyMap<string, Value>): Value {
  return makeValue(ctx, 'object', {
    names: [...members.keys()],
    member: (name) => members.get(name) ?? makeValue(ctx, 'absent'),
  });
}

export function concatenate(ctx: SymbolicContext, a: Value, b: Value): Value {
  const { t } = ctx;
  return makeValue(ctx, 'list', {
    size: () => add(t, a.size(), b.size()),
    key: () => t.node('function', 'Int', 'joined lists', [a.key(), b.key()]),
    item(index): Value {
      const inFirst = b.size().high === 0 ? TRUE : a.size().high === 0 ? FALSE : less(t, index, a.size());
      if (inFirst === TRUE) return a.item(index);
      const later = b.item(subtract(t, index, a.size()));
      return inFirst === FALSE ? later : choose(ctx, inFirst, a.item(index), later);
    },
  });
}

/** Makes the symbolic form of a JSON value. Whole numbers become ints, until `typed` applies a schema. */
export function constant(ctx: SymbolicContext, json: Json): Value {
  const { t, texts } = ctx;
  const key = (): Term => t.variable('Int', `json ${JSON.stringify(json)}`);
  if (json === null) return makeValue(ctx, 'null', { json });
  if (typeof json === 'boolean') return makeValue(ctx, 'bool', { json, truth: () => truthOf(json) });
  if (typeof json === 'string') return makeValue(ctx, 'string', { json, key: () => texts.keyOf(json) });
  if (typeof json === 'number') {
    const tag = Number.isSafeInteger(json) ? 'int' : 'double';
    return makeValue(ctx, tag, { json, int: () => t.number(Math.trunc(json)), real: () => t.number(json, 'Real') });
  }
  const part = (inner: Json): Value => constant(ctx, inner);
  const whole = isJsonObject(json)
    ? objectOf(ctx, new Map(Object.entries(json).map(([name, member]) => [name, part(member)])))
    : listOf(ctx, json.map(part));
  return { ...whole, json, key };
}

/** Returns terms that are equal only for equal values, for use as the arguments of an uninterpreted function. */
export function identityOf(ctx: SymbolicContext, value: Value): Term[] {
  const { t } = ctx;
  const [zero, realZero] = [t.number(0), t.number(0, 'Real')];
  const under = (tags: Tag[], get: () => Term, otherwise: Term): Term =>
    mayBe(value, ...tags) ? t.ite(is(ctx, value, ...tags), get(), otherwise) : otherwise;
  const flag = under(['bool'], () => t.ite(value.truth(), t.number(1), zero), zero);
  const whole = under(['string', 'list', 'object'], value.key, under(['int'], value.int, flag));
  return [value.tag, whole, under(['double'], value.real, realZero)];
}
