// Timestamps and durations are numbers of milliseconds: an int, or a double if there may be a fraction, on which
// arithmetic is exact. No value says that it is a time, so they are used only where CEL's checker has typed one.
import { type ASTNode, DURATION, TIMESTAMP } from '@interlock/engine';
import { add, atMost, divide, less, multiply, negate, subtract, toInt, toReal } from '../smt/arithmetic.ts';
import { FALSE, type Term, type Terms, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from '../values/context.ts';
import { type TimeType, WHOLE_MS } from '../values/texts.ts';
import { intValue, makeValue, numberOf, textValue, type Value } from '../values/value.ts';
import { staticTypeOf } from './opaque.ts';
import { ANY_TYPE, overloaded, type Result } from './operators.ts';

/** No run is taken to start after this time, or to last for more than a century. Else every sum of times could overflow. */
export const LATEST_START = Date.parse('2100-01-01T00:00:00Z');
export const LONGEST_RUN = 100 * 365 * 86_400_000;

const TYPES = new Map<string, TimeType>([
  [TIMESTAMP, 'timestamp'],
  [DURATION, 'duration'],
]);

const MS_IN = new Map(Object.entries({ getHours: 3_600_000, getMinutes: 60_000, getSeconds: 1000 }));

export const timeTypeOf = (node: ASTNode): TimeType | undefined => TYPES.get(staticTypeOf(node).name);

const timeValue = (ctx: SymbolicContext, ms: Term): Value =>
  ms.sort === 'Int' ? intValue(ctx, ms) : makeValue(ctx, 'double', { real: () => ms });

export const roundedUp = (t: Terms, ms: Term): Term => (ms.sort === 'Int' ? ms : negate(t, toInt(t, negate(t, ms))));

function checked(ctx: SymbolicContext, type: TimeType, ms: Term): Result {
  const { t } = ctx;
  const [low, high] = WHOLE_MS[type];
  const isBeyond = (least: number, most: number): Term =>
    t.or(less(t, ms, t.number(least)), atMost(t, t.number(most), ms));
  // A duration's limits lie within its first and last millisecond, so there it may or may not fail.
  const mayFail = type === 'duration' ? t.and(isBeyond(low + 1, high), t.maybe()) : FALSE;
  const fails = t.or(isBeyond(low, high + 1), mayFail);
  return { value: timeValue(ctx, ms), fails };
}

/** Adds or subtracts two times. The result is of `type`, and fails if that cannot hold it. */
export function timeArithmetic(ctx: SymbolicContext, operator: '+' | '-', type: TimeType, a: Value, b: Value): Result {
  const { t } = ctx;
  const [x, y] = [numberOf(ctx, a), numberOf(ctx, b)];
  const apply = operator === '+' ? add : subtract;
  return checked(ctx, type, x.sort === y.sort ? apply(t, x, y) : apply(t, toReal(t, x), toReal(t, y)));
}

/** Encodes `timestamp(value)` or `duration(value)`. A value of an unknown type may be a text, but never a time. */
export function timeFrom(ctx: SymbolicContext, type: TimeType, value: Value): Result {
  const { t, texts } = ctx;
  const fromText = (): Result => {
    const { isValid, ms } = texts.readTime(type, value.key());
    return { value: timeValue(ctx, ms), fails: t.not(isValid) };
  };
  const fromSeconds = (): Result => checked(ctx, type, multiply(t, t.number(1000), value.int()));
  const failure = (): Result => ({ value: intValue(ctx, t.number(0)), fails: TRUE });
  return overloaded(
    ctx,
    [value],
    [
      [[['string']], fromText],
      [[['int']], type === 'timestamp' ? fromSeconds : failure],
      [[ANY_TYPE], failure],
    ],
  );
}

/** Writes a timestamp as a text, from which `timestamp()` reads the same time. `form` tells apart the ways to write it. */
export const timeAsText = (ctx: SymbolicContext, form: string, time: Value): Value =>
  textValue(ctx, () => ctx.texts.writeTimestamp(form, numberOf(ctx, time)));

/** Returns the encoding of a function of one time that gives a number or a text, if it is modelled. */
export function timeFunction(ctx: SymbolicContext, name: string, type: TimeType): ((time: Value) => Value) | undefined {
  const { t } = ctx;
  const whole = (ms: Term): Term => (ms.sort === 'Int' ? ms : toInt(t, ms));
  const unit = MS_IN.get(name);
  if (type === 'duration' && unit) {
    return (time) => {
      const ms = numberOf(ctx, time);
      const truncated = ms.sort === 'Int' ? ms : t.ite(less(t, ms, t.number(0)), roundedUp(t, ms), whole(ms));
      return intValue(ctx, divide(t, 'div', truncated, t.number(unit)));
    };
  }
  if (type === 'timestamp' && name === 'int')
    return (time) => intValue(ctx, t.node('operator', 'Int', 'div', [whole(numberOf(ctx, time)), t.number(1000)]));
  return type === 'timestamp' && name === 'string' ? (time) => timeAsText(ctx, 'string', time) : undefined;
}
