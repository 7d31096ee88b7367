import { runScenario, simulate } from '@interlock/engine';
import { expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { paying, route, wait } from '../testing/timed-graphs.ts';
import { cover } from './cover.ts';
import { fixture } from './testing.ts';

function coverOf(document) {
  const plan = planOf({ ...document, scenarios: [] });
  const { scenarios, missed } = cover(plan, resources);
  expect([...missed, ...scenarios.flatMap((scenario) => runScenario(plan, scenario).failures)]).toEqual([]);
  return { plan, scenarios, names: scenarios.map(({ name }) => name).join('\n') };
}

test('both ports of a receive are taken', () => {
  expect(coverOf(fixture('time/rail-calls-back')).names).toContain('“Rail” gets no event in time');
});

test('a limit on time is tried on the dot, and a millisecond later', () => {
  const { names } = coverOf(fixture('time/fresh-code'));
  expect(names).toContain('“Age” with 5 min since “Code”');
  expect(names).toContain('“Age” with 5 min 1 ms since “Code”');
});

test.each([
  ["since('start.next') > duration('2h')", 'downMs'],
  ["now() > timestamp('2030-01-01T00:00:00Z') && since('start.next') < duration('2h')", 'startAt'],
])('a port behind %s is reached by %s', (when, key) => {
  const edges = 'start.next>a a.next>late late.yes>done late.otherwise>paying';
  expect(JSON.stringify(coverOf(paying('true', [wait('a', '1h'), route('late', when)], edges)).scenarios)).toContain(
    key,
  );
});

test.each([
  ['daily-limit', 'daily'],
  ['order-desk', 'goodwill'],
])('the quota of %s refuses a call in one scenario', (file, quota) => {
  const { plan, scenarios } = coverOf(fixture(`time/${file}`));
  const refusing = scenarios.find(({ name }) => name.includes(`is over the quota “${quota}”`));
  expect(simulate(plan, refusing).events).toContainEqual(expect.objectContaining({ type: 'quota.refused', quota }));
});
