import { expect, test } from 'vitest';
import { explore } from '../testing/brute-force.ts';
import { exitsRuledOut, falsehoods } from '../testing/compare.ts';
import { Dice, seeds } from '../testing/dice.ts';
import { CALLERS, randomGraphWithPeople } from '../testing/random-people.ts';
import { planOf, resources } from '../testing/resources.ts';
import { readJson } from '../testing/small-graphs.ts';
import { prove } from './prove.ts';

const SEEDS = seeds(20);

test.each(SEEDS)('verdicts equal brute force on random graph %i with people', (seed) => {
  const dice = new Dice(seed);
  const { plan } = randomGraphWithPeople(dice);
  const found = explore(plan, { numbers: [-1, 0, 1, 2], texts: [], callers: CALLERS }, 2500, (count) =>
    dice.below(count),
  );
  // A rule that no depth decides would be unrolled for minutes. Cut short it is unknown, which is never false.
  const end = Date.now() + 10_000;
  const proof = prove(plan, { ...resources, msLeft: () => end - Date.now() });
  expect([...falsehoods(plan, proof, found), ...exitsRuledOut(plan, found)]).toEqual([]);
});

test('the graphs with people hold a quorum, a notBy, and approvers() in a rule and in a router', () => {
  const text = JSON.stringify(SEEDS.map((seed) => randomGraphWithPeople(new Dice(seed)).document));
  for (const part of ['"quorum":2', '"notBy":["', '"require":"approvers(', '"when":"approvers('])
    expect(text).toContain(part);
});

test.each([
  [2, 'proved'],
  [1, 'broken'],
])("the Payout template's rule of two approvers, with a quorum of %i, is %s", (quorum, verdict) => {
  const document = readJson('templates/payout.json');
  const nodes = document.nodes.map((node) => (node.quorum ? { ...node, quorum } : node));
  const { rules } = prove(planOf({ ...document, nodes }), resources);
  const reason = verdict === 'broken' ? { reason: expect.stringContaining('needs only one person') } : {};
  expect(rules.find(({ id }) => id === 'two-approvers')).toMatchObject({ verdict, ...reason });
});
