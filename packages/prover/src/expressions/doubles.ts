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
import type { SymbolicContext } from '../values/context.ts';
import { is, makeValue, numberOf, TAG, type Value } from '../values/value.ts';

export type Operator = '+' | '-' | '*' | '/';

const APPLY: Record<Operator, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** These error bounds are wider than IEEE 754's 2^-53 and 2^-1075, which keeps the fractions in the formula short. */
const RELATIVE_ERROR = 2 ** -50;
const ABSOLUTE_ERROR = 2 ** -100;

/** A double is modelled as a real, and an infinity as any real beyond the largest double. */
export const isFiniteReal = (t: Terms, real: Term): Term => within(t, real, -Number.MAX_VALUE, Number.MAX_VALUE);

function exactly(t: Terms, operator: Operator, a: Term, b: Term): Term {
  if (operator !== '/') return { '+': add, '-': subtract, '*': multiply }[operator](t, a, b);
  const by = (divisor: Term): Term => t.node('operator', 'Real', '/', [a, divisor]);
  const linear = byCases(t, b, (value) => by(t.number(value || 1, 'Real')));
  t.nonlinear ||= !linear;
  return linear ?? by(b);
}

/** Models rounding: the result is some real near the exact one, and on the same side of zero and of each operand. */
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
    result.softConstraint = equal(t, result, exact);
    const corners = [a.low, a.high].flatMap((x) => [APPLY[operator](x, b.low), APPLY[operator](x, b.high)]);
    const isMonotonic = operator !== '/' || b.low > 0 || b.high < 0;
    if (isMonotonic && corners.every(Number.isFinite) && isDefined === TRUE)
      [result.low, result.high] = [Math.min(...corners), Math.max(...corners)];
  });
}

/** Computes every possible result exactly as the engine would, if both operands have only a few values. */
function tabulated(t: Terms, operator: Operator, a: Term, b: Term): Term | undefined {
  const apply = APPLY[operator];
  const [left, right] = [a.values, b.values];
  // Division by zero is not tabulated: the sign of the zero decides the result, and terms do not keep that sign.
  if (!left || !right || (operator === '/' && right.includes(0))) return undefined;
  if (left.some((x) => right.some((y) => Number.isNaN(apply(x, y))))) return undefined;
  return t.mapPairs(a, b, operator, (x, y) => t.number(apply(x, y) + 0, 'Real'));
}

/** Converts a number to a real. An int with few values is split into cases, so that `tabulated` applies to it. */
function realOf(ctx: SymbolicContext, value: Value): Term {
  const { t } = ctx;
  const number = numberOf(ctx, value);
  return (number.sort === 'Int' && byCases(t, number, (whole) => t.number(whole, 'Real'))) || toReal(t, number);
}

/** Encodes arithmetic on doubles. With an infinite operand or a zero divisor, the result can be anything. */
export function doubleArithmetic(ctx: SymbolicContext, operator: Operator, left: Value, right: Value): Value {
  const { t } = ctx;
  const [a, b] = [realOf(ctx, left), realOf(ctx, right)];
  const table = tabulated(t, operator, a, b);
  const byZero = operator === '/' ? t.not(less(t, t.number(0), magnitude(t, b))) : FALSE;
  const isUnconstrained = table ? FALSE : t.or(t.not(isFiniteReal(t, a)), t.not(isFiniteReal(t, b)), byZero);
  const mayBeNaN = isUnconstrained === FALSE ? FALSE : t.and(isUnconstrained, t.maybe());
  const notANumber = t.or(is(ctx, left, 'nan'), is(ctx, right, 'nan'), mayBeNaN);
  const anything = (): Term =>
    t.variable('Real', undefined, (term) => {
      term.softConstraint = t.not(isUnconstrained);
    });
  return makeValue(ctx, t.ite(notANumber, t.number(TAG.nan), t.number(TAG.double)), {
    real: () =>
      table ??
      (isUnconstrained === FALSE
        ? rounded(t, operator, a, b)
        : t.ite(isUnconstrained, anything(), rounded(t, operator, a, b))),
  });
}
