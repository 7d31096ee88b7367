import { expect, test } from 'vitest';
import { durationSource, period, readDurationSource } from './periods.ts';

test.each([
  [0, '0 seconds', '0s'],
  [1, '1 millisecond', '1ms'],
  [300_000, '5 minutes', '5m'],
  [5_400_000, '1 hour 30 minutes', '1h30m'],
  [86_400_000, '24 hours', '24h'],
  [172_800_001, '2 days 1 millisecond', '48h1ms'],
])('%i ms is %s, exactly', (ms, words, text) => {
  expect(period(ms)).toBe(words);
  expect(durationSource(ms)).toBe(`duration('${text}')`);
  expect(readDurationSource(` duration( "${text}" )`)).toBe(ms);
});

test.each([
  "duration('1.5h')",
  "duration('-1h')",
  "duration('1d')",
  "duration('1h') + extra",
  'duration(wait)',
  "duration('999999999999999h')",
])('%s is no plain duration', (source) => expect(readDurationSource(source)).toBeUndefined());
