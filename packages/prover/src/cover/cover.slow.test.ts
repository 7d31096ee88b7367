import { compile, runScenario } from '@interlock/engine';
import { afterAll, expect, test } from 'vitest';
import { createProver } from '../prover.ts';
import { fixture, VALID_FIXTURES } from './testing.ts';

const prover = createProver({ timeoutMs: 240_000 });
afterAll(() => prover.close());

function outcomesOf(document, scenarios) {
  const { plan } = compile(document);
  return scenarios.map((scenario) => runScenario(plan, scenario));
}

test.each(VALID_FIXTURES)('%s: passing scenarios take every port that can be taken', async (name) => {
  const { scenarios: own, ...document } = fixture(name);
  const { scenarios, impossible, missed } = await prover.cover(document);
  const outcomes = outcomesOf(document, scenarios);
  expect(outcomes.flatMap(({ failures }) => failures)).toEqual([]);
  expect(scenarios.filter((scenario) => !scenario.expect?.status || scenario.expect.status === 'waiting')).toEqual([]);
  expect(new Set(scenarios.map((scenario) => scenario.name)).size).toBe(scenarios.length);

  const taken = new Set(outcomes.flatMap(({ result }) => result.path));
  const ports = [...compile(document).plan.root.nodes.values()].flatMap(({ id, ports }) =>
    [...ports.keys()].map((port) => `${id}.${port}`),
  );
  expect(ports.filter((port) => !taken.has(port) && !impossible.includes(port))).toEqual([]);
  expect(missed).toEqual([]);
  // The fixture's own scenarios, which the search was not shown, take nothing that it calls impossible.
  expect(outcomesOf(document, own).flatMap(({ result }) => result.path.filter((port) => !taken.has(port)))).toEqual([]);

  const others = (one) => new Set(outcomes.flatMap((other) => (other === one ? [] : other.result.path)));
  const spare = outcomes.filter(
    (one) => !one.name.includes('” with ') && one.result.path.every((port) => others(one).has(port)),
  );
  expect(spare.map((one) => one.name)).toEqual([]);
});

test('the transfer graph is tried on both sides of its thresholds, where they decide', async () => {
  const document = fixture('transfer');
  const { scenarios } = await prover.cover(document);
  const results = outcomesOf(document, scenarios).map(({ result }) => result);
  const has = (test, port) => results.some(({ state, path }) => test(state) && path.includes(port));
  expect(has(({ amount, risk }) => amount === 49_999 && risk === 'low', 'route.otherwise')).toBe(true);
  expect(has(({ amount, risk }) => amount === 50_000 && risk === 'low', 'route.high')).toBe(true);
  expect(has(({ amount, balance }) => amount === balance, 'funds.otherwise')).toBe(true);
  expect(has(({ amount, balance }) => amount === balance + 1, 'funds.short')).toBe(true);
  const names = scenarios.map(({ name }) => name).join('\n');
  expect(names).toContain('“Route by risk” with amount ₹49,999 →');
  expect(names).toContain('“Human approval” is rejected → Declined');
});

test('a search that runs out of time says so, and calls no port impossible', async () => {
  const hasty = createProver({ timeoutMs: 1 });
  const { impossible, missed, caveat } = await hasty.cover(fixture('transfer'));
  await hasty.close();
  expect([impossible, missed.length > 0, caveat]).toEqual([[], true, expect.stringContaining('cut short')]);
});
