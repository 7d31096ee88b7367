import { compile, type Plan } from '@interlock/engine';
import type { GraphDocument, Rule } from '@interlock/shared';
import type { Dice } from './dice.ts';
import { randomGraph } from './random-graph.ts';
import { withPeople } from './random-people.ts';
import { withTime } from './random-time.ts';
import { withUndo } from './random-undo.ts';

/** Adds a quota on this run's calls, and a rule that its refusal breaks. */
function withQuota(graph: GraphDocument, dice: Dice): GraphDocument {
  const tools = ['pay', ...dice.some(['hold', 'look'])];
  const few = { tools, amount: dice.pick([undefined, 'args.n']), by: dice.pick([undefined, 'b']), max: dice.below(3) };
  const rule: Rule = { id: 'within', at: { end: true }, require: "problem.code != 'quota'" };
  return { ...graph, quotas: { few }, rules: [...(graph.rules ?? []), ...dice.some([rule])] };
}

/** Draws a valid graph with undos, people, time, events and a quota together. */
export function randomMixedGraph(dice: Dice): Plan {
  for (;;) {
    const drawn = [withUndo, withPeople, withTime, withQuota].reduce(
      (graph, add) => add(graph, dice),
      randomGraph(dice, dice.chance(50) ? 'payments' : 'anything').document,
    );
    const { plan } = compile(JSON.parse(JSON.stringify(drawn)));
    if (plan) return plan;
  }
}
