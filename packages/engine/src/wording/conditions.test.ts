import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileExpression, evaluate } from '../expressions/expression.ts';
import { describeCondition, explainTest } from './conditions.ts';

const graph = {
  state: {
    items: { type: 'array' },
    name: { type: 'string' },
    amt: { type: 'integer', title: 'Amount' },
    fee: { type: 'integer', title: 'fee is 0 or fee' },
  },
  nodes: [
    { id: 'first', kind: 'interrupt', label: 'Review' },
    { id: 'second', kind: 'interrupt', label: 'Review' },
    { id: 'disguised', kind: 'interrupt', label: 'first” or “second' },
    { id: 'route', kind: 'router', label: 'Route' },
    { id: 'tool_4', kind: 'tool', tool: 'check_code' },
  ],
};

test.each([
  ['a > 1 && (b || !c)', 'a is more than 1 and (b is yes or c is no)'],
  ['a > 1 && b || c', '(a is more than 1 and b is yes) or c is yes'],
  ['!(a > 1 && payee_known)', 'a is at most 1 or payee known is no'],
  ['!(known == false) && !!b', 'known is yes and b is yes'],
  ['!fraud_check_passed || stock_passed == false', 'fraud check did not pass or stock did not pass'],
  ['fraud_check_passed && !result.passed', 'fraud check passed and the result’s passed is no'],
  ['amt >= 50000 && fee > 1', 'Amount is at least 50,000 and fee is more than 1'],
  ['-1.5 <= args.fee.amount', '-1.5 is at most the call’s fee’s amount'],
  ['(a + b) * 2 > 199', '(a + b) × 2 is more than 199'],
  ['size(items) > name.size()', 'the number of items is more than the length of name'],
  ['size(items) == 0 || size(name) > 0', 'items is empty or name is not empty'],
  ["!(name in ['a', 'b', 'c'])", 'name is not one of “a”, “b” or “c”'],
  ["name in items && !name.startsWith('x')", 'name is in items and name does not start with “x”'],
  ['!items.all(item, item > 0)', 'item is at most 0 for some item in items'],
  ['!has(result.id)', 'the result’s id is missing'],
  ["passed('second.approved')", '“Review” (2 of 2) passed'],
  ["passed('disguised.approved')", '“Disguised” passed'],
  ["!passed('tool_4.ok')", '“Check code” did not pass'],
  ["passed('route.too_high')", '“Route” last left by “too high”'],
  ["!visited('gone')", 'the missing node “Gone” has not run'],
])('%s reads as: %s', (source, words) => {
  expect(describeCondition(source, graph)).toBe(words);
});

test('a brief condition has signs, and digits are grouped as the graph groups them', () => {
  const indian = { nodes: [{ id: 'tell', kind: 'say', text: "{{ formatNumber(balance, 'en-IN') }}" }] };
  expect(describeCondition('amount >= 150000', indian, { brief: true })).toBe('amount ≥ 1,50,000');
  expect(describeCondition('amount >= 150000', graph, { brief: true, holds: false })).toBe('amount < 150,000');
});

test.each(["name == 'x” or name is “y'", 'a ? b : c', 'a % 2 == 0', 'a > 25k'])(
  '%s has no exact words, and is quoted',
  (source) => expect(describeCondition(source, graph)).toBe(`\`${source}\` holds`),
);

function tested(expression, values) {
  const compiled = compileExpression(expression, { get: () => ({}), keys: () => [] });
  const facts = compiled.references.map(({ text, start, end }) => ({ text, start, end, value: values[text] }));
  const holds = evaluate(
    compiled,
    facts.map(({ value }) => value),
  );
  return { name: 'case', expression, holds, facts };
}

test.each([
  ['!payee_known', { payee_known: true }, 'payee known is yes'],
  ['payee_known == false', { payee_known: false }, 'payee known is no'],
  ["risk == 'high' || amt >= 500", { amt: 750, risk: 'low' }, 'Amount (750) is at least 500'],
  [
    "risk == 'high' || amt >= 500",
    { amt: 5, risk: 'low' },
    'risk is “low” rather than “high” and Amount (5) is less than 500',
  ],
  ["a > b && passed('tool_4.ok')", { a: 2, b: 1, "passed('tool_4.ok')": false }, '“Check code” has not run'],
  ['known && a + b > 5', { known: true, a: 1, b: 2 }, 'a (1) + b (2) is at most 5'],
  ['name in items', { name: 'c', items: ['a', 'b'] }, 'name (“c”) is not in items (“a”, “b”)'],
  ["calls('pay') == 0", { "calls('pay')": 1 }, 'the number of calls of “Pay” is 1 rather than 0'],
  ['a % 2 == 0', { a: 3 }, '`a % 2 == 0` does not hold, where a is 3'],
])('%s with %j is explained as: %s', (source, values, words) => {
  expect(explainTest(tested(source, values), graph)).toBe(words);
});

test('the words of a condition mean what it does, and an explanation says only what was so', () => {
  const { condition } = fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', 'b', 'c', 'a == false', 'b != true'),
      tie('condition').map((inner) => `!(${inner})`),
      fc.tuple(tie('condition'), fc.constantFrom('&&', '||'), tie('condition')).map((parts) => `(${parts.join(' ')})`),
    ),
  }));
  const values = fc.record({ a: fc.boolean(), b: fc.boolean(), c: fc.boolean() });
  const readBack = (words) =>
    words
      .replaceAll('is yes', '== true')
      .replaceAll('is no', '== false')
      .replaceAll('and', '&&')
      .replaceAll('or', '||');
  const property = fc.property(condition, values, (source, given) => {
    const test = tested(source, given);
    expect(tested(readBack(describeCondition(source, graph)), given).holds).toBe(test.holds);
    const why = explainTest(test, graph);
    expect([why.includes(' or '), tested(readBack(why), given).holds]).toEqual([false, true]);
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});
