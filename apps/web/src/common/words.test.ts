import { expect, test } from 'vitest';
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
  expect(plainInput({ input: { message: 'Hello' } })).toBe('Hello');
  expect(plainInput({ input: { amount: 5, to: 'x' } })).toBe('amount: 5, to: x');
  expect(plainInput({ input: { amount: 5 }, amounts: { amount: '$0.05' } })).toBe('amount: $0.05');
  expect(plainInput({})).toBe('No input');
});

test('a number under a question is written as in the question', () => {
  const shows = { amount: 120_000, balance: 150_000, items: 15, payee: '120000' };
  expect(asWrittenIn('Approve ₹1,20,000, for rooms 1,5?', shows)).toEqual({ ...shows, amount: '1,20,000' });
});
