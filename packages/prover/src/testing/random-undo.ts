import { compile, type Plan } from '@interlock/engine';
import type { GraphDocument, NodeDocument, Rule, ToolDocument } from '@interlock/shared';
import type { Dice } from './dice.ts';
import { randomGraph } from './random-graph.ts';
import { objectOf } from './small-graphs.ts';

const BIT = { type: 'integer', minimum: 0, maximum: 1 } as const;

/** Gives `hold` an undo, in one graph and its subgraphs. Most calls become holds and releases, and a look requires a hold. */
export function withUndo(graph: GraphDocument, dice: Dice): GraphDocument {
  const { hold, look, pay } = graph.tools as Record<'hold' | 'look' | 'pay', ToolDocument>;
  const requires = (): ToolDocument['requires'] => [
    { tool: 'hold', same: dice.some(['n']), where: dice.pick([undefined, undefined, 'earlier.result.n == b']) },
  ];
  const undo = { tool: 'free', args: { n: dice.pick(['args.n', 'args.n', 'result.n', '0', '1 / args.n']) } };
  const tools = {
    hold: { ...hold, output: objectOf({ n: BIT }), undo },
    free: { ...hold, idempotent: true, verify: undefined, requires: dice.chance(30) ? requires() : [] },
    look: { ...look, requires: requires() },
    pay: { ...pay, requires: dice.chance(50) ? requires() : [] },
  };
  let calls = 0;
  const nodes = graph.nodes.map((node): NodeDocument => {
    if (node.kind === 'specialist' && dice.chance(50))
      return { ...node, tools: ['hold', 'free', 'look'].map((tool) => ({ tool, bind: { n: 'b' } })) };
    if (node.kind !== 'tool' || node.tool === 'look') return node;
    const tool = dice.pick(calls++ === 0 ? ['hold'] : ['hold', 'free', 'free', 'pay']);
    return { ...node, tool, args: dice.chance(70) ? { n: 'b' } : node.args };
  });
  const rules = nodes.flatMap(({ id, kind }): Rule[] =>
    kind === 'subgraph' && dice.chance(60) ? [{ id, at: { end: true }, require: `!visited('${id}.unknown')` }] : [],
  );
  const subgraphs = Object.entries(graph.subgraphs ?? {}).map(([name, child]) => [name, withUndo(child, dice)]);
  return {
    ...graph,
    tools,
    nodes,
    rules: [...dice.some(graph.rules ?? [], 20), ...rules],
    subgraphs: Object.fromEntries(subgraphs),
  };
}

/** Draws a valid graph as `randomGraph` does, with writes that it undoes itself or leaves to the engine. */
export function randomUndoGraph(dice: Dice): { document: GraphDocument; plan: Plan } {
  for (;;) {
    const document: GraphDocument = JSON.parse(JSON.stringify(withUndo(randomGraph(dice, 'payments').document, dice)));
    const { plan } = compile(document);
    if (plan) return { document, plan };
  }
}
