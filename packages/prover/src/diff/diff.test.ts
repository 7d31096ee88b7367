import { expect, test } from 'vitest';
import { routed } from '../cover/testing.ts';
import { planOf, resources } from '../testing/resources.ts';
import { diff } from './diff.ts';

const INTEGER = { type: 'integer' };
const diffOf = (old, present) => diff(planOf(old), planOf(present), resources);

test('a value that only the final state shows is a difference', () => {
  const setting = (x) => {
    const document = routed('true', INTEGER);
    document.nodes.push({ id: 'note', kind: 'set', assign: { x } });
    document.edges[0].to = 'note';
    document.edges.push({ from: 'note', port: 'next', to: 'route' });
    return document;
  };
  const { examples } = diffOf(setting('1'), setting('2'));
  expect(examples).toMatchObject([{ name: expect.stringContaining('ended with x 1, now with 2') }]);
});

test('a limit of an input that is moved by one is found', () => {
  const upTo = (maximum) => routed('x > 5', { ...INTEGER, maximum });
  const { examples } = diffOf(upTo(100), upTo(99));
  expect(examples).toContainEqual(expect.objectContaining({ name: 'X 100: was a valid input, now is not' }));
});

test('a condition that is only reworded is proved to behave the same', () => {
  const reworded = (schema) => diffOf(routed('x >= 100', schema), routed('x > 99', schema));
  expect(reworded(INTEGER)).toMatchObject({ same: true, changes: [{ name: 'route' }], examples: [] });
  expect(reworded({ type: 'number' })).toMatchObject({
    same: false,
    examples: [{ expect: { status: 'succeeded' } }],
  });
});
