import { expect, it } from 'vitest';
import transfer from '../../../../../fixtures/graphs/transfer.json';
import { readCondition, writeCondition } from './conditions.ts';
import { termsOf } from './vocabulary.ts';

const terms = termsOf(transfer, { args: transfer.tools.execute_transfer.input });

it.each([
  ["risk == 'high' || amount >= 50000"],
  ["!visited('review.rejected') && !passed('fraud') && args.amount > -1.5"],
  ["beneficiary != 'https://o\\'brien'"],
  ['(amount>1)&&(payee_known==false && calls("notify")<2)', "amount > 1 && !payee_known && calls('notify') < 2"],
  [''],
])('writes %j back with the same meaning', (source, expected = source) => {
  expect(writeCondition(readCondition(source, terms))).toBe(expected);
});

it.each([
  'amount > 1 && (payee_known || balance > 1)',
  '!(amount > 1)',
  'amount * 2 > 199',
  "beneficiary < 'm'",
  "amount == '5'",
  'amount > 9007199254740993',
  'amount > 1 // agreed with the bank',
  "otp == '1234'",
  'missing > 1',
  'amount',
  'amount >',
])('leaves %j as an expression', (source) => {
  expect(readCondition(source, terms)).toBeUndefined();
});
