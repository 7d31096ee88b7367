import { expect, it } from 'vitest';
import { readTypedValue } from './typed-value.ts';

const AMOUNT = { type: 'integer', minimum: 1 };

it.each([
  ['12,000', AMOUNT, { value: 12000 }],
  ['', AMOUNT, { problem: 'Enter a number.' }],
  ['25k', AMOUNT, { problem: 'Enter a number.' }],
  ['12.000', AMOUNT, { problem: 'Enter a whole number.' }],
  ['0', AMOUNT, { problem: expect.stringContaining('field') }],
  ['007', { type: 'string' }, { value: '007' }],
  ['', { type: 'string' }, { problem: 'Enter some text.' }],
  ['false', { type: 'boolean' }, { value: false }],
  ['nope', { type: 'boolean' }, { problem: expect.stringContaining('field') }],
  ['[1, 2]', { type: 'array' }, { value: [1, 2] }],
  ['12', { type: 'string', minLength: 6, writeOnly: true }, { problem: 'That is not a valid field.' }],
])('reads %j at a prompt for %j', (text, schema, reading) => {
  expect(readTypedValue(text, schema, 'field')).toEqual(reading);
});
