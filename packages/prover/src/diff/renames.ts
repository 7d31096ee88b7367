import type { GraphPlan } from '@interlock/engine';
import type { Script } from '../cover/trial.ts';
import type { Encoding, Exchange } from '../encode/encoding.ts';
import type { Term } from '../smt/terms.ts';
import { equalValues } from '../values/lists.ts';

/** Pairs each removed node with an added one that differs only in its name, and so needs the same replies. */
export function renamedNodes(old: GraphPlan, present: GraphPlan): [string, string][] {
  const only = (graph: GraphPlan, other: GraphPlan): [string, string][] =>
    [...graph.nodes.values()]
      .filter(({ id }) => !other.nodes.has(id))
      .map(({ id, source }) => [JSON.stringify({ ...source, id: undefined, label: undefined }), id]);
  const added = new Map(only(present, old));
  return only(old, present).flatMap(([essence, id]) => (added.has(essence) ? [[id, added.get(essence) ?? id]] : []));
}

/** Copies a script, giving each renamed node its replies under both names. */
export function mirrored({ replies: given = {}, ...rest }: Script, renamed: [string, string][]): Script {
  const replies = new Map(Object.entries(given));
  const under = (id: string): string[] => [...replies.keys()].filter((key) => key.split(/[./]/)[0] === id);
  for (const [was, is] of renamed) {
    const [from, to] = under(is).length > 0 ? [is, was] : [was, is];
    for (const key of under(from)) replies.set(to + key.slice(from.length), replies.get(key) ?? []);
  }
  return { ...rest, replies: Object.fromEntries(replies) };
}

/** The condition that each renamed node gets the same replies in both graphs, as other nodes do automatically. */
export function renamedAlike(old: Encoding, present: Encoding): Term {
  const { ctx } = present;
  const at = ({ exchanges }: Encoding, id: string): Exchange[] => exchanges.filter(({ path }) => path === id);
  const ties = renamedNodes(old.plan.root, present.plan.root).flatMap(([was, is]) => {
    const visits = at(present, is);
    return at(old, was).flatMap(({ options }, visit) =>
      options.flatMap(({ port, when, value }) => {
        const twin = visits[visit]?.options.find((option) => option.port === port);
        if (!twin) return [];
        return [
          ctx.t.same(when, twin.when),
          ...(value && twin.value ? [equalValues(ctx, value.value, twin.value.value)] : []),
        ];
      }),
    );
  });
  return ctx.t.all(ties);
}
