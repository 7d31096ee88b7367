import { compareTexts } from '@interlock/engine';
import { add, atMost, divide, equal, isNegative, isSafe, less, multiply, negate, subtract } from '../smt/arithmetic.ts';
import { FALSE, isConstant, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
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
import { doubleArithmetic, type Operator } from './doubles.ts';

/** The symbolic result of an expression. `value` is meaningless in the runs where `fails` is true. */
export interface Result {
  value: Value;
  fails: Term;
}

export const NUMBERS: Tag[] = ['int', 'double', 'nan'];
const SCALARS: Tag[] = ['null', 'bool', ...NUMBERS, 'string'];
export const ANY_TYPE: Tag[] = [...SCALARS, 'list', 'object'];

/** The tags that each operand must have, and a function that builds the result for them. */
export type Overload = [tags: Tag[][], apply: () => Value | Result];

/** Applies the first overload that matches the operands' tags. If none matches, the expression fails. */
export function overloaded(ctx: SymbolicContext, operands: Value[], overloads: Overload[]): Result {
  const { t } = ctx;
  const options: [Term, Value][] = [];
  const failures: Term[] = [];
  let rest = TRUE;
  for (const [tags, apply] of overloads) {
    const fits = t.all(operands.map((operand, place) => is(ctx, operand, ...(tags[place] ?? []))));
    const when = t.and(rest, fits);
    if (when === FALSE) continue;
    const outcome = apply();
    options.push([when, 'fails' in outcome ? outcome.value : outcome]);
    if ('fails' in outcome) failures.push(t.and(when, outcome.fails));
    rest = t.and(rest, t.not(fits));
  }
  return { value: chooseAmong(ctx, options), fails: t.or(rest, ...failures) };
}

export function checkedInt(ctx: SymbolicContext, term: Term): Result {
  return { value: intValue(ctx, term), fails: ctx.t.not(isSafe(ctx.t, term)) };
}

function intArithmetic(ctx: SymbolicContext, operator: Operator | '%', a: Term, b: Term): Result {
  const { t } = ctx;
  if (operator !== '/' && operator !== '%')
    return checkedInt(ctx, { '+': add, '-': subtract, '*': multiply }[operator](t, a, b));
  return { value: intValue(ctx, divide(t, operator === '/' ? 'div' : 'mod', a, b)), fails: equal(t, b, t.number(0)) };
}

function joinedTexts({ t, texts }: SymbolicContext, a: Term, b: Term): Term {
  const textOf = (key: number): string => texts.literal(key) ?? '';
  if (a.values && b.values) return t.mapPairs(a, b, 'joined', (x, y) => texts.keyOf(textOf(x) + textOf(y)));
  return t.node('function', 'Int', 'joined texts', [a, b], (key) => {
    const [first, second, both] = [texts.length(a), texts.length(b), texts.length(key)];
    const sum = add(t, first, second);
    // The joined text can be one shorter than the sum, since two halves of a surrogate pair make one character.
    const lowest = subtract(t, sum, t.number(1));
    t.assume(key, t.and(atMost(t, both, sum), ...[first, second, lowest].map((least) => atMost(t, least, both))));
    key.softConstraint = equal(t, both, sum);
    key.opaque = '+ on texts';
  });
}

export function arithmetic(ctx: SymbolicContext, operator: Operator | '%', a: Value, b: Value): Result {
  const overloads: Overload[] = [[[['int'], ['int']], () => intArithmetic(ctx, operator, a.int(), b.int())]];
  if (operator !== '%') overloads.push([[NUMBERS, NUMBERS], () => doubleArithmetic(ctx, operator, a, b)]);
  if (operator === '+') {
    overloads.push(
      [[['string'], ['string']], () => textValue(ctx, () => joinedTexts(ctx, a.key(), b.key()))],
      [[['list'], ['list']], () => concatenate(ctx, a, b)],
    );
  }
  return overloaded(ctx, [a, b], overloads);
}

export function negated(ctx: SymbolicContext, value: Value): Result {
  const { t } = ctx;
  const real = (): Term =>
    value.real().values
      ? t.mapValues(value.real(), 'negated', (number) => t.number(0 - number, 'Real'))
      : negate(t, value.real());
  return overloaded(
    ctx,
    [value],
    [[[NUMBERS], () => makeValue(ctx, value.tag, { int: () => negate(t, value.int()), real })]],
  );
}

function textIsLess({ t, texts }: SymbolicContext, a: Term, b: Term): Term {
  const textOf = (key: number): string => texts.literal(key) ?? '';
  if (a.values && b.values)
    return t.mapPairs(a, b, 'before', (x, y) => (compareTexts(textOf(x), textOf(y)) < 0 ? TRUE : FALSE));
  return t.node('function', 'Bool', 'before', [a, b], (term) => {
    term.opaque = '< on texts';
  });
}

/** Encodes `a < b`, or `a <= b` with `orEqual`. */
export function ordering(ctx: SymbolicContext, a: Value, b: Value, orEqual: boolean): Result {
  const { t } = ctx;
  const byLess = (isLess: (x: Value, y: Value) => Term) => (): Value =>
    boolValue(ctx, orEqual ? t.not(isLess(b, a)) : isLess(a, b));
  const reals: Tag[] = ['int', 'double'];
  return overloaded(
    ctx,
    [a, b],
    [
      [[reals, reals], byLess((x, y) => less(t, numberOf(ctx, x), numberOf(ctx, y)))],
      [[NUMBERS, NUMBERS], () => boolValue(ctx, FALSE)],
      [[['bool'], ['bool']], byLess((x, y) => t.and(t.not(x.truth()), y.truth()))],
      [[['string'], ['string']], byLess((x, y) => textIsLess(ctx, x.key(), y.key()))],
    ],
  );
}

/** Looks up a member by a computed name. Returns undefined unless the possible names or members can be listed. */
function memberNamed(ctx: SymbolicContext, owner: Value, name: Value): Value | undefined {
  const { t, texts } = ctx;
  const key = name.key();
  const names = key.values?.map((value) => texts.literal(value) ?? '') ?? owner.names;
  if (!names) return undefined;
  const options = names.map((member): [Term, Value] => [equal(t, key, texts.keyOf(member)), owner.member(member)]);
  return chooseAmong(ctx, key.values ? options : [...options, [TRUE, makeValue(ctx, 'absent')]]);
}

export function existing(ctx: SymbolicContext, value: Value): Result {
  return { value: present(ctx, value), fails: is(ctx, value, 'absent') };
}

/** Encodes `owner[index]`. `otherwise` gives an unconstrained result for the cases that are not modelled. */
export function indexed(ctx: SymbolicContext, owner: Value, index: Value, otherwise: () => Result): Result {
  const { t } = ctx;
  const item = (): Result => {
    const place = index.int();
    const fails = t.or(isNegative(t, place), atMost(t, owner.size(), place));
    return {
      value: fails === TRUE && isConstant(place) ? makeValue(ctx, 'null') : present(ctx, owner.item(place)),
      fails,
    };
  };
  const member = (): Result => {
    const found = memberNamed(ctx, owner, index);
    return found ? existing(ctx, found) : otherwise();
  };
  return overloaded(
    ctx,
    [owner, index],
    [
      [[['list'], ['int']], item],
      [[['object'], ['string']], member],
      [[ANY_TYPE, ANY_TYPE], otherwise],
    ],
  );
}

export function membership(
  ctx: SymbolicContext,
  wanted: Value,
  among: Value,
  isDynamic: boolean,
  otherwise: () => Result,
): Result {
  const { t } = ctx;
  const inList = (): Value => boolValue(ctx, includes(ctx, among, wanted));
  const inObject = (): Value | Result => {
    const found = memberNamed(ctx, among, wanted);
    return found ? boolValue(ctx, t.not(is(ctx, found, 'absent'))) : otherwise();
  };
  return overloaded(
    ctx,
    [wanted, among],
    [
      [[isDynamic ? SCALARS : ANY_TYPE, ['list']], inList],
      [[['string'], ['object']], inObject],
      [[ANY_TYPE, ['list', 'object']], otherwise],
    ],
  );
}
