import { describe, expect, test } from 'vitest';
import { describeEffects, explainEffects } from './effects.ts';
import { describeStatus } from './status.ts';

const pay = (outcome, more = {}) => ({
  node: 'execute',
  label: 'Execute transfer',
  tool: 'transfer_funds',
  effect: 'irreversible',
  args: { amount: 500, beneficiary: 'Priya' },
  key: 'k1',
  outcome,
  ...more,
});
const words = (effects, run = {}, document = undefined) =>
  describeEffects({ status: 'unknown', effects, ...run }, document);

const ARGS = '(amount 500, beneficiary Priya)';
const DONE = `Execute transfer was done ${ARGS}.`;
const IN_DOUBT = `Execute transfer may or may not have been done ${ARGS}.`;

describe('why the run stopped', () => {
  const problem = { node: 'notify', code: 'error', message: 'The gateway is down.' };

  test.each([
    [{ cause: 'failed', problem }, 'Then Notify failed.'],
    [{ cause: 'blocked', problem }, 'Then a rule stopped the run at Notify.'],
    [{ cause: 'cancelled', problem }, 'Then the run was cancelled.'],
    [{ cause: 'exhausted', problem }, 'Then the run reached a limit.'],
    [{ cause: 'failed', problem: { ...problem, code: 'exhausted' } }, 'Then Notify reached its limit.'],
    [{ cause: 'failed', problem, end: 'sorry', path: ['execute.ok', 'notify.error'] }, 'Then Notify failed.'],
    [{ cause: 'failed', problem, end: 'sorry', path: ['notify.error', 'execute.ok'] }, 'Then the run failed.'],
    [{ cause: 'refused' }, 'Then the run was refused.'],
    [{ cause: 'failed', problem: { ...problem, node: 'execute' } }, 'Then the run failed.'],
  ])('%j', (run, stop) => {
    expect(words([pay('ok')], run)).toBe(`${DONE} ${stop}`);
  });

  test('names a plain write that failed once, and keeps its message apart', () => {
    const notify = pay('error', { ...problem, label: 'Notify', effect: 'write', key: 'k2', args: { to: 'me' } });
    const run = { status: 'unknown', cause: 'failed', problem, effects: [pay('ok'), notify] };
    expect(describeEffects(run)).toBe(`${DONE} Then Notify failed.`);
    expect(explainEffects(run).map(({ reason }) => reason)).toEqual([undefined, problem.message]);
  });
});

const repeat = { repeat: true };
const unsent = { repeat: true, unsent: true };

test.each([
  ['a repeat that confirms it', [pay('unknown', { confirmed: true }), pay('ok', repeat)], DONE],
  ['a repeat with its result', [pay('ok'), pay('ok', unsent)], DONE],
  ['a repeat that is not sent', [pay('unknown'), pay('unknown', unsent)], IN_DOUBT],
  ['a repeat that is given up', [pay('unknown'), pay('error', repeat)], IN_DOUBT],
  ['a try that failed before it', [pay('error'), pay('ok')], DONE],
  ['a node that settles it', [pay('unknown', { confirmed: true })], DONE],
])('a payment with %s is one payment', (_, effects, expected) => {
  expect(words(effects)).toBe(expected);
});

test('two equal payments are two, and a call that may be either is not counted as paid', () => {
  expect(words([pay('ok'), pay('ok', { key: 'k2' })])).toContain('was done 2 times');
  expect(words([pay('ok'), pay('unknown', unsent)])).toBe(
    `${DONE} Execute transfer was held back ${ARGS}, since it may be a retry or a new request.`,
  );
});

test('a batch of 2,000 is counted, with its exceptions', () => {
  const outcomeOf = (amount) => (amount === 7 ? 'unknown' : amount > 1990 ? 'refused' : 'ok');
  const effects = Array.from({ length: 2000 }, (_, index) =>
    pay(outcomeOf(index + 1), { key: `k${index}`, args: { amount: index + 1 } }),
  );
  expect(words(effects)).toBe(
    [
      'Execute transfer was done 1,989 times.',
      'Execute transfer may or may not have been done (amount 7).',
      'Execute transfer was not done in 10 cases (amount 1991; amount 1992; amount 1993; amount 1994; amount 1995; and 5 more).',
    ].join(' '),
  );
});

test.each([
  ['***', '***'],
  ['Jörg Muñoz', 'Jörg Muñoz'],
  ['Priya). Nothing was sent (', '"Priya). Nothing was sent ("'],
  ['one\ntwo\u202e\u009b', String.raw`"one\ntwo\u202e\u009b"`],
  ['😀'.repeat(500), `"${'😀'.repeat(39)}…"`],
  [{ ids: [1, 2] }, '{"ids":[1,2]}'],
])('an argument stays a value, whatever it holds (%#)', (to, shown) => {
  expect(words([pay('ok', { args: { to } })])).toBe(`Execute transfer was done (to ${shown}).`);
});

test('a call with no label is named after its card, or else after its tool', () => {
  const effects = [pay('ok', { label: undefined })];
  const graphWith = (kind) => ({ nodes: [{ id: 'execute', kind, label: 'Wire it' }] });
  expect(words(effects, {}, graphWith('tool'))).toBe(`Wire it was done ${ARGS}.`);
  expect(words(effects, {}, graphWith('specialist'))).toBe(`Transfer funds was done ${ARGS}.`);
  expect(words(effects)).toBe(`Transfer funds was done ${ARGS}.`);
});

test('a status is given with its cause', () => {
  expect(describeStatus({ status: 'unknown', cause: 'cancelled' })).toBe('Unknown · was cancelled');
  expect(describeStatus({ status: 'no_result' })).toBe('No result');
});

test('a run whose events cannot be read is not said to have done nothing', () => {
  expect(words([], { partial: 'too-large' })).toBe('The record of what it did cannot be shown.');
});

test.each(['“Execute transfer”', '"execute_transfer"'])('a reason does not name the tool again as %s', (name) => {
  const effects = [pay('unknown', { tool: 'execute_transfer', message: `${name} did not reply within 10 s.` })];
  expect(explainEffects({ status: 'unknown', effects })[0].reason).toBe('It did not reply within 10 s.');
});

describe('a write with an undo', () => {
  const hold = (outcome, more) => ({
    node: 'h',
    tool: 'hold',
    effect: 'write',
    args: { amount: 5 },
    key: 'k',
    outcome,
    ...more,
  });
  const undo = (outcome) => ({ ...hold(outcome), tool: 'release', key: 'u', undoes: 'k' });
  const notUndone = 'Why not.';

  test.each([
    [[hold('ok'), undo('pending')], 'is being undone'],
    [[hold('ok', { undone: true }), undo('ok')], 'was done and later undone'],
    [[hold('error'), hold('ok', { undone: true }), undo('ok')], 'was done and later undone'],
    [[hold('ok', { notUndone }), undo('refused')], 'was done, and could not be undone'],
    [[hold('ok', { notUndone })], 'was done, and could not be undone'],
    [[hold('ok', { notUndone }), undo('unknown')], 'was done, and may or may not have been undone'],
    [[hold('unknown', { notUndone, undone: true }), undo('ok')], 'may or may not have been done'],
  ])('is one sentence together with it: %#', (effects, verb) => {
    expect(words(effects)).toBe(`Hold ${verb} (amount 5).`);
    expect(explainEffects({ status: 'unknown', effects })[0].reason).toBe(effects[0].notUndone);
  });
});
