import { expect, test } from 'vitest';
import { SCENARIOS } from '../../test/examples.ts';
import { fixture, planOf } from '../../test/graphs.ts';
import { runScenario } from './expect.ts';
import { repliesUsed, simulateInteractively } from './interactive.ts';
import { scenarioOf } from './scenario-of.ts';
import { simulate } from './simulate.ts';
import { withoutSecrets } from './without-secrets.ts';

const transfer = planOf(fixture('transfer.json'));
const INPUT = { message: 'Send ₹75,000 to Priya' };
const LARGE = { parse: [{ port: 'ok', value: { amount: 75000, beneficiary: 'priya' } }] };
const tried = (replies, askAlways = false) =>
  simulateInteractively(transfer, INPUT, new Map(Object.entries(replies)), askAlways);

test.each(SCENARIOS)(
  '$file, $name: an interactive simulation of its replies has the same events',
  ({ plan, scenario }) => {
    const { events, error } = simulateInteractively(
      plan,
      scenario.input ?? {},
      repliesUsed(plan, scenario),
      true,
      undefined,
      scenario,
    );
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
      error: expect.stringContaining('“Human approval”'),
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

const sourcesOf = ({ events, sources }) =>
  Object.fromEntries(
    events.flatMap(({ type, tool, call }) => (type === 'call.ended' ? [[tool, sources.get(call)]] : [])),
  );

test('a reader answers in place of an example, unless the reply is scripted or its own does not fit', () => {
  const known = {
    parse_transfer: { port: 'ok', value: { amount: 900, beneficiary: 'Rahul' } },
    fraud_score: { port: 'ok', value: { risk: 'fraud' } },
    check_payee: { port: 'ok', value: { known: 'perhaps' } },
  };
  const replies = new Map([['fraud', [{ port: 'ok', value: { risk: 'low' } }]]]);
  const progress = simulateInteractively(transfer, INPUT, replies, false, ({ operation }) => known[operation]);
  expect(progress.events.at(-1).reply).toContain('900 sent to Rahul');
  expect(sourcesOf(progress)).toMatchObject({
    parse_transfer: 'reader',
    fraud_score: undefined,
    check_payee: 'example',
    execute_transfer: 'example',
  });
});

test('a reader that finds nothing is not replaced by the example', () => {
  const { open } = simulateInteractively(transfer, INPUT, new Map(), false, () => ({ port: 'empty' }));
  expect(open).toMatchObject([{ key: 'extract' }]);
});

const BUSY = { port: 'error', transient: true, message: 'Busy' };
test.each([
  ['get_balance', { get_balance: [BUSY] }, [BUSY, { port: 'unknown' }]],
  [
    'execute',
    { get_balance: [null], fraud: [null], payee: [null], execute: [BUSY, { port: 'unknown' }] },
    [BUSY, { port: 'unknown' }],
  ],
])('a scenario that is saved while %s is being tried again keeps the attempts so far', (key, replies, kept) => {
  const scenario = scenarioOf(transfer, tried({ parse: [null], ...replies }, true).events, 'Half way');
  expect(scenario.replies[key]).toEqual(kept);
  expect(runScenario(transfer, scenario).failures).toEqual([]);
});

test('a script is shared without its secrets, also where a text repeats one or its node has gone', () => {
  const answer = { port: 'approved', value: { otp: '482913', old_name: '482913' } };
  const replies = { ask_code: [answer], gone: [answer], check_code: [{ port: 'refused', message: '482913 is wrong' }] };
  const shared = withoutSecrets(transfer, { message: 'My code is 482913' }, new Map(Object.entries(replies)));
  expect([shared.input, Object.fromEntries(shared.replies)]).toEqual([
    { message: 'My code is ***' },
    {
      ask_code: [{ port: 'approved', value: { otp: '000000' } }],
      check_code: [{ port: 'refused', message: '*** is wrong' }],
    },
  ]);
  expect(withoutSecrets(transfer, shared.input, shared.replies)).toEqual(shared);
});

test.each(SCENARIOS.filter(({ plan }) => !JSON.stringify(plan.graph).includes('writeOnly')))(
  '$file, $name: a script with no secret takes the same path when it is shared',
  ({ plan, scenario }) => {
    const { input, replies } = withoutSecrets(plan, scenario.input ?? {}, repliesUsed(plan, scenario));
    const exitsOf = ({ events }) =>
      events.flatMap(({ type, node, port }) => (type === 'node.left' ? [node, port] : []));
    expect(exitsOf(simulateInteractively(plan, input, replies, true, undefined, scenario))).toEqual(
      exitsOf(simulate(plan, scenario)),
    );
  },
);
