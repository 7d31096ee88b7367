import { runScenario } from '@interlock/engine';
import { expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { paying, route } from '../testing/timed-graphs.ts';
import { prove } from './prove.ts';

const CENTS = { type: 'integer', minimum: 0 };
const TEXT = { type: 'string' };
const UP_TO_250 = { type: 'number', minimum: 0, maximum: 250 };

test.each([
  ["x <= toMinor('250.00', 'USD')", 'x <= 25000', 'proved', CENTS],
  ["x <= toMinor('250.00', 'USD')", 'x <= 25001', 'broken', CENTS],
  ["x <= toMinor(19.99, 'USD')", 'x <= 1999', 'proved', CENTS],
  ["x <= toMinor(19.999, 'USD')", 'x == 0', 'broken', CENTS],
  ["toMinor(x, 'JPY') <= 250", 'x <= 250', 'proved', CENTS],
  ["toMinor(x, 'USD') <= 250", 'x <= 250', 'broken', CENTS],
  ["toMinor(x, 'USD') >= 0", 'x >= 0', 'broken', CENTS],
  ["toMinor(x, 'USD') <= 25000", "toMinor(x, 'USD') >= 0", 'proved', UP_TO_250],
  ["toMinor(x, 'USD') < 25000", "toMinor(x, 'USD') >= 0", 'broken', UP_TO_250],
  ["toMinor(x, 'USD') <= 25000", "toMinor(x, 'USD') < 25001", 'proved', TEXT],
  ["toMinor(x, 'USD') <= 25000", "toMinor(x, 'USD') <= 25001", 'broken', TEXT],
  ["toMinor(x, 'USD') <= 25000", "x != ''", 'broken', TEXT],
])('the rule %s, after a test of %s, is %s', (rule, tested, verdict, x) => {
  const plan = planOf(
    paying(rule, [route('check', tested)], 'start.next>check check.yes>paying check.otherwise>done', { state: { x } }),
  );
  const found = prove(plan, resources).rules.find(({ id }) => id === 'rule');
  expect(found.verdict).toBe(verdict);
  if (found.counterexample) expect(runScenario(plan, found.counterexample).failures).toEqual([]);
});
