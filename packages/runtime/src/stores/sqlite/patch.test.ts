import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyChanges, changesBetween } from './patch.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 'a'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c', '1', '__proto__'), tie('value')),
  ),
}));

it('turns any JSON into any other, down to the order of its keys', () => {
  const property = fc.property(value, value, (first, second) => {
    const [before, now] = JSON.parse(JSON.stringify([{ value: first }, { value: second }]));
    applyChanges(before, JSON.parse(JSON.stringify(changesBetween(before, now))));
    expect(JSON.stringify(before)).toBe(JSON.stringify(now));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it('holds only what has changed', () => {
  const changes = changesBetween({ a: { list: [1], gone: 1, same: 1 } }, { a: { list: [1, 2], same: 1 } });
  expect(changes).toEqual([[['a', 'gone']], [['a', 'list', 1], 2]]);
});
