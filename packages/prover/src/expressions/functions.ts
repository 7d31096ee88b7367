import { isLocale, schemaFault } from '@interlock/engine';
import { currencyNamed, toMinor } from '@interlock/shared';
import { add, isNegative, multiply, negate, toInt, toReal, within } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { textTestsOf } from '../values/schemas.ts';
import type { TextTest } from '../values/texts.ts';
import { boolValue, intValue, is, makeValue, textValue, type Value } from '../values/value.ts';
import { ANY_TYPE, checkedInt, NUMBERS, type Overload, overloaded, type Result } from './operators.ts';

/** Encodes a call of a CEL function. `otherwise` gives an unconstrained result for the cases that are not modelled. */
type Translate = (ctx: SymbolicContext, args: Value[], otherwise: () => Result) => Result;

/** Defines a function of one argument, which falls back to `otherwise` for the types that `overloads` leaves out. */
const ofOne =
  (overloads: (ctx: SymbolicContext, value: Value, otherwise: () => Result) => Overload[]): Translate =>
  (ctx, [value, ...more], otherwise) =>
    value && more.length === 0
      ? overloaded(ctx, [value], [...overloads(ctx, value, otherwise), [[ANY_TYPE], otherwise]])
      : otherwise();

function sizeOfObject(ctx: SymbolicContext, value: Value, names: readonly string[]): Value {
  const { t } = ctx;
  const counts = names.map((name) => t.ite(is(ctx, value.member(name), 'absent'), t.number(0), t.number(1)));
  const size = counts.reduce((sum, count) => add(t, sum, count), t.number(0));
  return intValue(ctx, size);
}

function truncated({ t }: SymbolicContext, real: Term): Term {
  if (real.values?.every((value) => Math.abs(value) < 2 ** 53))
    return t.mapValues(real, 'truncated', (value) => t.number(Math.trunc(value) + 0));
  return t.ite(isNegative(t, real), negate(t, toInt(t, negate(t, real))), toInt(t, real));
}

const textTest =
  (testFor: (part: string) => TextTest | undefined): Translate =>
  (ctx, [text, part, ...more], otherwise) => {
    const test = typeof part?.json === 'string' && more.length === 0 ? testFor(part.json) : undefined;
    if (!text || !test) return otherwise();
    return overloaded(ctx, [text], [[[['string']], () => boolValue(ctx, ctx.texts.passes(text.key(), test))]]);
  };

/** Returns an unconstrained text, for a function that cannot fail. */
const someText = (ctx: SymbolicContext, otherwise: () => Result): Value =>
  textValue(ctx, () => otherwise().value.key());

/** Writing an amount cannot fail if its currency is known. */
const moneyText = (
  ctx: SymbolicContext,
  minor: Value | undefined,
  code: Value | undefined,
  otherwise: () => Result,
): Result =>
  minor && typeof code?.json === 'string' && currencyNamed(code.json)
    ? overloaded(ctx, [minor], [[[['int']], () => ({ value: someText(ctx, otherwise), fails: FALSE })]])
    : otherwise();

/** Up to this many minor units, a double is less than half a unit away from the digits that the engine reads. */
const MOST_UNITS_ROUNDED = 2 ** 50;

/** Encodes `toMinor`. Whether a double that is no constant has too many decimals is left open. */
const minorUnits: Translate = (ctx, [amount, code], otherwise) => {
  const { t } = ctx;
  const currency = typeof code?.json === 'string' ? currencyNamed(code.json) : undefined;
  if (!amount || !currency) return otherwise();
  if (typeof amount.json === 'number') {
    const { number } = toMinor(String(amount.json), currency);
    return { value: intValue(ctx, t.number(number ?? 0)), fails: number === undefined ? TRUE : FALSE };
  }
  const scale = 10 ** currency.decimals;
  const ofText = (): Result => {
    const { isValid, minor } = ctx.texts.readAmount(currency, amount.key());
    return { value: intValue(ctx, minor), fails: t.not(isValid) };
  };
  const ofDouble = (): Result => {
    const { value, fails } = otherwise();
    const units = multiply(t, t.number(scale, 'Real'), amount.real());
    const nearest = toInt(t, add(t, units, t.number(0.5, 'Real')));
    const isNear = within(t, units, -MOST_UNITS_ROUNDED, MOST_UNITS_ROUNDED);
    return { value: intValue(ctx, t.ite(isNear, nearest, value.int())), fails };
  };
  return overloaded(
    ctx,
    [amount],
    [
      [[['string']], ofText],
      [[['int']], () => checkedInt(ctx, multiply(t, t.number(scale), amount.int()))],
      [[['double']], ofDouble],
      [[ANY_TYPE], otherwise],
    ],
  );
};

/** The CEL functions that are modelled. Each gives a bool, an int, a double or a text. Any other function is opaque. */
export const FUNCTIONS = new Map<string, Translate>(
  Object.entries({
    size: ofOne((ctx, value, otherwise) => [
      [[['string']], () => intValue(ctx, ctx.texts.length(value.key()))],
      [[['list']], () => intValue(ctx, value.size())],
      [[['object']], () => (value.names ? sizeOfObject(ctx, value, value.names) : otherwise())],
      [[['null', 'bool', ...NUMBERS]], () => ({ value, fails: TRUE })],
    ]),
    int: ofOne((ctx, value) => [
      [[['int']], () => intValue(ctx, value.int())],
      [[['double']], () => checkedInt(ctx, truncated(ctx, value.real()))],
    ]),
    double: ofOne((ctx, value) => [
      [[['int']], () => makeValue(ctx, 'double', { real: () => toReal(ctx.t, value.int()) })],
      [[['double', 'nan']], () => value],
    ]),
    string: ofOne((ctx, value, otherwise) => [
      [[['string']], () => value],
      [[['bool', 'int']], () => someText(ctx, otherwise)],
    ]),
    formatNumber: (ctx, [number, locale], otherwise): Result =>
      number && typeof locale?.json === 'string' && isLocale(locale.json)
        ? overloaded(ctx, [number], [[[NUMBERS], () => ({ value: someText(ctx, otherwise), fails: FALSE })]])
        : otherwise(),
    formatMoney: (ctx, [minor, code, locale], otherwise): Result =>
      typeof locale?.json === 'string' && isLocale(locale.json) ? moneyText(ctx, minor, code, otherwise) : otherwise(),
    fromMinor: (ctx, [minor, code], otherwise): Result => moneyText(ctx, minor, code, otherwise),
    toMinor: minorUnits,
    startsWith: textTest((starts) => ({ name: `starts ${starts}`, starts, holds: (text) => text.startsWith(starts) })),
    endsWith: textTest((ends) => ({ name: `ends ${ends}`, ends, holds: (text) => text.endsWith(ends) })),
    contains: textTest((contains) => ({ name: `has ${contains}`, contains, holds: (text) => text.includes(contains) })),
    matches: textTest((pattern) => (schemaFault({ pattern }) ? undefined : textTestsOf({ pattern })[0])),
  } satisfies Record<string, Translate>),
);
