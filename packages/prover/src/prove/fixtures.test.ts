import { runScenario } from '@interlock/engine';
import { expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { readJson } from '../testing/small-graphs.ts';
import { prove } from './prove.ts';

const proofOf = (path) => prove(planOf(readJson(path)), resources);

test('the flawed transfer pays a round sum to a new payee, and says what was skipped', () => {
  const { reason, counterexample } = proofOf('templates/transfer-flawed.json').rules.find(
    ({ id }) => id === 'new-payee-otp',
  );
  expect(reason).toBe('“Execute transfer” is reached when payee known is no, although “Verify the code” was skipped.');
  expect(counterexample.replies.payee).toEqual([{ port: 'ok', value: { known: false } }]);
  expect(counterexample.replies.review).toEqual([{ port: 'approved' }]);
  expect([500, 50_000]).toContain(counterexample.replies.parse[0].value.amount);
});

const expectationsIn = (folder) =>
  Object.entries(readJson(`fixtures/graphs/${folder}/expected.json`)).map(([file, expected]) => [
    `${folder}/${file}`,
    expected,
  ]);

test.each(['effects', 'time'].flatMap(expectationsIn))(
  '%s has its verdicts and hazards, and every counterexample replays',
  (file, { verdicts, warnings = [] }) => {
    const plan = planOf(readJson(`fixtures/graphs/${file}`));
    const { rules, diagnostics } = prove(plan, resources);
    expect(Object.fromEntries(rules.map(({ id, verdict }) => [id, verdict]))).toEqual(verdicts);
    // The compiler gives the warning about a look-up, without a solver.
    const hazards = warnings.filter((code) => code !== 'unchecked-look-up');
    expect(diagnostics.map(({ code }) => code)).toEqual(expect.arrayContaining(hazards));
    for (const { counterexample } of [...rules, ...diagnostics])
      if (counterexample) expect(runScenario(plan, counterexample).failures).toEqual([]);
  },
);
