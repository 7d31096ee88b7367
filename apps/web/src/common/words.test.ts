import { expect, test } from 'vitest';
import { conditionParts, filledCondition } from '../editor/widgets/runs/condition-words.ts';
import { groupDigitsAs } from './digits.ts';
import { asWrittenIn, duration, plain, plainInput } from './words.ts';

test.each([
  [0, '0 ms'],
  [999, '999 ms'],
  [10_500, '10.5 s'],
  [59_999, '59.9 s'],
  [300_000, '5 min'],
  [299_000, '4 min 59 s'],
  [86_399_000, '23 h 59 min'],
  [86_400_000, '1 d'],
])('%d ms is %s', (ms, text) => expect(duration(ms)).toBe(text));

test('values are written without JSON', () => {
  expect(plain({ known: false, items: [{ id: 'a' }, 2], note: null, tags: [] })).toBe(
    'known: no, items: ((id: a), 2), note: nothing, tags: (none)',
  );
  expect(plain(0.1)).toBe('0.1');
  expect(plain(75000.25)).toBe((75000.25).toLocaleString());
  expect(plainInput({ message: 'Hello' })).toBe('Hello');
  expect(plainInput({ amount: 5, to: 'x' })).toBe('amount: 5, to: x');
  expect(plainInput({})).toBe('No input');
});

function filled(expression, values) {
  const facts = Object.entries(values).map(([text, value]) => {
    const start = expression.indexOf(text);
    return { text, start, end: start + text.length, value };
  });
  return filledCondition({ name: 'case', expression, holds: true, facts });
}

test('a condition reads as words, with its values', () => {
  expect(filled("risk == 'high' || amount >= 500", { amount: 750, risk: 'low' })).toBe(
    "risk (low) is 'high' or amount (750) ≥ 500",
  );
  expect(filled("calls('pay') < args.most", { "calls('pay')": 0, 'args.most': 1 })).toBe(
    'calls of pay (0) < the call’s most (1)',
  );
});

test.each([
  ['!known && a != 1', { known: false }, 'known (no) is no and a is not 1'],
  ['known == false && a != 1', { known: false }, 'known (no) is no and a is not 1'],
  ['a || ! known', { known: true }, 'a or known (yes) is no'],
  ["!passed('otp.ok')", { "passed('otp.ok')": false }, 'passed “otp” by ok (no) is no'],
  ['a != known', { known: true }, 'a is not known (yes)'],
  ["!note.contains('x')", { note: 'y' }, "not note (y).contains('x')"],
])('%s has no double negative', (expression, values, words) => expect(filled(expression, values)).toBe(words));

test('digits are grouped as the open graph groups them', () => {
  groupDigitsAs({ nodes: [{ id: 'tell', kind: 'say', text: "{{ formatNumber(balance, 'en-IN') }}" }] });
  expect(filled('amount > 100000', { amount: 150_000 })).toBe('amount (1,50,000) > 1,00,000');
  groupDigitsAs();
  expect(plain(150_000)).toBe((150_000).toLocaleString());
});

test('a number under a question is written as in the question', () => {
  const shows = { amount: 120_000, balance: 150_000, items: 15, payee: '120000' };
  expect(asWrittenIn('Approve ₹1,20,000, for rooms 1,5?', shows)).toEqual({ ...shows, amount: '1,20,000' });
});

test('a step is called what its card says', () => {
  const text = "passed('otp.ok')";
  const facts = [{ text, start: 0, end: text.length, value: false }];
  expect(conditionParts({ name: 'require', expression: text, holds: false, facts }, (id) => `Card ${id}`)).toEqual([
    { start: 0, text: 'passed “Card otp” by ok', value: 'no' },
  ]);
});

test('text in a condition is left as it is', () => {
  expect(filled("note == 'a && b! 123456'", { note: 'x' })).toBe("note (x) is 'a && b! 123456'");
});
