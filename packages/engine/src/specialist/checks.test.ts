import { describe, expect, test } from 'vitest';
import { errorsOf, play, TEXT, tool } from '../../test/graphs.ts';
import { clerk, work } from '../../test/specialists.ts';

const verdictOn = (run, value) => {
  run.answers(value);
  return run.of('answer.rejected').at(-1)?.message ?? run.result().status;
};

test('an invalid answer goes back to the model with all that is wrong, and writes nothing', () => {
  const run = work(clerk({ writes: ['reply', 'n'] }));
  run.answers({ n: 'one' });
  expect(run.told()[0].message).toBe('The answer was not accepted: reply is missing; n must be a whole number.');
  expect(run.result().state).toEqual({ message: 'Hello' });
  run.answers({ reply: 'One', n: 1, message: 'Not its own' });
  expect(run.result().state).toEqual({ message: 'Hello', reply: 'One', n: 1 });
});

test('a required field may not be blank, in a scenario either', () => {
  const document = clerk({ checks: { required: ['reply'] } });
  expect(verdictOn(work(document), { reply: ' \n' })).toContain('“reply” is blank');
  expect(play(document, {}, { clerk: { port: 'succeeded', value: { reply: '' } } }).status).toBe('failed');
});

describe('context', () => {
  test('that is empty in its reads refuses before any request', () => {
    const document = clerk({ checks: { context: ['message'] } });
    expect(work(document, { message: ' ' })).toMatchObject({ effects: [], run: { snapshot: { status: 'refused' } } });
    expect(verdictOn(work(document), { reply: 'Hi' })).toBe('succeeded');
  });

  test.each([
    [undefined, 'refused'],
    [{ passages: [] }, 'refused'],
    [{ passages: ['Fees are low.'] }, 'succeeded'],
  ])('from a tool that gave %j: %s', (result, status) => {
    const run = work(clerk({ tools: ['look'], checks: { context: ['look'] } }));
    if (result) run.ends(run.asks('look')[0], result);
    expect(verdictOn(run, { reply: 'Fees are low.' })).toBe(status);
  });
});

test.each([
  ['It says "the fee is ₹1,500 a year."', true],
  ['It says “The fee\nis ₹1,500”.', true],
  ['No quote at all.', true],
  [['Cards are free', 'a year'], true],
  [[{ quote: 'cards are free', source: 'fees.md' }], true],
  ['「手数料は無料」', true],
  ['It’s clear: ‘cards are free’, and that’s all.', true],
  ['See:\n> Cards are free\nSo there is no fee.', true],
  ['It says ‘cards aren’t free’.', false],
  ['See:\n> Loans are free', false],
  [{ source_quote: 'loans are free' }, false],
  ['It says "the fee is ₹1".', false],
  ['It says "the fee is $1,500".', false],
  ['You said "Hello".', false],
  [['a year. Cards are free'], false],
  [[{ quote: 'loans are free' }], false],
])('the quotes in %j pass: %s', (reply, passes) => {
  const run = work(clerk({ tools: ['look'], checks: { quotes: ['reply'] } }, { state: { reply: {} } }));
  run.ends(run.asks('look')[0], {
    passages: ['The **fee** is ₹1,500 a year.', 'Cards are free', '振込手数料は無料です'],
  });
  expect(verdictOn(run, { reply })).toMatch(passes ? 'succeeded' : 'is not in the retrieved text');
});

test.each(['quote', 'best_quote', 'sourceQuote'])('a text field called %s is a quote as a whole', (name) => {
  const run = work(clerk({ writes: [name], checks: { quotes: [name] } }, { state: { [name]: TEXT } }));
  expect(verdictOn(run, { [name]: 'Goodbye' })).toContain('is not in the retrieved text');
  run.answers({ [name]: 'hello' });
  expect(run.result().status).toBe('succeeded');
});

describe('a claim that a tool ran', () => {
  const checks = { claims: [{ tool: 'note', phrases: ['sent', 'on its way'] }] };
  const node = { tools: ['note'], checks };

  test.each([
    ['I have SENT it.', false],
    ['No problem, it is on its way!', false],
    ['It was not checked but it was sent.', false],
    ['It hasn’t been sent.', true],
    ['Nothing was sent.', true],
    ['I need your consent.', true],
  ])('%j passes without a call: %s', (reply, passes) => {
    expect(verdictOn(work(clerk(node)), { reply })).toMatch(passes ? 'succeeded' : 'no call of “Note” has ended ok');
  });

  test.each([
    ['ok', 'succeeded'],
    ['refused', 'failed'],
    ['unknown', 'failed'],
  ])('after an earlier node whose call ended %s: %s', (port, status) => {
    const document = clerk({ checks }, { tools: { note: tool('write') } });
    document.nodes.push({ id: 'before', kind: 'tool', tool: 'note' });
    document.edges[0].to = 'before';
    document.edges.push({ from: 'before', port, to: 'clerk' });
    if (port !== 'ok') document.edges.push({ from: 'before', port: 'ok', to: 'clerk' });
    expect(play(document, {}, { before: port, clerk: { port: 'succeeded', value: { reply: 'Sent.' } } }).status).toBe(
      status,
    );
  });

  test('is not handed back as a partial answer', () => {
    const run = work(clerk({ ...node, budget: { steps: 1 } }));
    run.says({ text: 'It is sent.', port: 'succeeded', value: { reply: 'It is sent.' } });
    expect(run.result().problem.message).toBe('Its budget of steps is used up.');
  });
});

test.each([
  [{ required: ['message'] }, 'unknown-reference'],
  [{ quotes: ['replies'] }, 'unknown-reference'],
  [{ context: ['look'] }, 'unknown-reference'],
  [{ claims: [{ tool: 'nope', phrases: ['done'] }] }, 'unknown-reference'],
  [{ claims: [{ tool: 'note', phrases: [' '] }] }, 'invalid-document'],
])('the checks %j are an error', (checks, code) => {
  expect(errorsOf(clerk({ checks }, { state: { other: TEXT } }))).toMatchObject([{ code, node: 'clerk' }]);
});
