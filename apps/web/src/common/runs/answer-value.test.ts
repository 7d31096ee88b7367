import { expect, test } from 'vitest';
import { answerValue, missingFields } from './answer-value.ts';

const shows = { amount: 12000, payee: 'Priya', urgent: false, fee: 0, memo: '', code: null };
const properties = Object.fromEntries([...Object.keys(shows), 'reason'].map((name) => [name, {}]));
const question = { shows, answers: { approved: { properties, required: ['reason'] }, rejected: {} } };

test('a field that was cleared is missing, unless it was empty to begin with', () => {
  expect(missingFields(question, 'approved', {})).toEqual(['reason', 'amount', 'payee', 'urgent', 'fee']);
  expect(missingFields(question, 'approved', { ...shows, reason: 'Checked' })).toEqual([]);
  expect(missingFields(question, 'rejected', {})).toEqual([]);
});

test('an answer holds what was asked for and what was changed', () => {
  const values = { ...shows, amount: 5000, reason: 'Too much' };
  expect(answerValue(question, 'approved', values)).toEqual({ amount: 5000, reason: 'Too much' });
  expect(answerValue(question, 'rejected', values)).toEqual({});
});
