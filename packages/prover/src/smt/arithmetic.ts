import { FALSE, isConstant, type Sort, type Term, type Terms, TRUE } from './terms.ts';

export const LARGEST_INT = Number.MAX_SAFE_INTEGER;
const BEYOND = 2 ** 53;
/** A factor or divisor with at most this many values is split into cases, which keeps the formula linear. */
const MOST_CASES = 16;

export const truthOf = (value: boolean): Term => (value ? TRUE : FALSE);

/** Sets a term's bounds to enclose `corners`. A bound beyond the safe integers may be rounded, so it is widened. */
function bound(term: Term, corners: number[]): void {
  if (term.sort !== 'Int' || corners.some(Number.isNaN)) return;
  const [low, high] = [Math.min(...corners), Math.max(...corners)];
  term.low = low < -LARGEST_INT ? -Infinity : Math.min(low, BEYOND);
  term.high = high > LARGEST_INT ? Infinity : Math.max(high, -BEYOND);
}

export function toReal(t: Terms, term: Term): Term {
  if (term.sort === 'Real') return term;
  if (term.values) return t.mapValues(term, 'real', (value) => t.number(value, 'Real'));
  return t.node('operator', 'Real', 'to_real', [term], (real) =>
    Object.assign(real, { low: term.low, high: term.high }),
  );
}

/** Converts a real to an integer, rounding down. */
export function toInt(t: Terms, term: Term): Term {
  if (term.values?.every((value) => Math.abs(value) <= LARGEST_INT))
    return t.mapValues(term, 'int', (value) => t.number(Math.floor(value)));
  return (
    (term.head === 'to_real' && term.args[0]) ||
    t.node('operator', 'Int', 'to_int', [term], (whole) => bound(whole, [Math.floor(term.low), Math.floor(term.high)]))
  );
}

export function isWhole(t: Terms, term: Term): Term {
  if (term.sort === 'Int' || term.head === 'to_real') return TRUE;
  if (term.values) return t.mapValues(term, 'whole', (value) => truthOf(Number.isInteger(value)));
  return t.node('operator', 'Bool', 'is_int', [term]);
}

const COMPARISONS = {
  '<': (a: number, b: number): boolean => a < b,
  '<=': (a: number, b: number): boolean => a <= b,
  '=': (a: number, b: number): boolean => a === b,
};

function compare(t: Terms, head: keyof typeof COMPARISONS, a: Term, b: Term): Term {
  const holds = COMPARISONS[head];
  if (a === b) return truthOf(head !== '<');
  if (a.high < b.low) return truthOf(head !== '=');
  if (a.low > b.high) return FALSE;
  if (a.values && isConstant(b)) return t.mapValues(a, `${head}${b.low}`, (value) => truthOf(holds(value, b.low)));
  if (b.values && isConstant(a)) return t.mapValues(b, `${a.low}${head}`, (value) => truthOf(holds(a.low, value)));
  if (head === '<=' && a.high === b.low && Number.isFinite(b.low)) return TRUE;
  if (head === '<' && a.low === b.high && Number.isFinite(a.low)) return FALSE;
  const args = a.sort === b.sort ? [a, b] : [toReal(t, a), toReal(t, b)];
  if (head === '=') args.sort((x, y) => x.id - y.id);
  return head === '<'
    ? t.not(t.node('operator', 'Bool', '<=', args.reverse()))
    : t.node('operator', 'Bool', head, args);
}

export const equal = (t: Terms, a: Term, b: Term): Term => compare(t, '=', a, b);
export const less = (t: Terms, a: Term, b: Term): Term => compare(t, '<', a, b);
export const atMost = (t: Terms, a: Term, b: Term): Term => compare(t, '<=', a, b);

/** Makes a constant of the sort that holds the number exactly. */
export const numeral = (t: Terms, value: number): Term => t.number(value, Number.isSafeInteger(value) ? 'Int' : 'Real');

export function within(t: Terms, term: Term, low: number, high: number): Term {
  return t.and(
    low === -Infinity ? TRUE : atMost(t, numeral(t, low), term),
    high === Infinity ? TRUE : atMost(t, term, numeral(t, high)),
  );
}

export const isSafe = (t: Terms, term: Term): Term => within(t, term, -LARGEST_INT, LARGEST_INT);

/** Makes a variable between `low` and `high`. The range must not be empty, or every goal would seem impossible. */
export function bounded(t: Terms, sort: Sort, low: number, high: number, name?: string): Term {
  if (low === high) return t.number(low, sort);
  return t.variable(sort, name && `${name} ${low} ${high}`, (term) => {
    t.assume(term, within(t, term, low, high));
    Object.assign(term, { low, high });
  });
}

/** Splits on a term's value and calls `build` for each case. Returns undefined if there are too many values. */
export function byCases(t: Terms, term: Term, build: (value: number) => Term): Term | undefined {
  const count = term.sort === 'Int' ? term.high - term.low + 1 : Infinity;
  const range = count <= MOST_CASES ? Array.from({ length: count }, (_, index) => term.low + index) : [];
  const [first, ...others] = term.values ?? range;
  if (first === undefined) return undefined;
  return others.reduce(
    (rest, value) => t.ite(equal(t, term, t.number(value, term.sort)), build(value), rest),
    build(first),
  );
}

function exact(t: Terms, head: string, a: Term, b: Term, apply: (a: number, b: number) => number): Term {
  const corners = [a.low, a.high].flatMap((x) => [apply(x, b.low), apply(x, b.high)]);
  const [only] = corners;
  if (a.sort === 'Int' && isConstant(a) && isConstant(b) && only !== undefined && Number.isSafeInteger(only))
    return t.number(only + 0);
  return t.node('operator', a.sort, head, [a, b], (term) => bound(term, corners));
}

const isZero = (term: Term): boolean => isConstant(term) && term.low === 0;

/** `add`, `subtract` and `multiply` are exact, with no rounding or overflow. Both operands must have the same sort. */
export function add(t: Terms, a: Term, b: Term): Term {
  if (isZero(a) || isZero(b)) return isZero(a) ? b : a;
  return exact(t, '+', a, b, (x, y) => x + y);
}

/** Counts how many of `things` happen, each of which does so where its `when` holds. */
export const countHappening = (t: Terms, things: readonly { when: Term }[]): Term =>
  things.reduce((sum, { when }) => add(t, sum, t.ite(when, t.number(1), t.number(0))), t.number(0));

export function subtract(t: Terms, a: Term, b: Term): Term {
  if (a === b) return t.number(0, a.sort);
  return isZero(b) ? a : exact(t, '-', a, b, (x, y) => x - y);
}

export function multiply(t: Terms, a: Term, b: Term): Term {
  const times = (x: Term, y: Term): Term => exact(t, '*', x, y, (left, right) => left * right);
  const linear =
    (isConstant(a) ? times(a, b) : undefined) ??
    byCases(t, b, (value) => times(t.number(value, b.sort), a)) ??
    byCases(t, a, (value) => times(t.number(value, a.sort), b));
  t.nonlinear ||= !linear;
  return linear ?? times(a, b);
}

export const negate = (t: Terms, term: Term): Term => subtract(t, t.number(0, term.sort), term);
export const isNegative = (t: Terms, term: Term): Term => less(t, term, t.number(0));
export const magnitude = (t: Terms, term: Term): Term => t.ite(isNegative(t, term), negate(t, term), term);

/** CEL's `/` and `%` truncate towards zero, and SMT-LIB's do not. The caller deals with a divisor of zero. */
export function divide(t: Terms, head: 'div' | 'mod', a: Term, b: Term): Term {
  const by = (divisor: Term): Term => {
    if (isZero(divisor)) return divisor;
    const [top, bottom] = [magnitude(t, a), magnitude(t, divisor)];
    const largest = Math.max(-a.low, a.high);
    const unsigned =
      isConstant(top) && isConstant(bottom)
        ? t.number(Number(head === 'div' ? BigInt(top.low) / BigInt(bottom.low) : top.low % bottom.low))
        : t.node('operator', 'Int', head, [top, bottom], (term) => {
            if (isConstant(bottom)) bound(term, [0, head === 'div' ? largest : bottom.low - 1]);
          });
    const flips = head === 'div' ? t.not(t.same(isNegative(t, a), isNegative(t, divisor))) : isNegative(t, a);
    return t.ite(flips, negate(t, unsigned), unsigned);
  };
  const linear = byCases(t, b, (value) => by(t.number(value)));
  t.nonlinear ||= !linear;
  return linear ?? by(b);
}
