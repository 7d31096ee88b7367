import { expect, test } from 'vitest';
import { fixture, planOf } from '../../test/graphs.ts';
import { runScenario } from '../simulate/expect.ts';

test.each(['cooling-off', 'cooling-off-too-short', 'fresh-code', 'stale-code'])('%s passes its scenarios', (name) => {
  const plan = planOf(fixture(`time/${name}.json`));
  expect(plan.graph.scenarios.flatMap((scenario) => runScenario(plan, scenario).failures)).toEqual([]);
});
