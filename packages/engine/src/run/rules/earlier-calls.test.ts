import { describe, expect, test } from 'vitest';
import { drive, errorsOf, fixture, INT, play, TEXT, tool } from '../../../test/graphs.ts';
import { pay, paying } from '../../../test/payments.ts';
import { clerk, work } from '../../../test/specialists.ts';

const object = (properties) => ({ type: 'object', properties });
const screenTool = (properties = {}) =>
  tool('read', { output: object({ status: TEXT, notes: TEXT, ...properties }), concurrencySafe: true });
const screen = (amount = '5', more = {}) => ({ kind: 'tool', tool: 'screen', args: { amount }, ...more });
const says = (status, afterMs) => ({ port: 'ok', value: { status }, afterMs });
const CLEAR = "earlier.result.status == 'clear'";
const SERIES = 'start.next>a a.ok>b b.ok>pay b.*>pay pay.ok>done';
const PARALLEL = 'start.next>fork fork.x>a fork.y>b a.ok>all b.ok>all all.ok>pay pay.ok>done';

function screened(requirement, { edges = SERIES, second = '5', a = screen(), output, state } = {}) {
  const fork = edges === PARALLEL && { fork: { kind: 'fanout', branches: ['x', 'y'] }, all: { kind: 'join' } };
  return paying({ a, b: screen(second), pay: pay(), ...fork }, edges, {
    state,
    tools: { screen: screenTool(output) },
    pay: { requires: [{ tool: 'screen', same: ['amount'], ...requirement }] },
  });
}

test.each([
  ['the latest of equal calls meets it', { where: CLEAR }, {}, [says('hit'), says('clear')], true],
  ['an older one does not', { where: CLEAR }, {}, [says('clear'), says('hit')], false],
  ['nor one that a failure has followed', { where: CLEAR }, {}, [says('clear'), 'error'], false],
  ['nor one about something else', { where: CLEAR }, { second: '6' }, [says('hit'), says('clear')], false],
  ['with no `same`, any call may', { where: CLEAR, same: [] }, { second: '6' }, [says('clear'), says('hit')], true],
  [
    'it sees both calls’ arguments and the fields',
    { where: 'earlier.args.amount == args.amount + n', same: [] },
    { second: '10' },
    ['ok', 'ok'],
    true,
  ],
  ['one that fails is not met', { where: CLEAR }, {}, ['ok', 'ok'], false],
  ['`has` sees what is missing', { where: '!has(earlier.result.status)' }, {}, [says('hit'), 'ok'], true],
  ['a field called earlier is hidden', { where: CLEAR }, { state: { earlier: INT } }, ['ok', says('clear')], true],
  ['a call may be as old as withinMs', { withinMs: 100 }, { second: '6' }, [says('', 900), says('', 100)], true],
  ['but no older', { withinMs: 100 }, { second: '6' }, ['ok', says('', 101)], false],
  [
    'one call must meet both',
    { where: CLEAR, withinMs: 100, same: [] },
    { second: '6' },
    [says('clear'), says('hit', 101)],
    false,
  ],
  ['branches that agree', { where: CLEAR }, { edges: PARALLEL }, [says('clear'), says('clear')], true],
  ['branches that disagree', { where: CLEAR }, { edges: PARALLEL }, [says('hit'), says('clear', 5)], false],
  [
    'branches that disagree the other way',
    { where: CLEAR },
    { edges: PARALLEL },
    [says('clear', 5), says('hit')],
    false,
  ],
  ['branches of which one is too old', { withinMs: 100 }, { edges: PARALLEL }, [says('', 101), says('')], false],
])('a requirement with conditions: %s', (_, requirement, options, [a, b], isMet) => {
  expect(play(screened(requirement, options), {}, { a, b }).brokenRules).toEqual(isMet ? [] : ['requires:pay']);
});

test('a broken requirement shows what the condition saw, or how old the call is', () => {
  const [check] = play(screened({ where: CLEAR }), {}, { b: says('hit') }).of('rule.checked');
  expect(check.tested).toMatchObject([{ name: 'where', holds: false, facts: [{ value: 'hit' }] }]);
  const late = play(screened({ withinMs: 1000 }, { second: '6' }), {}, { b: says('', 2000) });
  expect(late.problem.message).toContain('The last one is 2 seconds old.');
});

test.each([
  ['earlier.result.stats == 1', 'bad-expression'],
  ['earlier.result.status', 'bad-expression'],
  ["result.status == 'clear'", 'bad-expression'],
  ["earlier.result.pin == '1'", 'secret-leak'],
  ["code == '1'", 'secret-leak'],
])('where %s is an error', (where, code) => {
  const errors = errorsOf(screened({ where }, { output: { pin: { ...TEXT, writeOnly: true } } }));
  expect(errors).toMatchObject([{ code, tool: 'pay', path: ['requires', 0, 'where'] }]);
});

test('a where that reads a field which another branch writes is a racy rule', () => {
  const document = paying(
    {
      a: screen(),
      fork: { kind: 'fanout', branches: ['x', 'y'] },
      set: { kind: 'set', assign: { n: '6' } },
      pay: pay(),
      all: { kind: 'join' },
    },
    'start.next>a a.ok>fork fork.x>set fork.y>pay set.next>all pay.ok>all all.ok>done',
    { tools: { screen: screenTool() }, pay: { requires: [{ tool: 'screen', where: 'n == 5' }] } },
  );
  expect(errorsOf(document)).toMatchObject([{ code: 'racy-rule', node: 'pay' }]);
});

test('a run keeps only what a where reads, and only of the latest of equal calls', () => {
  const driver = drive(screened({ where: CLEAR }));
  for (const status of ['hit', 'clear']) driver.reply({ port: 'ok', value: { status, notes: 'long' } });
  const records = Object.values(driver.run.snapshot.scopes[''].history.earlier.screen);
  expect(records).toEqual([[{ endedAt: 0, values: { result: { status: 'clear' } } }]]);
});

test('a result that is saved to a secret stays out of the snapshot and the events', () => {
  const a = screen('5', { save: { code: 'result.status' } });
  const driver = drive(screened({ where: 'size(earlier.result.status) > 3' }, { a, second: '6' }));
  driver.reply({ port: 'ok', value: { status: 'hunter2-hunter2' } });
  driver.reply({ port: 'ok', value: {} });
  expect(driver.last('call').tool).toBe('pay');
  const refused = play(screened({ where: CLEAR }, { a, second: '6' }), {}, { a: says('hunter2-hunter2') });
  expect(refused.brokenRules).toEqual(['requires:pay']);
  expect(JSON.stringify([driver.run.snapshot, driver.events, refused.events])).not.toContain('hunter2');
});

describe('a specialist', () => {
  test('is offered a tool once its look-up is made, and is told the condition that its call fails', () => {
    const run = work(fixture('time/order-desk.json'), { customer: 'c1' });
    expect(run.offered()).not.toContain('cancel_order');
    const [lookUp] = run.asks({ tool: 'get_order', args: { id: 'A' } });
    run.ends(lookUp, { status: 'pending', owner: 'c2' });
    expect(run.offered()).toContain('cancel_order');
    expect(run.asks({ tool: 'cancel_order', args: { id: 'A' } })).toEqual([]);
    const { port, message } = run.told().at(-1);
    expect([port, message]).toEqual([
      'denied',
      expect.stringMatching(/"get_order" with the same id.*owner == customer/),
    ]);
    expect(message).not.toContain('c1');
  });

  test.each([
    [60_000, 'pay'],
    [60_001, 'look'],
  ])('whose approval takes %i ms last calls %s', (now, last) => {
    const pay = tool('irreversible', { requires: [{ tool: 'look', withinMs: 60_000 }] });
    const run = work(clerk({ tools: ['look', 'pay'] }, { tools: { pay } }));
    run.ends(run.asks('look')[0]);
    run.asks('pay');
    run.send({ type: 'answer', now, id: run.last('ask').id, answer: { port: 'approved' } });
    expect(run.last('call').tool).toBe(last);
  });
});
