import { isJsonObject, type Json } from '@interlock/shared';
import { add, equal, less, subtract, toReal, truthOf } from '../smt/arithmetic.ts';
import { FALSE, isConstant, type Term, TRUE } from '../smt/terms.ts';
import type { World } from './world.ts';

/** `absent` is an unset field or a missing member. Only an expression's intermediate results can be `nan`. */
export const TAG = { absent: 0, null: 1, bool: 2, int: 3, double: 4, nan: 5, string: 6, list: 7, object: 8 } as const;
export type Tag = keyof typeof TAG;
const TAGS = Object.keys(TAG) as Tag[];

/** Each part means something only under its own tag, and is made when it is first asked for. */
export interface Parts {
  truth(): Term;
  int(): Term;
  real(): Term;
  /** An integer that stands for a text, a list or an object: things with one key are equal. */
  key(): Term;
  size(): Term;
  item(index: Term): Value;
  member(name: string): Value;
}

/** A value that depends on the run. */
export interface Value extends Parts {
  tag: Term;
  /** Every member that it may have, where that is known. */
  names?: readonly string[];
  /** The signatures of schemas that it is known to fit, unless it is absent. */
  fits: readonly string[];
  /** Set where it is the same in every run. */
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

export function makeValue(world: World, tag: Term | Tag, parts: Partial<Omit<Value, 'tag'>> = {}): Value {
  const { t } = world;
  const absent = (): Value => makeValue(world, 'absent');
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

export function is({ t }: World, { tag }: Value, ...tags: Tag[]): Term {
  const wanted: number[] = tags.map((name) => TAG[name]);
  return t.mapValues(tag, `in ${wanted}`, (value) => truthOf(wanted.includes(value)));
}

export const boolValue = (world: World, term: Term): Value => makeValue(world, 'bool', { truth: () => term });
export const intValue = (world: World, term: Term): Value => makeValue(world, 'int', { int: () => term });
export const textValue = (world: World, key?: () => Term): Value => makeValue(world, 'string', { key });

/** An int or a double, as a term of whichever sort it needs. */
export function numberOf(world: World, value: Value): Term {
  if (!mayBe(value, 'double')) return value.int();
  if (!mayBe(value, 'int')) return value.real();
  return world.t.ite(is(world, value, 'int'), toReal(world.t, value.int()), value.real());
}

export function choose(world: World, condition: Term, yes: Value, no: Value): Value {
  if (condition === TRUE || yes === no) return yes;
  if (condition === FALSE) return no;
  const { t } = world;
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
    either([tag], get, (a, b) => choose(world, condition, a, b));
  const isThere = (value: Value): boolean => value.tag !== t.number(TAG.absent);
  return makeValue(world, t.ite(condition, yes.tag, no.tag), {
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

/** The first whose condition holds, or else the last. */
export function chooseAmong(world: World, options: readonly (readonly [Term, Value])[]): Value {
  const last = options.at(-1)?.[1] ?? makeValue(world, 'absent');
  return options.slice(0, -1).reduceRight((rest, [when, value]) => choose(world, when, value, rest), last);
}

/** The same value, where it is known to have one of these tags. */
export function only(world: World, value: Value, tags: readonly Tag[]): Value {
  const { t } = world;
  const kept = tags.filter((tag) => mayBe(value, tag)).map((tag): number => TAG[tag]);
  const [first] = kept;
  if (first === undefined || kept.length === value.tag.values?.length) return value;
  return { ...value, tag: t.mapValues(value.tag, `only ${kept}`, (tag) => t.number(kept.includes(tag) ? tag : first)) };
}

export const present = (world: World, value: Value): Value => only(world, value, TAGS.slice(1));

export function memberOf(world: World, owner: Value, name: string): Value {
  const absent = makeValue(world, 'absent');
  return mayBe(owner, 'object') ? choose(world, is(world, owner, 'object'), owner.member(name), absent) : absent;
}

export function listOf(world: World, items: readonly Value[]): Value {
  const { t } = world;
  return makeValue(world, 'list', {
    size: () => t.number(items.length),
    item: (index) =>
      (isConstant(index) ? items[index.low] : undefined) ??
      chooseAmong(
        world,
        items.map((item, place) => [equal(t, index, t.number(place)), item]),
      ),
  });
}

export function objectOf(world: World, members: ReadonlyMap<string, Value>): Value {
  return makeValue(world, 'object', {
    names: [...members.keys()],
    member: (name) => members.get(name) ?? makeValue(world, 'absent'),
  });
}

export function concatenate(world: World, a: Value, b: Value): Value {
  const { t } = world;
  return makeValue(world, 'list', {
    size: () => add(t, a.size(), b.size()),
    key: () => t.node('function', 'Int', 'joined lists', [a.key(), b.key()]),
    item(index): Value {
      const inFirst = b.size().high === 0 ? TRUE : a.size().high === 0 ? FALSE : less(t, index, a.size());
      if (inFirst === TRUE) return a.item(index);
      const later = b.item(subtract(t, index, a.size()));
      return inFirst === FALSE ? later : choose(world, inFirst, a.item(index), later);
    },
  });
}

/** A whole number is an int here; `typed` makes it a double where a schema says so. */
export function constant(world: World, json: Json): Value {
  const { t, texts } = world;
  const key = (): Term => t.variable('Int', `json ${JSON.stringify(json)}`);
  if (json === null) return makeValue(world, 'null', { json });
  if (typeof json === 'boolean') return makeValue(world, 'bool', { json, truth: () => truthOf(json) });
  if (typeof json === 'string') return makeValue(world, 'string', { json, key: () => texts.keyOf(json) });
  if (typeof json === 'number') {
    const tag = Number.isSafeInteger(json) ? 'int' : 'double';
    return makeValue(world, tag, { json, int: () => t.number(Math.trunc(json)), real: () => t.number(json, 'Real') });
  }
  const whole = isJsonObject(json)
    ? objectOf(world, new Map(Object.entries(json).map(([name, member]) => [name, constant(world, member)])))
    : listOf(
        world,
        json.map((item) => constant(world, item)),
      );
  return { ...whole, json, key };
}

/** Terms that are equal only where two values are, as the arguments of an uninterpreted function. */
export function identityOf(world: World, value: Value): Term[] {
  const { t } = world;
  const [zero, realZero] = [t.number(0), t.number(0, 'Real')];
  const under = (tags: Tag[], get: () => Term, otherwise: Term): Term =>
    mayBe(value, ...tags) ? t.ite(is(world, value, ...tags), get(), otherwise) : otherwise;
  const flag = under(['bool'], () => t.ite(value.truth(), t.number(1), zero), zero);
  const whole = under(['string', 'list', 'object'], value.key, under(['int'], value.int, flag));
  return [value.tag, whole, under(['double'], value.real, realZero)];
}
