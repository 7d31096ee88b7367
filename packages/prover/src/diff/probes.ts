import { canonicalJson } from '@interlock/engine';
import { ANY_PORT, type Change } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import type { Call, Encoding, Exit, Occurrence } from '../encode/encoding.ts';
import { asksForMore } from '../encode/quotas.ts';
import { traitsOf } from '../encode/traits.ts';
import { countHappening, equal } from '../smt/arithmetic.ts';
import { FALSE, type Term, type Terms, TRUE } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import type { Value } from '../values/value.ts';

/** The encodings of the old and the new graph, in one context. */
export type Pair = readonly [Encoding, Encoding];

/** A query for a run in which `goal` holds, and `softConstraint` too if possible. */
export interface Probe {
  goal: Term;
  softConstraint?: Term;
}

/** Groups the items of both encodings by key, and pairs each old group with the new one. */
function matched<Item>(
  pair: Pair,
  itemsOf: (encoding: Encoding) => Item[],
  keyOf: (item: Item) => string,
): [Item[], Item[]][] {
  const [old, present] = [grouped(itemsOf(pair[0]), keyOf), grouped(itemsOf(pair[1]), keyOf)];
  return [...new Set([...present.keys(), ...old.keys()])].map((key) => [old.get(key) ?? [], present.get(key) ?? []]);
}

/** Returns the conditions that something happens only in the old graph, only in the new, or more often in one. */
function unequally(t: Terms, [old, present]: [Occurrence[], Occurrence[]]): Term[] {
  const [was, is] = [t.anyHappens(old), t.anyHappens(present)];
  const isOften = old.length > 1 || present.length > 1;
  const counts = isOften ? t.and(was, is, t.not(equal(t, countHappening(t, old), countHappening(t, present)))) : FALSE;
  return [t.and(was, t.not(is)), t.and(is, t.not(was)), counts];
}

/** Returns the conditions for each difference that a caller, a backend or an approver would see. */
function visibleDifferences(pair: Pair): { blocks: Term[]; others: Term[] } {
  const { ctx } = pair[0];
  const { t } = ctx;
  const otherValues = <Item extends Occurrence>(
    [old, present]: [Item[], Item[]],
    of: (item: Item) => Value | undefined,
  ): Term =>
    t.any(
      old.flatMap((was, place) => {
        const is = present[place];
        const [a, b] = [of(was), is && of(is)];
        return is && a && b ? t.and(was.when, is.when, t.not(equalValues(ctx, a, b))) : [];
      }),
    );
  const calls = matched(
    pair,
    ({ calls }) => calls,
    ({ tool }) => tool.name,
  );
  const endings = matched(
    pair,
    ({ endings }) => endings,
    ({ status, node }) => `${status} ${node.definition.flow === 'end' && node.id}`,
  );
  const turnedUnknown = matched(
    pair,
    ({ endings }) => endings.map((ending) => ({ ...ending, when: t.and(ending.when, ending.turnsUnknown ?? FALSE) })),
    ({ status }) => status,
  );
  const blocks = matched(
    pair,
    ({ checks }) => checks.map((check) => ({ ...check, when: check.blocks })),
    ({ rule }) => rule,
  );
  const questions = matched(
    pair,
    ({ exchanges }) => exchanges.filter(({ node }) => node.question),
    ({ path }) => path,
  );
  const others = [
    ...[...questions, ...calls, ...endings, ...turnedUnknown].flatMap((both) => unequally(t, both)),
    ...calls.map((both) => otherValues(both, ({ args }) => args)),
    ...endings.map((both) => otherValues(both, ({ output }) => output)),
  ];
  return { blocks: blocks.flatMap((both) => unequally(t, both)), others };
}

export function anyDifference(pair: Pair): Term {
  const { blocks, others } = visibleDifferences(pair);
  return pair[0].ctx.t.or(...blocks, ...others);
}

interface Probes {
  /** These probes ask for a run through each edit, and for runs that a rule blocks in only one graph. */
  atEdits: Probe[];
  /** These ask for each difference in runs that do not diverge at an edit, since `atEdits` already covers those. */
  elsewhere: Probe[];
  /** These ask for each difference in any run. They are used if `atEdits` gave no example. */
  anywhere: Probe[];
}

/** Asks for a run that makes a call against each edited quota, and for one that passes only the lower of its limits. */
export function probesForQuotas(pair: Pair, changes: Change[]): Probe[] {
  const { t } = pair[0].ctx;
  return changes.flatMap(({ part, name }) => {
    if (part !== 'quota') return [];
    const limits = pair.flatMap(({ plan }) => plan.quotas.get(name)?.max ?? []);
    const [low, high] = [Math.min(...limits), Math.max(...limits)];
    return pair.flatMap((encoding) => {
      const isBelowHigh = low < high ? t.not(asksForMore(encoding, name, high)) : TRUE;
      return [0, low].map((max) => ({ goal: asksForMore(encoding, name, max), softConstraint: isBelowHigh }));
    });
  });
}

/** Returns, for each tool whose undo was edited, the condition that a call of it goes through and its run or visit fails. */
function undoGoals(pair: Pair): Term[] {
  const { t } = pair[0].ctx;
  const undoOf = ({ plan }: Encoding, { graph, tool }: Call): string =>
    canonicalJson(plan.graphs.get(graph.key)?.tools.get(tool.name)?.tool.undo ?? null);
  return pair.flatMap(({ calls, endings, exits }) => {
    const edited = calls.filter((call) => undoOf(pair[0], call) !== undoOf(pair[1], call));
    if (edited.length === 0) return [];
    const failures = [
      ...endings.filter(({ status }) => status !== 'succeeded'),
      ...exits.filter(({ node, port }) => node.definition.calls === 'subgraph' && port !== 'succeeded'),
    ];
    const paid = t.any(
      calls.flatMap(({ tool, ok, unknown }) => (tool.tool.effect === 'irreversible' ? [ok, unknown] : [])),
    );
    return [...grouped(edited, ({ tool }) => tool).values()].map((own) =>
      t.and(t.any(own.map(({ ok }) => ok)), t.anyHappens(failures), t.not(paid)),
    );
  });
}

export function probesFor(pair: Pair, changes: Change[]): Probes {
  const { t } = pair[0].ctx;
  const { blocks, others } = visibleDifferences(pair);
  const differs = t.or(...blocks, ...others);
  const edited = new Set(changes.map(({ subgraph = [], part, name }) => `${subgraph.join('/')} ${part} ${name}`));
  const isEdited = ({ graph }: Occurrence, part: Change['part'], name: string): boolean =>
    edited.has(`${graph.key} ${part} ${name}`);
  const isRewired = (exit: Exit): boolean =>
    [exit.port, ANY_PORT].some((port) => isEdited(exit, 'edge', `${exit.node.id}.${port}`));
  const isAtEdit = (exit: Exit): boolean =>
    isEdited(exit, 'node', exit.node.id) ||
    isRewired(exit) ||
    exit.node.uses.calls.some(({ tool }) => isEdited(exit, 'tool', tool)) ||
    (exit.node.source.kind === 'receive' && changes.some(({ part }) => part === 'event'));

  const exits = matched(
    pair,
    (encoding) => encoding.exits.filter(isAtEdit),
    ({ path, port }) => `${path}.${port}`,
  );
  const ends = matched(
    pair,
    ({ endings }) => endings.filter((occurrence) => isEdited(occurrence, 'node', occurrence.node.id)),
    ({ path }) => path,
  );
  const divergences = exits.flatMap((both) => unequally(t, both));
  // The solver does not model the content of texts, so a run through an edit is replayed even if it sees no difference.
  const visits = [...exits, ...ends].map((both) => t.anyHappens(both.flat()));
  const withoutDivergence = t.not(t.or(...divergences, t.anyHappens(exits.flat(2).filter(isRewired))));
  return {
    atEdits: [
      ...[...divergences, ...visits].map((goal) => ({ goal, softConstraint: differs })),
      ...[...blocks, ...undoGoals(pair)].map((goal) => ({ goal })),
    ],
    elsewhere: others.map((difference) => ({ goal: t.and(difference, withoutDivergence) })),
    anywhere: others.map((goal) => ({ goal })),
  };
}

/**
 * Returns a condition that is true whenever the two runs diverge. If it has no solution, the graphs behave alike. That
 * holds only if all edits are to routers' conditions that still read the same fields, so other edits give undefined.
 */
export function divergenceOf(pair: Pair, changes: Change[]): Term | undefined {
  const { t } = pair[0].ctx;
  const onlyConditions = changes.every(({ type, part, name, subgraph = [] }) => {
    const [was, is] = pair.map(({ plan }) => plan.graphs.get(subgraph.join('/'))?.nodes.get(name));
    const areRouters = was && is && traitsOf(was).conditions && traitsOf(is).conditions;
    return (
      type === 'changed' &&
      part === 'node' &&
      areRouters &&
      was.fields.toSorted().join() === is.fields.toSorted().join()
    );
  });
  const [old = [], present = []] = pair.map(({ exits, endings }) => [
    ...exits,
    ...endings.map((ending) => ({ ...ending, port: ending.status })),
  ]);
  const placesOf = (occurrences: typeof old): string =>
    canonicalJson(occurrences.map(({ scopePath, path, port }) => [scopePath, path, port]));
  if (changes.length === 0 || !onlyConditions || placesOf(old) !== placesOf(present)) return undefined;
  return t.any(old.map(({ when }, place) => t.not(t.same(when, present[place]?.when ?? FALSE))));
}
