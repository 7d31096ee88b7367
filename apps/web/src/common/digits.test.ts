import { expect, test } from 'vitest';
import { outputWithMoney, valueWithMoney } from './digits.ts';

const dollars = { type: 'integer', currency: 'USD' };

test('a result shows its amounts as money, and its other numbers as they are', () => {
  expect(valueWithMoney(1999, dollars)).toBe('$19.99');
  expect(valueWithMoney({ fee: 1999, count: 3 }, { properties: { fee: dollars } })).toEqual({
    fee: '$19.99',
    count: 3,
  });
});

test('an output that names an amount shows it as money', () => {
  const end = { id: 'done', kind: 'end', outcome: 'succeeded', output: { paid: 'amount', amount: 'size(items)' } };
  const graph = { state: { amount: dollars }, nodes: [end] };
  expect(outputWithMoney({ paid: 1999, amount: 2 }, graph, 'done')).toEqual({ paid: '$19.99', amount: 2 });
});
