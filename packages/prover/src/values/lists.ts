import { atMost, equal, less } from '../smt/arithmetic.ts';
import { FALSE, isConstant, type Term, TRUE } from '../smt/terms.ts';
import { identityOf, is, mayBe, numberOf, type Value } from './value.ts';
import type { World } from './world.ts';

const ALWAYS_SPELT_OUT = 5;
const LONGEST_LITERAL = 500;

/** How many of a list's first items are looked at one by one. */
export function spanOf({ depth }: World, size: Term): number {
  const isShort = size.high <= (isConstant(size) ? LONGEST_LITERAL : ALWAYS_SPELT_OUT);
  return Math.max(0, isShort ? size.high : Math.min(size.high, depth));
}

/** The first items of a list, each with whether the list is that long, and whether it goes on after them. */
export function headOf(world: World, list: Value): { items: { item: Value; there: Term }[]; more: Term } {
  const { t } = world;
  const size = list.size();
  const span = spanOf(world, size);
  const items = Array.from({ length: span }, (_, place) => {
    const index = t.number(place);
    return { item: list.item(index), there: less(t, index, size) };
  });
  return { items, more: t.not(atMost(t, size, t.number(span))) };
}

/** Equal keys make equal things, but objects whose members come in another order are equal too. */
function equalByKey(world: World, a: Value, b: Value): Term {
  const { t } = world;
  const keys = [a.key(), b.key()].sort((x, y) => x.id - y.id);
  const alike = t.node('function', 'Bool', 'alike', keys, (term) => {
    term.wish = t.not(term);
    term.opaque = '== on lists or objects';
  });
  return t.or(equal(t, a.key(), b.key()), alike);
}

function equalLists(world: World, a: Value, b: Value, levels: number): Term {
  const { t } = world;
  const [shorter, other] = a.size().high <= b.size().high ? [a, b] : [b, a];
  const { items, more } = headOf(world, shorter);
  return t.and(
    equal(t, a.size(), b.size()),
    ...items.map(({ item, there }, place) =>
      t.implies(there, equalValues(world, item, other.item(t.number(place)), levels)),
    ),
    more === FALSE ? TRUE : t.implies(world.shortcut(more), equalByKey(world, a, b)),
  );
}

/** CEL's `==`, which is also equality as JSON. Lists and objects are looked into for a few `levels`. */
export function equalValues(world: World, a: Value, b: Value, levels = 2): Term {
  const { t } = world;
  if (a === b && !mayBe(a, 'nan') && a.fits.length > 0) return TRUE;
  const both = (tags: Parameters<typeof is>[2][], compare: () => Term): Term =>
    mayBe(a, ...tags) && mayBe(b, ...tags) ? t.and(is(world, a, ...tags), is(world, b, ...tags), compare()) : FALSE;
  const equalObjects = (): Term =>
    a.names && b.names && levels > 0
      ? t.all([...a.names, ...b.names].map((name) => equalValues(world, a.member(name), b.member(name), levels - 1)))
      : equalByKey(world, a, b);
  return t.or(
    both(['absent'], () => TRUE),
    both(['null'], () => TRUE),
    both(['bool'], () => t.same(a.truth(), b.truth())),
    both(['int', 'double'], () => equal(t, numberOf(world, a), numberOf(world, b))),
    both(['string'], () => equal(t, a.key(), b.key())),
    both(['list'], () => (levels > 0 ? equalLists(world, a, b, levels - 1) : equalByKey(world, a, b))),
    both(['object'], equalObjects),
  );
}

export function includes(world: World, list: Value, wanted: Value): Term {
  const { t } = world;
  const { items, more } = headOf(world, list);
  const further = (): Term => t.node('function', 'Bool', 'includes', [list.key(), ...identityOf(world, wanted)]);
  return t.or(
    ...items.map(({ item, there }) => t.and(there, equalValues(world, wanted, item))),
    more === FALSE ? FALSE : t.and(world.shortcut(more), further()),
  );
}
