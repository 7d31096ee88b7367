import { schemaFault } from '@interlock/engine';
import { add, isNegative, isSafe, negate, toInt, toReal } from '../smt/arithmetic.ts';
import { FALSE, type Term, TRUE } from '../smt/terms.ts';
import { textTestsOf } from '../values/schemas.ts';
import type { TextTest } from '../values/texts.ts';
import { boolValue, intValue, is, makeValue, textValue, type Value } from '../values/value.ts';
import type { World } from '../values/world.ts';
import { NUMBERS, type Overload, overloaded, type Result } from './operators.ts';

/** `otherwise` stands in for the cases that the solver cannot follow. */
type Translate = (world: World, args: Value[], otherwise: () => Result) => Result;

/** A function of one value, which is `otherwise` under any tag that `overloads` leaves out. */
const ofOne =
  (overloads: (world: World, value: Value, otherwise: () => Result) => Overload[]): Translate =>
  (world, [value, ...more], otherwise) =>
    value && more.length === 0
      ? overloaded(
          world,
          [value],
          [
            ...overloads(world, value, otherwise),
            [[['null', 'bool', ...NUMBERS, 'string', 'list', 'object']], otherwise],
          ],
        )
      : otherwise();

function sizeOfObject(world: World, value: Value, names: readonly string[]): Value {
  const { t } = world;
  const counts = names.map((name) => t.ite(is(world, value.member(name), 'absent'), t.number(0), t.number(1)));
  return intValue(
    world,
    counts.reduce((sum, count) => add(t, sum, count), t.number(0)),
  );
}

function truncated({ t }: World, real: Term): Term {
  if (real.values?.every((value) => Math.abs(value) < 2 ** 53))
    return t.mapValues(real, 'truncated', (value) => t.number(Math.trunc(value) + 0));
  return t.ite(isNegative(t, real), negate(t, toInt(t, negate(t, real))), toInt(t, real));
}

const textTest =
  (testFor: (part: string) => TextTest | undefined): Translate =>
  (world, [text, part, ...more], otherwise) => {
    const test = typeof part?.json === 'string' && more.length === 0 ? testFor(part.json) : undefined;
    if (!text || !test) return otherwise();
    return overloaded(world, [text], [[[['string']], () => boolValue(world, world.texts.passes(text.key(), test))]]);
  };

function isLocale(locale: unknown): boolean {
  try {
    return typeof locale === 'string' && Intl.NumberFormat.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

/** Some text, and no failure. */
const someText = (world: World, otherwise: () => Result): Value => textValue(world, () => otherwise().value.key());

/** The functions that the solver knows something of. Each gives a bool, an int, a double or a text. */
export const FUNCTIONS = new Map<string, Translate>(
  Object.entries({
    size: ofOne((world, value, otherwise) => [
      [[['string']], () => intValue(world, world.texts.length(value.key()))],
      [[['list']], () => intValue(world, value.size())],
      [[['object']], () => (value.names ? sizeOfObject(world, value, value.names) : otherwise())],
      [[['null', 'bool', ...NUMBERS]], () => ({ value, fails: TRUE })],
    ]),
    int: ofOne((world, value) => [
      [[['int']], () => intValue(world, value.int())],
      [
        [['double']],
        (): Result => {
          const whole = truncated(world, value.real());
          return { value: intValue(world, whole), fails: world.t.not(isSafe(world.t, whole)) };
        },
      ],
    ]),
    double: ofOne((world, value) => [
      [[['int']], () => makeValue(world, 'double', { real: () => toReal(world.t, value.int()) })],
      [[['double', 'nan']], () => value],
    ]),
    string: ofOne((world, value, otherwise) => [
      [[['string']], () => value],
      [[['bool', 'int']], () => someText(world, otherwise)],
    ]),
    formatNumber: (world, [number, locale], otherwise): Result =>
      number && isLocale(locale?.json)
        ? overloaded(world, [number], [[[NUMBERS], () => ({ value: someText(world, otherwise), fails: FALSE })]])
        : otherwise(),
    startsWith: textTest((starts) => ({ name: `starts ${starts}`, starts, holds: (text) => text.startsWith(starts) })),
    endsWith: textTest((ends) => ({ name: `ends ${ends}`, ends, holds: (text) => text.endsWith(ends) })),
    contains: textTest((contains) => ({ name: `has ${contains}`, contains, holds: (text) => text.includes(contains) })),
    matches: textTest((pattern) => (schemaFault({ pattern }) ? undefined : textTestsOf({ pattern })[0])),
  } satisfies Record<string, Translate>),
);
