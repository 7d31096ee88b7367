import { compareTexts } from '@interlock/engine';
import { add, atMost, divide, equal, isNegative, isSafe, less, multiply, negate, subtract } from '../smt/arithmetic.ts';
import { FALSE, isConstant, type Term, TRUE } from '../smt/terms.ts';
import { includes } from '../values/lists.ts';
import {
  boolValue,
  chooseAmong,
  concatenate,
  intValue,
  is,
  makeValue,
  numberOf,
  present,
  type Tag,
  textValue,
  type Value,
} from '../values/value.ts';
import type { World } from '../values/world.ts';
import { doubleArithmetic, type Operator } from './doubles.ts';

/** What an expression gives. `value` means nothing where it `fails`. */
export interface Result {
  value: Value;
  fails: Term;
}

export const NUMBERS: Tag[] = ['int', 'double', 'nan'];

/** The tags that each operand needs, and what comes of them. */
export type Overload = [tags: Tag[][], apply: () => Value | Result];

/** The first overload that the operands' tags fit. With none, the expression fails. */
export function overloaded(world: World, operands: Value[], overloads: Overload[]): Result {
  const { t } = world;
  const options: [Term, Value][] = [];
  const failures: Term[] = [];
  let rest = TRUE;
  for (const [tags, apply] of overloads) {
    const fits = t.all(operands.map((operand, place) => is(world, operand, ...(tags[place] ?? []))));
    const when = t.and(rest, fits);
    if (when === FALSE) continue;
    const outcome = apply();
    options.push([when, 'fails' in outcome ? outcome.value : outcome]);
    if ('fails' in outcome) failures.push(t.and(when, outcome.fails));
    rest = t.and(rest, t.not(fits));
  }
  return { value: chooseAmong(world, options), fails: t.or(rest, ...failures) };
}

function checkedInt(world: World, term: Term): Result {
  return { value: intValue(world, term), fails: world.t.not(isSafe(world.t, term)) };
}

function intArithmetic(world: World, operator: Operator | '%', a: Term, b: Term): Result {
  const { t } = world;
  if (operator !== '/' && operator !== '%')
    return checkedInt(world, { '+': add, '-': subtract, '*': multiply }[operator](t, a, b));
  return { value: intValue(world, divide(t, operator === '/' ? 'div' : 'mod', a, b)), fails: equal(t, b, t.number(0)) };
}

function joinedTexts({ t, texts }: World, a: Term, b: Term): Term {
  const textOf = (key: number): string => texts.literal(key) ?? '';
  if (a.values && b.values)
    return t.mapValues(a, `joined ${b.id}`, (x) =>
      t.mapValues(b, `${x} joined`, (y) => texts.keyOf(textOf(x) + textOf(y))),
    );
  return t.node('function', 'Int', 'joined texts', [a, b], (key) => {
    const [first, second, both] = [texts.length(a), texts.length(b), texts.length(key)];
    const sum = add(t, first, second);
    // Two halves of a surrogate pair make one character.
    const lowest = subtract(t, sum, t.number(1));
    t.assume(key, t.and(atMost(t, both, sum), ...[first, second, lowest].map((least) => atMost(t, least, both))));
    key.wish = equal(t, both, sum);
    key.opaque = '+ on texts';
  });
}

export function arithmetic(world: World, operator: Operator | '%', a: Value, b: Value): Result {
  const overloads: Overload[] = [[[['int'], ['int']], () => intArithmetic(world, operator, a.int(), b.int())]];
  if (operator !== '%') overloads.push([[NUMBERS, NUMBERS], () => doubleArithmetic(world, operator, a, b)]);
  if (operator === '+') {
    overloads.push(
      [[['string'], ['string']], () => textValue(world, () => joinedTexts(world, a.key(), b.key()))],
      [[['list'], ['list']], () => concatenate(world, a, b)],
    );
  }
  return overloaded(world, [a, b], overloads);
}

export function negated(world: World, value: Value): Result {
  const { t } = world;
  const real = (): Term =>
    value.real().values
      ? t.mapValues(value.real(), 'negated', (number) => t.number(0 - number, 'Real'))
      : negate(t, value.real());
  return overloaded(
    world,
    [value],
    [[[NUMBERS], () => makeValue(world, value.tag, { int: () => negate(t, value.int()), real })]],
  );
}

function textIsLess({ t, texts }: World, a: Term, b: Term): Term {
  const textOf = (key: number): string => texts.literal(key) ?? '';
  if (a.values && b.values)
    return t.mapValues(a, `before ${b.id}`, (x) =>
      t.mapValues(b, `${x} before`, (y) => (compareTexts(textOf(x), textOf(y)) < 0 ? TRUE : FALSE)),
    );
  return t.node('function', 'Bool', 'before', [a, b], (term) => {
    term.opaque = '< on texts';
  });
}

/** `a < b`, or `a <= b`. */
export function ordering(world: World, a: Value, b: Value, orEqual: boolean): Result {
  const { t } = world;
  const byLess = (isLess: (x: Value, y: Value) => Term) => (): Value =>
    boolValue(world, orEqual ? t.not(isLess(b, a)) : isLess(a, b));
  const reals: Tag[] = ['int', 'double'];
  return overloaded(
    world,
    [a, b],
    [
      [[reals, reals], byLess((x, y) => less(t, numberOf(world, x), numberOf(world, y)))],
      [[NUMBERS, NUMBERS], () => boolValue(world, FALSE)],
      [[['bool'], ['bool']], byLess((x, y) => t.and(t.not(x.truth()), y.truth()))],
      [[['string'], ['string']], byLess((x, y) => textIsLess(world, x.key(), y.key()))],
    ],
  );
}

/** The member that a text names, where the text is one of a few. */
function memberNamed(world: World, owner: Value, name: Value): Value | undefined {
  const { t, texts } = world;
  const key = name.key();
  const names = key.values?.map((value) => texts.literal(value) ?? '') ?? owner.names;
  if (!names) return undefined;
  const options = names.map((member): [Term, Value] => [equal(t, key, texts.keyOf(member)), owner.member(member)]);
  return chooseAmong(world, key.values ? options : [...options, [TRUE, makeValue(world, 'absent')]]);
}

export function existing(world: World, value: Value): Result {
  return { value: present(world, value), fails: is(world, value, 'absent') };
}

/** `otherwise` stands in for what the solver cannot follow. */
export function indexed(world: World, owner: Value, index: Value, otherwise: () => Result): Result {
  const { t } = world;
  const item = (): Result => {
    const place = index.int();
    const fails = t.or(isNegative(t, place), atMost(t, owner.size(), place));
    return {
      value: fails === TRUE && isConstant(place) ? makeValue(world, 'null') : present(world, owner.item(place)),
      fails,
    };
  };
  const member = (): Result => {
    const found = memberNamed(world, owner, index);
    return found ? existing(world, found) : otherwise();
  };
  const anything: Tag[] = ['null', 'bool', ...NUMBERS, 'string', 'list', 'object'];
  return overloaded(
    world,
    [owner, index],
    [
      [[['list'], ['int']], item],
      [[['object'], ['string']], member],
      [[anything, anything], otherwise],
    ],
  );
}

export function membership(
  world: World,
  wanted: Value,
  among: Value,
  isDynamic: boolean,
  otherwise: () => Result,
): Result {
  const { t } = world;
  const inList = (): Value => boolValue(world, includes(world, among, wanted));
  const inObject = (): Value | Result => {
    const found = memberNamed(world, among, wanted);
    return found ? boolValue(world, t.not(is(world, found, 'absent'))) : otherwise();
  };
  const scalars: Tag[] = ['null', 'bool', ...NUMBERS, 'string'];
  return overloaded(
    world,
    [wanted, among],
    [
      [[isDynamic ? scalars : [...scalars, 'list', 'object'], ['list']], inList],
      [[['string'], ['object']], inObject],
      [
        [
          [...scalars, 'list', 'object'],
          ['list', 'object'],
        ],
        otherwise,
      ],
    ],
  );
}
