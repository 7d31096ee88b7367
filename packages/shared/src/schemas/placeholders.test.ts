import { expect, test } from 'vitest';
import { hasPlaceholder } from './placeholders.ts';

test.each([
  [{ message: 'example' }, true],
  [{ payees: [{ name: 'xxxx' }] }, true],
  [{ message: 'An example', amount: 49_999 }, false],
  [{ reason: 'other' }, false],
])('%j has a made-up text: %s', (input, expected) => {
  expect(hasPlaceholder(input, { properties: { reason: { enum: ['damaged', 'other'] } } })).toBe(expected);
});
