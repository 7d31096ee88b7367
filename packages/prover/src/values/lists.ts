import { atMost, equal, less } from '../smt/arithmetic.ts';
import { FALSE, isConstant, type Term, TRUE } from '../smt/terms.ts';
import type { SymbolicContext } from './context.ts';
import { identityOf, is, mayBe, numberOf, type Value } from './value.ts';

const ALWAYS_UNROLLED = 5;
const LONGEST_LITERAL = 500;

/** Returns how many of a list's first items are unrolled, which means modelled one by one. */
export function spanOf({ depth }: SymbolicContext, size: Term): number {
  const isShort = size.high <= (isConstant(size) ? LONGEST_LITERAL : ALWAYS_UNROLLED);
  return Math.max(0, isShort ? size.high : Math.min(size.high, depth));
}

/** Returns the unrolled items, each with the condition that it exists, and the condition that more items follow. */
export function headOf(ctx: SymbolicContext, list: Value): { items: { item: Value; there: Term }[]; more: Term } {
  const { t } = ctx;
  const size = list.size();
  const span = spanOf(ctx, size);
  const items = Array.from({ length: span }, (_, place) => {
    const index = t.number(place);
    return { item: list.item(index), there: less(t, index, size) };
  });
  return { items, more: t.not(atMost(t, size, t.number(span))) };
}

/** Compares lists or objects without looking inside. Equal keys imply equal values; other keys leave it open. */
function equalByKey(ctx: SymbolicContext, a: Value, b: Value): Term {
  const { t } = ctx;
  const keys = [a.key(), b.key()].sort((x, y) => x.id - y.id);
  const alike = t.node('function', 'Bool', 'alike', keys, (term) => {
    term.softConstraint = t.not(term);
    term.opaque = '== on lists or objects';
  });
  return t.or(equal(t, a.key(), b.key()), alike);
}

function equalLists(ctx: SymbolicContext, a: Value, b: Value, levels: number): Term {
  const { t } = ctx;
  const [shorter, other] = a.size().high <= b.size().high ? [a, b] : [b, a];
  const { items, more } = headOf(ctx, shorter);
  return t.and(
    equal(t, a.size(), b.size()),
    ...items.map(({ item, there }, place) =>
      t.implies(there, equalValues(ctx, item, other.item(t.number(place)), levels)),
    ),
    more === FALSE ? TRUE : t.implies(ctx.approximate(more), equalByKey(ctx, a, b)),
  );
}

/** Encodes CEL's `==`, which is also JSON equality. Lists and objects are compared by content for `levels` levels. */
export function equalValues(ctx: SymbolicContext, a: Value, b: Value, levels = 2): Term {
  const { t } = ctx;
  if (a === b && !mayBe(a, 'nan') && a.fits.length > 0) return TRUE;
  const both = (tags: Parameters<typeof is>[2][], compare: () => Term): Term =>
    mayBe(a, ...tags) && mayBe(b, ...tags) ? t.and(is(ctx, a, ...tags), is(ctx, b, ...tags), compare()) : FALSE;
  const equalObjects = (): Term =>
    a.names && b.names && levels > 0
      ? t.all([...a.names, ...b.names].map((name) => equalValues(ctx, a.member(name), b.member(name), levels - 1)))
      : equalByKey(ctx, a, b);
  return t.or(
    both(['absent'], () => TRUE),
    both(['null'], () => TRUE),
    both(['bool'], () => t.same(a.truth(), b.truth())),
    both(['int', 'double'], () => equal(t, numberOf(ctx, a), numberOf(ctx, b))),
    both(['string'], () => equal(t, a.key(), b.key())),
    both(['list'], () => (levels > 0 ? equalLists(ctx, a, b, levels - 1) : equalByKey(ctx, a, b))),
    both(['object'], equalObjects),
  );
}

export function includes(ctx: SymbolicContext, list: Value, wanted: Value): Term {
  const { t } = ctx;
  const { items, more } = headOf(ctx, list);
  const further = (): Term => t.node('function', 'Bool', 'includes', [list.key(), ...identityOf(ctx, wanted)]);
  return t.or(
    ...items.map(({ item, there }) => t.and(there, equalValues(ctx, wanted, item))),
    more === FALSE ? FALSE : t.and(ctx.approximate(more), further()),
  );
}
