import { expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { cover } from './cover.ts';
import { fixture, routed } from './testing.ts';
import { withoutExamples } from './without-examples.ts';

const coverOf = (document) => cover(planOf(document), resources);

test.each([
  ['x > 10', { type: 'integer' }, [10, 11]],
  ['!(10 <= x)', { type: 'integer' }, [9, 10]],
  ['x == -7', { type: 'integer' }, [-8, -7, -6]],
  ['x > 3 && x < 9', { type: 'integer' }, [3, 4, 8, 9]],
  ['x >= 250', { type: 'integer', multipleOf: 100 }, [200, 300]],
])('%s over %j is tried at %j', (when, schema, values) => {
  const { scenarios } = coverOf(routed(when, schema));
  expect(scenarios.map(({ input }) => input.x).sort((a, b) => a - b)).toEqual(values);
});

test('a fraction is tried at its limit and just beyond', () => {
  const { scenarios } = coverOf(routed('x > 0.5', { type: 'number' }));
  const [at, beyond] = scenarios.map(({ input }) => input.x).sort((a, b) => a - b);
  expect([at, beyond > 0.5 && beyond < 0.52]).toEqual([0.5, true]);
});

test('a port that no input takes is told from one that the solver cannot find', () => {
  expect(coverOf(routed('x < 0', { type: 'integer', minimum: 0 }))).toMatchObject({
    impossible: ['route.yes'],
    missed: [],
  });
  const obscure = routed("x.split('-').map(part, size(part)) == [7, 1, 3]", { type: 'string' });
  expect(coverOf(obscure)).toMatchObject({ impossible: [], missed: ['route.yes'] });
});

test('a name gives the value that is tried, and not the threshold, which may change', () => {
  const { scenarios } = coverOf(routed('x >= 250', { type: 'integer', multipleOf: 100 }));
  const titles = scenarios.map(({ name }) => name.split(' → ')[0]).sort();
  expect(titles).toEqual(['“Route” with x 200', '“Route” with x 300']);
});

test('a result that is only the example is left out, and any other is kept', () => {
  const document = fixture('transfer');
  const replies = {
    fraud: ['low', 'high'].map((risk) => ({ port: 'ok', value: { risk } })),
    confirm: [{ port: 'ok', value: {} }],
    'execute.verify': [{ port: 'ok', value: document.tools.find_transfer.example }],
  };
  expect(withoutExamples(planOf(document), { name: 'A', replies }).replies).toStrictEqual({
    fraud: [{ port: 'ok' }, { port: 'ok', value: { risk: 'high' } }],
    confirm: [{ port: 'ok' }],
    'execute.verify': [{ port: 'ok' }],
  });
});
