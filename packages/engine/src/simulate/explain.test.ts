import { expect, test } from 'vitest';
import { SCENARIOS } from '../../test/examples.ts';
import { describeField, describeNode } from '../naming/names.ts';
import { lapsesAt, stateAt } from './explain.ts';
import { simulate } from './simulate.ts';

const lapsesIn = (plan, events) =>
  events.flatMap((event) =>
    event.type === 'node.left' ? lapsesAt(plan, events, event).map((lapse) => ({ by: event.node, ...lapse })) : [],
  );

test.each(SCENARIOS)(
  '$file, $name: events give the final state, and each lapse that a rule met',
  ({ plan, scenario }) => {
    const { events, result } = simulate(plan, scenario);
    expect(stateAt(events, events.length)).toEqual(result.state);
    const lapses = lapsesIn(plan, events).map(
      ({ by, field }) => `${describeNode(plan.graph, by)} has written ${describeField(plan.graph, field)} since`,
    );
    const met = JSON.stringify(events).match(/“[^”]+” has written “[^”]+” since/g) ?? [];
    expect(lapses).toEqual(expect.arrayContaining(met));
  },
);

test('a branch sees its own writes, and not those of another', () => {
  const { plan, scenario } = SCENARIOS.find(({ name }) => name === '₹75,000 is reviewed');
  const { events } = simulate(plan, scenario);
  const { seq } = events.findLast(({ type }) => type === 'scope.ended');
  const seen = (scope) => Object.keys(stateAt(events, seq, scope)).filter((name) => /risk|known/.test(name));
  expect([seen('checks.fraud'), seen('checks.payee'), seen('')]).toEqual([['risk'], ['payee_known'], []]);
  expect(lapsesIn(plan, events)).toEqual([]);
});

test('the write that makes an approval lapse is named', () => {
  const lapses = SCENARIOS.filter(({ file }) => file.includes('approval-lapses')).flatMap(({ plan, scenario }) =>
    lapsesIn(plan, simulate(plan, scenario).events),
  );
  expect(lapses).toContainEqual(expect.objectContaining({ port: 'approved', field: 'amount' }));
});
