import { canonicalJson } from '@interlock/engine';
import { ANY_PORT, type Change } from '@interlock/shared';
import { grouped } from '../common/grouped.ts';
import type { Encoding, Exit, Site } from '../encode/encoding.ts';
import { traitsOf } from '../encode/traits.ts';
import { add, equal } from '../smt/arithmetic.ts';
import { FALSE, type Term, type Terms } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';
import type { Value } from '../values/value.ts';

/** The old graph and the new, in one world. */
export type Pair = readonly [Encoding, Encoding];

/** A question to the solver: a run in which `goal` holds, and `wish` too if it can. */
export interface Probe {
  goal: Term;
  wish?: Term;
}

/** The old and the new items of each key. */
function matched<Item>(
  pair: Pair,
  itemsOf: (encoding: Encoding) => Item[],
  keyOf: (item: Item) => string,
): [Item[], Item[]][] {
  const [old, present] = [grouped(itemsOf(pair[0]), keyOf), grouped(itemsOf(pair[1]), keyOf)];
  return [...new Set([...present.keys(), ...old.keys()])].map((key) => [old.get(key) ?? [], present.get(key) ?? []]);
}

const anyOf = (t: Terms, sites: Pick<Site, 'when'>[]): Term => t.any(sites.map(({ when }) => when));

function countOf(t: Terms, sites: Site[]): Term {
  return sites.reduce((sum, { when }) => add(t, sum, t.ite(when, t.number(1), t.number(0))), t.number(0));
}

/** Each way in which two lists of places can be gone through unequally. */
function unequally(t: Terms, [old, present]: [Site[], Site[]]): Term[] {
  const [was, is] = [anyOf(t, old), anyOf(t, present)];
  const isOften = old.length > 1 || present.length > 1;
  const counts = isOften ? t.and(was, is, t.not(equal(t, countOf(t, old), countOf(t, present)))) : FALSE;
  return [t.and(was, t.not(is)), t.and(is, t.not(was)), counts];
}

/** The differences that a caller, a backend or an approver would see. */
function symptomsOf(pair: Pair): { blocks: Term[]; others: Term[] } {
  const { world } = pair[0];
  const { t } = world;
  const otherValues = <Item extends Site>(
    [old, present]: [Item[], Item[]],
    of: (item: Item) => Value | undefined,
  ): Term =>
    t.any(
      old.flatMap((was, place) => {
        const is = present[place];
        const [a, b] = [of(was), is && of(is)];
        return is && a && b ? t.and(was.when, is.when, t.not(equalValues(world, a, b))) : [];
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

interface Probes {
  /** Runs through each edit, so that none goes without an example, and runs that a rule blocks in only one graph. */
  atEdits: Probe[];
  /** Each symptom in runs that do not part at an edit: the others would only tell the same story again. */
  elsewhere: Probe[];
  /** Each symptom in any run, for where those at the edits gave no example. */
  anywhere: Probe[];
}

export function probesFor(pair: Pair, changes: Change[]): Probes {
  const { t } = pair[0].world;
  const { blocks, others } = symptomsOf(pair);
  const differs = t.or(...blocks, ...others);
  const edited = new Set(changes.map(({ subgraph = [], part, name }) => `${subgraph.join('/')} ${part} ${name}`));
  const isEdited = ({ graph }: Site, part: Change['part'], name: string): boolean =>
    edited.has(`${graph.key} ${part} ${name}`);
  const isRewired = (exit: Exit): boolean =>
    [exit.port, ANY_PORT].some((port) => isEdited(exit, 'edge', `${exit.node.id}.${port}`));
  const isAtEdit = (exit: Exit): boolean =>
    isEdited(exit, 'node', exit.node.id) ||
    isRewired(exit) ||
    exit.node.uses.calls.some(({ tool }) => isEdited(exit, 'tool', tool));

  const exits = matched(
    pair,
    (encoding) => encoding.exits.filter(isAtEdit),
    ({ path, port }) => `${path}.${port}`,
  );
  const ends = matched(
    pair,
    ({ endings }) => endings.filter((site) => isEdited(site, 'node', site.node.id)),
    ({ path }) => path,
  );
  const partings = exits.flatMap((both) => unequally(t, both));
  // The solver does not follow texts, so a run through an edit is worth playing even where it sees no difference.
  const visits = [...exits, ...ends].map((both) => anyOf(t, both.flat()));
  const awayFromPartings = t.not(t.or(...partings, anyOf(t, exits.flat(2).filter(isRewired))));
  return {
    atEdits: [
      ...[...partings, ...visits].map((goal) => ({ goal, wish: differs })),
      ...blocks.map((goal) => ({ goal })),
    ],
    elsewhere: others.map((symptom) => ({ goal: t.and(symptom, awayFromPartings) })),
    anywhere: others.map((goal) => ({ goal })),
  };
}

/**
 * Where only routers' conditions were edited, and they read the same fields: a term that is true in every pair of runs
 * that part ways. If it has no solution the graphs behave alike, as all else is the same. Nothing for other edits.
 */
export function partingOf(pair: Pair, changes: Change[]): Term | undefined {
  const { t } = pair[0].world;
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
  const placesOf = (sites: typeof old): string =>
    canonicalJson(sites.map(({ lane, path, port }) => [lane, path, port]));
  if (!onlyConditions || placesOf(old) !== placesOf(present)) return undefined;
  return t.any(old.map(({ when }, place) => t.not(t.same(when, present[place]?.when ?? FALSE))));
}
