import type { GraphPlan } from '@interlock/engine';
import type { Script } from '../cover/trial.ts';
import type { Encoding, Exchange } from '../encode/encoding.ts';
import type { Term } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';

/** Pairs each node that is gone with a new one that differs only in its name, and so wants the same replies. */
export function renamedNodes(old: GraphPlan, present: GraphPlan): [string, string][] {
  const only = (graph: GraphPlan, other: GraphPlan): [string, string][] =>
    [...graph.nodes.values()]
      .filter(({ id }) => !other.nodes.has(id))
      .map(({ id, source }) => [JSON.stringify({ ...source, id: undefined, label: undefined }), id]);
  const added = new Map(only(present, old));
  return only(old, present).flatMap(([essence, id]) => (added.has(essence) ? [[id, added.get(essence) ?? id]] : []));
}

/** The script with the replies for a renamed node under both of its names. */
export function mirrored({ input, replies: given = {} }: Script, renamed: [string, string][]): Script {
  const replies = new Map(Object.entries(given));
  const under = (id: string): string[] => [...replies.keys()].filter((key) => key.split(/[./]/)[0] === id);
  for (const [was, is] of renamed) {
    const [from, to] = under(is).length > 0 ? [is, was] : [was, is];
    for (const key of under(from)) replies.set(to + key.slice(from.length), replies.get(key) ?? []);
  }
  return { input, replies: Object.fromEntries(replies) };
}

/** True where a renamed node gets the same replies in both graphs, as a node with one name does by itself. */
export function renamedAlike(old: Encoding, present: Encoding): Term {
  const { world } = present;
  const at = ({ exchanges }: Encoding, id: string): Exchange[] => exchanges.filter(({ path }) => path === id);
  const ties = renamedNodes(old.plan.root, present.plan.root).flatMap(([was, is]) => {
    const visits = at(present, is);
    return at(old, was).flatMap(({ options }, visit) =>
      options.flatMap(({ port, when, value }) => {
        const twin = visits[visit]?.options.find((option) => option.port === port);
        if (!twin) return [];
        return [
          world.t.same(when, twin.when),
          ...(value && twin.value ? [equalValues(world, value.value, twin.value.value)] : []),
        ];
      }),
    );
  });
  return world.t.all(ties);
}
