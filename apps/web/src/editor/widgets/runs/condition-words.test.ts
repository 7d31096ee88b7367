import { expect, test } from 'vitest';
import { groupDigitsAs } from '../../../common/digits.ts';
import { plain } from '../../../common/words.ts';
import { conditionParts, filledCondition } from './condition-words.ts';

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
