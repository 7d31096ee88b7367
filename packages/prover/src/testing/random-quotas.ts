import { compile, type Plan, type SharedQuotas } from '@interlock/engine';
import type { GraphDocument, Quota, Rule } from '@interlock/shared';
import type { Dice } from './dice.ts';
import { randomGraph } from './random-graph.ts';

/** What a call may find of a quota with a window: other runs have taken none of it, or all. */
export const OTHER_RUNS: SharedQuotas[] = [
  { totalOf: () => '0', apply: () => undefined },
  { totalOf: ({ max }) => `${max + 1}`, apply: () => undefined },
];

/** Puts a quota on a graph and its subgraphs, with a rule that only a refusal by it can break. */
function withQuota(graph: GraphDocument, limit: Pick<Quota, 'max' | 'windowMs'>, dice: Dice): GraphDocument {
  const quota: Quota = {
    ...limit,
    tools: dice.pick([['pay'], ['pay'], ['pay', 'hold'], ['hold', 'look']]),
    amount: dice.pick([undefined, 'args.n', 'args.n', '1 / args.n']),
    by: dice.pick([undefined, undefined, 'b']),
  };
  const unrefused: Rule = { id: 'unrefused', at: { end: true }, require: "problem.code != 'quota'" };
  const subgraphs = Object.entries(graph.subgraphs ?? {}).map(([name, child]) => [name, withQuota(child, limit, dice)]);
  return {
    ...graph,
    quotas: { cap: quota },
    rules: [...dice.some(graph.rules ?? [], 50), ...dice.some([unrefused], 60)],
    subgraphs: Object.fromEntries(subgraphs),
  };
}

/** Draws a valid graph as `randomGraph` does, with a quota of one run or of all. */
export function randomQuotaGraph(dice: Dice): { document: GraphDocument; plan: Plan } {
  for (;;) {
    const limit = { max: dice.pick([0, 1, 1, 2]), windowMs: dice.pick([undefined, 1000]) };
    const document = JSON.parse(JSON.stringify(withQuota(randomGraph(dice, 'payments').document, limit, dice)));
    const { plan } = compile(document);
    if (plan) return { document, plan };
  }
}
