import { expect, test } from 'vitest';
import { SCENARIOS } from '../../test/examples.ts';
import { fixture, planOf } from '../../test/graphs.ts';
import { repliesUsed, simulateInteractively } from './interactive.ts';
import { simulate } from './simulate.ts';

const transfer = planOf(fixture('transfer.json'));
const INPUT = { message: 'Send ₹75,000 to Priya' };
const LARGE = { parse: [{ port: 'ok', value: { amount: 75000, beneficiary: 'priya' } }] };
const tried = (replies, askAlways = false) =>
  simulateInteractively(transfer, INPUT, new Map(Object.entries(replies)), askAlways);

test.each(SCENARIOS)(
  '$file, $name: an interactive simulation of its replies has the same events',
  ({ plan, scenario }) => {
    const { events, error } = simulateInteractively(plan, scenario.input ?? {}, repliesUsed(plan, scenario), true);
    expect({ events, error }).toEqual({ events: simulate(plan, scenario).events });
  },
);

test('it stops at the first call, and offers the example', () => {
  const { open, deadline, events } = tried({}, true);
  expect(open).toMatchObject([{ key: 'parse', index: 0, tool: 'parse_transfer', usual: { value: { amount: 500 } } }]);
  expect([deadline, events.at(-1).type]).toEqual([10_000, 'call.started']);
});

test('where tools give their examples it stops at a question, and silence runs the clock to the deadline', () => {
  expect(tried(LARGE)).toMatchObject({ open: [{ key: 'review', type: 'ask' }], deadline: 86_400_000 });
  const { events, open } = tried({ ...LARGE, review: [null] });
  expect([events.at(-1).status, events.at(-1).at, open]).toEqual(['refused', 86_400_000, []]);
});

test('a reply does not repeat: the next attempt is asked for', () => {
  const replies = { parse: [null], get_balance: [{ port: 'error', transient: true }] };
  expect(tried(replies, true).open).toMatchObject([{ key: 'get_balance', index: 1, at: 200 }]);
});

test('a reply only adds to what has happened', () => {
  const before = tried(LARGE).events;
  expect(tried({ ...LARGE, review: [{ port: 'approved' }] }).events.slice(0, before.length)).toEqual(before);
});

test.each([{ port: 'maybe' }, { port: 'approved', value: { amount: 1 } }])(
  'a bad reply leaves its slot open: %j',
  (reply) => {
    expect(tried({ ...LARGE, review: [reply] })).toMatchObject({
      open: [{ key: 'review' }],
      error: expect.stringContaining('review'),
    });
  },
);

test('a bad input is named', () => {
  expect(simulateInteractively(transfer, {}, new Map(), true)).toMatchObject({
    open: [],
    error: expect.stringContaining('message'),
  });
});

test('a question that was passed over is open again once nothing else is', () => {
  const { plan, scenario } = SCENARIOS.find(({ name }) => name === 'One of two answered');
  const { open, events } = simulateInteractively(plan, scenario.input, repliesUsed(plan, scenario), true);
  expect(open).toMatchObject([{ type: 'ask', reply: undefined }]);
  expect(events.filter(({ type }) => type === 'interrupt.closed')).toHaveLength(1);
});
