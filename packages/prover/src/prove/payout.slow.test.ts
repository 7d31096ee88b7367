import { runScenario } from '@interlock/engine';
import { expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { readJson } from '../testing/small-graphs.ts';
import { prove } from './prove.ts';

const PAYOUT = readJson('templates/payout.json');
const notHeld = ({ rules }) => rules.filter(({ verdict }) => verdict !== 'proved' && verdict !== 'enforced');

test('every rule of the Payout template holds, with no warning', () => {
  const proof = prove(planOf(PAYOUT), resources);
  expect(proof.rules.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['fresh-code', 'cooling-off', 'two-approvers', 'quota:daily_payouts']),
  );
  expect([...notHeld(proof), ...proof.diagnostics]).toEqual([]);
});

test.each([
  ['a quorum of 1', 'two-approvers', 'quorum', 1, 'needs only one person'],
  ['a delay of 23 hours', 'cooling-off', 'for', "duration('23h')", '23 h had passed'],
])('%s breaks only its rule %s', (_, id, key, value, words) => {
  const plan = planOf({ ...PAYOUT, nodes: PAYOUT.nodes.map((node) => (node[key] ? { ...node, [key]: value } : node)) });
  const broken = notHeld(prove(plan, resources));
  expect(broken).toMatchObject([{ id, verdict: 'broken', reason: expect.stringContaining(words) }]);
  expect(runScenario(plan, broken[0].counterexample).failures).toEqual([]);
});
