import { expect, it } from 'vitest';
import { readNumber } from './typed-number.ts';

it.each([
  ['75,000', 75_000],
  [' 2,00,000 ', 200_000],
  ['-.5', -0.5],
  ['1.', 1],
  ['0.10', 0.1],
  ['1.5e30', 1.5e30],
  ['', undefined],
])('reads %j', (text, number) => {
  expect(readNumber(text)).toEqual({ number });
});

it.each([
  ['1,5', {}, 'Enter a number.'],
  ['0,500', {}, 'Enter a number.'],
  ['25k', {}, 'Enter a number.'],
  ['25 000', {}, 'Enter a number.'],
  ['25.000', { integer: true }, 'Enter a whole number.'],
  ['9007199254740993', {}, 'This number has too many digits.'],
  ['1e-400', {}, 'This number has too many digits.'],
  ['0', { above: 0 }, 'Enter more than 0.'],
  ['0x10', {}, 'Enter a number.'],
  ['', { required: true }, 'Enter a number.'],
  ['1.5', { integer: true }, 'Enter a whole number.'],
  ['9007199254740993', { integer: true }, 'This number is too large.'],
  ['0', { min: 1 }, 'Enter 1 or more.'],
])('refuses %j given %j', (text, bounds, problem) => {
  expect(readNumber(text, bounds)).toEqual({ problem });
});
