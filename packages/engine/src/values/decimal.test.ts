import { expect, test } from 'vitest';
import { exceeds, minus, plus } from './decimal.ts';

test.each([
  [0.1, 0.2, 0.3],
  [19.99, 0.01, 20],
  [1e21, 1e21, 2e21],
  [1.5e-7, 1, 1.00000015],
  [0, 0, 0],
])('%d and %d make %d exactly', (one, other, sum) => {
  expect(minus(plus(`${one}`, `${other}`), `${sum}`)).toBe('0');
});

test('a total that no double can hold still exceeds the limit', () => {
  const most = `${2 ** 53}`;
  expect([exceeds(plus(most, '1'), most), exceeds(plus('1', '5e-324'), '1'), exceeds(most, most)]).toEqual([
    true,
    true,
    false,
  ]);
});
