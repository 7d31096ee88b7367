import { expect, it } from 'vitest';
import { readDuration } from './duration.ts';

it.each([
  ['1.1', 'hours', { number: 3_960_000 }],
  ['0.25', 'seconds', { number: 250 }],
  ['', 'days', {}],
  ['0', 'seconds', { problem: 'Enter 1 ms or more.' }],
  ['1.5', 'ms', { problem: 'Enter a whole number of milliseconds.' }],
  ['5m', 'seconds', { problem: 'Enter a number.' }],
  ['1e20', 'days', { problem: 'This number is too large.' }],
])('reads %j %s exactly, or refuses it', (text, unit, reading) => {
  expect(readDuration(text, unit, { min: 1 })).toEqual(reading);
});
