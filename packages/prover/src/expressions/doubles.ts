import {
  add,
  atMost,
  byCases,
  equal,
  isSafe,
  less,
  magnitude,
  multiply,
  subtract,
  toReal,
  within,
} from '../smt/arithmetic.ts';
import { FALSE, type Term, type Terms, TRUE } from '../smt/terms.ts';
import { is, makeValue, numberOf, TAG, type Value } from '../values/value.ts';
import type { World } from '../values/world.ts';

export type Operator = '+' | '-' | '*' | '/';

const APPLY: Record<Operator, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** Wider than IEEE 754's errors of 2^-53 and 2^-1075, in fractions that stay short. */
const RELATIVE_ERROR = 2 ** -50;
const ABSOLUTE_ERROR = 2 ** -100;

/** A double is a real, and an infinity is one past the largest double. */
export const isFiniteReal = (t: Terms, real: Term): Term => within(t, real, -Number.MAX_VALUE, Number.MAX_VALUE);

function exactly(t: Terms, operator: Operator, a: Term, b: Term): Term {
  if (operator !== '/') return { '+': add, '-': subtract, '*': multiply }[operator](t, a, b);
  const by = (divisor: Term): Term => t.node('operator', 'Real', '/', [a, divisor]);
  const linear = byCases(t, b, (value) => by(t.number(value || 1, 'Real')));
  t.nonlinear ||= !linear;
  return linear ?? by(b);
}

/** The result for finite operands: some real near the exact one, and on the same side of zero and of each operand. */
function rounded(t: Terms, operator: Operator, a: Term, b: Term): Term {
  const exact = exactly(t, operator, a, b);
  const real = (value: number): Term => t.number(value, 'Real');
  return t.node('function', 'Real', `rounded ${operator}`, [a, b], (result) => {
    const error = add(t, multiply(t, real(RELATIVE_ERROR), magnitude(t, exact)), real(ABSOLUTE_ERROR));
    const isNear = t.and(atMost(t, subtract(t, exact, error), result), atMost(t, result, add(t, exact, error)));
    const keepsSide = (mark: Term): Term =>
      t.and(
        t.implies(atMost(t, mark, exact), atMost(t, mark, result)),
        t.implies(atMost(t, exact, mark), atMost(t, result, mark)),
      );
    const isDefined = t.and(
      isFiniteReal(t, a),
      isFiniteReal(t, b),
      operator === '/' ? t.not(equal(t, b, real(0))) : TRUE,
    );
    const facts = [
      t.implies(isFiniteReal(t, exact), isNear),
      ...[0, Number.MAX_VALUE, -Number.MAX_VALUE].map((mark) => keepsSide(real(mark))),
      ...[a, b].map((operand) => t.implies(isSafe(t, operand), keepsSide(operand))),
    ];
    t.assume(result, t.implies(isDefined, t.all(facts)));
    result.wish = equal(t, result, exact);
    const corners = [a.low, a.high].flatMap((x) => [APPLY[operator](x, b.low), APPLY[operator](x, b.high)]);
    const isMonotonic = operator !== '/' || b.low > 0 || b.high < 0;
    if (isMonotonic && corners.every(Number.isFinite) && isDefined === TRUE)
      [result.low, result.high] = [Math.min(...corners), Math.max(...corners)];
  });
}

/** Where both operands have only a few values, the result is computed as the engine would. */
function tabulated(t: Terms, operator: Operator, a: Term, b: Term): Term | undefined {
  const apply = APPLY[operator];
  const [left, right] = [a.values, b.values];
  // The sign of a zero is not kept, and decides that of an infinite quotient.
  if (!left || !right || (operator === '/' && right.includes(0))) return undefined;
  if (left.some((x) => right.some((y) => Number.isNaN(apply(x, y))))) return undefined;
  return t.mapValues(a, `${operator} ${b.id}`, (x) =>
    t.mapValues(b, `${x} ${operator}`, (y) => t.number(apply(x, y) + 0, 'Real')),
  );
}

/** An int with few values is listed, so that it can be tabulated. */
function realOf(world: World, value: Value): Term {
  const { t } = world;
  const number = numberOf(world, value);
  return (number.sort === 'Int' && byCases(t, number, (whole) => t.number(whole, 'Real'))) || toReal(t, number);
}

/** Arithmetic on two numbers as doubles. */
export function doubleArithmetic(world: World, operator: Operator, left: Value, right: Value): Value {
  const { t } = world;
  const [a, b] = [realOf(world, left), realOf(world, right)];
  const table = tabulated(t, operator, a, b);
  const byZero = operator === '/' ? t.not(less(t, t.number(0), magnitude(t, b))) : FALSE;
  const isWild = table ? FALSE : t.or(t.not(isFiniteReal(t, a)), t.not(isFiniteReal(t, b)), byZero);
  const mayBeNaN = isWild === FALSE ? FALSE : t.and(isWild, t.doubt());
  const notANumber = t.or(is(world, left, 'nan'), is(world, right, 'nan'), mayBeNaN);
  const anything = (): Term =>
    t.variable('Real', undefined, (term) => {
      term.wish = t.not(isWild);
    });
  return makeValue(world, t.ite(notANumber, t.number(TAG.nan), t.number(TAG.double)), {
    real: () =>
      table ?? (isWild === FALSE ? rounded(t, operator, a, b) : t.ite(isWild, anything(), rounded(t, operator, a, b))),
  });
}
