import { expect, it } from 'vitest';
import { estimateTokens } from './tokens.ts';

it.each([
  ['', 0],
  ['Send it now', 3],
  ['transferring', 3],
  ['150000', 6],
  ['{"a":[]}', 5],
  ['भेजो', 12],
  ['💸\n', 5],
])('counts %j as %i', (text, tokens) => {
  expect(estimateTokens(text)).toBe(tokens);
});
