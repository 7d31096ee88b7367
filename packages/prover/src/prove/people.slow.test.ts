import { expect, test } from 'vitest';
import { explore } from '../testing/brute-force.ts';
import { exitsRuledOut, falsehoods } from '../testing/compare.ts';
import { Dice, seeds } from '../testing/dice.ts';
import { CALLERS, randomGraphWithPeople } from '../testing/random-people.ts';
import { resourcesFor } from '../testing/resources.ts';
import { prove } from './prove.ts';

const SEEDS = seeds(20);

test.each(SEEDS)('verdicts equal brute force on random graph %i with people', (seed) => {
  const dice = new Dice(seed);
  const { plan } = randomGraphWithPeople(dice);
  const found = explore(plan, { numbers: [-1, 0, 1, 2], texts: [], callers: CALLERS }, 2500, (count) =>
    dice.below(count),
  );
  const proof = prove(plan, resourcesFor(10_000));
  expect([...falsehoods(plan, proof, found), ...exitsRuledOut(plan, found)]).toEqual([]);
});

test('the graphs with people hold a quorum, a notBy, and approvers() in a rule and in a router', () => {
  const text = JSON.stringify(SEEDS.map((seed) => randomGraphWithPeople(new Dice(seed)).document));
  for (const part of ['"quorum":2', '"notBy":["', '"require":"approvers(', '"when":"approvers('])
    expect(text).toContain(part);
});
