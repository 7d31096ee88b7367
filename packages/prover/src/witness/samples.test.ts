import { expect, test } from 'vitest';
import { sampleOf } from './samples.ts';

const listOf = (items) => ({ type: 'array', minItems: 4000, items });

test('a sample of a long list is as long as it must be', () => {
  expect(sampleOf(listOf({ type: 'integer' }))).toHaveLength(4000);
});

test('a sample of lists that multiply stays small', () => {
  expect(JSON.stringify(sampleOf(listOf(listOf(listOf({ type: 'integer' }))))).length).toBeLessThan(2_000_000);
});
