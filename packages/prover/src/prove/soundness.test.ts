// A small sample of `soundness.slow.test.ts`: one random graph for each kind of node.
import { KINDS } from '@interlock/shared';
import { expect, test } from 'vitest';
import { explore } from '../testing/brute-force.ts';
import { exitsRuledOut, falsehoods } from '../testing/compare.ts';
import { Dice } from '../testing/dice.ts';
import { randomGraph } from '../testing/random-graph.ts';
import { randomTimedGraph } from '../testing/random-time.ts';
import { resources } from '../testing/resources.ts';
import { prove } from './prove.ts';

const plans = [
  ...Array.from({ length: 80 }, (_, seed) => randomGraph(new Dice(seed)).plan),
  ...Array.from({ length: 10 }, (_, seed) => randomTimedGraph(new Dice(seed)).plan),
];
const sizeOf = ({ graphs }) => [...graphs.values()].reduce((sum, { nodes }) => sum + nodes.size, 0);
plans.sort((a, b) => sizeOf(a) - sizeOf(b));

test.each(KINDS)('verdicts equal brute force on the smallest random graph with a %s node', (kind) => {
  const plan = plans.find(({ graph }) => graph.nodes.some((node) => node.kind === kind));
  expect(plan, `testing/random-graph.ts must draw the kind "${kind}"`).toBeDefined();
  const dice = new Dice(1);
  const found = explore(plan, { numbers: [-1, 0, 1, 2], texts: [], outagesMs: [60] }, 300, (count) =>
    dice.below(count),
  );
  expect([...falsehoods(plan, prove(plan, resources), found), ...exitsRuledOut(plan, found)]).toEqual([]);
});
