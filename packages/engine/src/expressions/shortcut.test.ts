import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileExpression, evaluateByCel } from './expression.ts';

const variables = new Map([
  ['n', { type: 'integer' }],
  ['m', { type: 'integer' }],
  ['rate', { type: 'number' }],
  ['text', { type: 'string' }],
  ['yes', { type: 'boolean' }],
  ['anything', {}],
]);
const whole = fc.constantFrom(0, -0, 1, -7, 2 ** 30, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, undefined);
const state = fc.record({
  n: whole,
  m: whole,
  rate: fc.constantFrom(1, 0.5, undefined),
  text: fc.constantFrom('', 'a', 'en-IN', undefined),
  yes: fc.constantFrom(true, false, undefined),
  anything: fc.constantFrom(1, 'a', true, null, [1], undefined),
});

const joined = (left, operators, right = left) =>
  fc.tuple(left, fc.constantFrom(...operators), right).map((parts) => `(${parts.join(' ')})`);
const either = (...choices) => fc.oneof({ maxDepth: 3 }, ...choices);
const { number, text, truth } = fc.letrec((tie) => ({
  number: either(
    fc.constantFrom('n', 'm', 'n', 'm', '0', '1', '2', '1.0', 'rate', 'anything'),
    joined(tie('number'), ['+', '-', '*', '/']),
  ),
  text: either(
    fc.constantFrom('text', "'a'", "'en-IN'", 'anything'),
    joined(tie('text'), ['+']),
    fc.tuple(tie('number'), fc.constantFrom('text', "'en-IN'")).map((parts) => `formatNumber(${parts})`),
  ),
  truth: either(
    fc.constantFrom('yes', 'true', 'false', 'anything'),
    tie('truth').map((operand) => `!${operand}`),
    joined(tie('truth'), ['&&', '||', '==', '!=']),
    joined(tie('number'), ['==', '!=', '<', '<=', '>', '>=']),
    joined(tie('text'), ['==', '!=', '<']),
  ),
}));
const scalar = fc.oneof(number, text, truth);
const source = fc.oneof(
  scalar,
  scalar,
  fc.array(scalar, { maxLength: 2 }).map((items) => `[${items}]`),
);

it('gives nothing but what CEL gives', () => {
  let answered = 0;
  const property = fc.property(source, fc.array(state, { minLength: 5, maxLength: 5 }), (written, states) => {
    const expression = compileExpression(written, variables);
    for (const fields of states) {
      const values = expression.references.map(({ name }) => fields[name]);
      const value = expression.shortcut(values);
      if (value === undefined) continue;
      answered++;
      expect(value).toStrictEqual(evaluateByCel(expression, values));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(answered).toBeGreaterThan(2000);
});
