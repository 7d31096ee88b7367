import { validate } from '@cfworker/json-schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { schemaFault, valueFault } from './validate.ts';
import { workDone } from './work.ts';

const name = fc.constantFrom('a', 'b', 'c');
const small = fc.integer({ min: 0, max: 3 });
const scalar = fc.constantFrom(null, true, -1, 0, 1, 1.5, 0.3, 3, '', 'a', 'ab', 'abc', '😀', '😀😀');
const plain = { noNullPrototype: true };

const { value, schema } = fc.letrec((tie) => {
  const inner = fc.oneof({ maxDepth: 3, depthIdentifier: 'schema' }, fc.boolean(), tie('schema'), tie('schema'));
  const several = fc.array(inner, { minLength: 1, maxLength: 3 });
  const keywords = {
    type: fc.constantFrom('string', 'integer', 'number', 'boolean', 'array', 'object', 'null', ['string', 'null']),
    enum: fc.array(tie('value'), { minLength: 1 }),
    const: tie('value'),
    multipleOf: fc.constantFrom(0.1, 0.5, 3),
    pattern: fc.constantFrom('^a', 'b$'),
    uniqueItems: fc.boolean(),
    required: fc.subarray(['a', 'b']),
    dependentRequired: fc.dictionary(name, fc.subarray(['a', 'b']), plain),
    properties: fc.dictionary(name, inner, plain),
    dependentSchemas: fc.dictionary(name, inner, plain),
  };
  const give = (names, arbitrary) => names.split(/\s+/).map((keyword) => [keyword, arbitrary]);
  const all = [
    ...Object.entries(keywords),
    ...give('minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems', small),
    ...give('minProperties maxProperties', small),
    ...give('items contains additionalProperties propertyNames not if then else', inner),
    ...give('allOf anyOf oneOf prefixItems', several),
  ];
  const entry = fc.oneof(...all.map(([keyword, arbitrary]) => fc.tuple(fc.constant(keyword), arbitrary)));
  return {
    value: fc.oneof(
      { maxDepth: 2 },
      scalar,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(name, tie('value'), plain),
    ),
    schema: fc.array(entry, { minLength: 1, maxLength: 4 }).map(Object.fromEntries),
  };
});

test('random schemas and values get the verdict that another validator gives', () => {
  const verdicts = { true: 0, false: 0 };
  const property = fc.property(schema, fc.array(value, { minLength: 20, maxLength: 20 }), (schema, values) => {
    for (const one of values) {
      const { valid } = validate(one, schema, '2020-12', {});
      verdicts[valid]++;
      expect(valueFault(schema, one, 'x') === undefined).toBe(valid);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(1000);
});

const closed = {
  anyOf: [{ properties: { a: { const: 1 } } }, { properties: { b: true } }],
  unevaluatedProperties: false,
};
const tree = { type: 'array', items: { $ref: '#' } };

test.each([
  [{ type: 'string', minLength: 2 }, '😀', 'x must have at least 2 characters, but has 1'],
  [{ type: 'integer' }, 2 ** 53, 'x must be within ±9,007,199,254,740,991'],
  [
    { items: { properties: { id: { type: ['string', 'null'] } } } },
    [{}, { id: 1 }],
    '“id” in item 2 of x must be text or nothing',
  ],
  [{ enum: ['a', 1] }, 'b', 'x must be “a” or 1'],
  [
    { uniqueItems: true },
    [{ a: 1, b: 2 }, '{"a":1,"b":2}', { b: 2, a: 1 }],
    'item 3 of x is the same as an earlier item',
  ],
  [{ writeOnly: true, maximum: 5 }, 4711, 'x is not in the expected form'],
  [{ writeOnly: true, pattern: '^[0-9]{6}$' }, '12', 'x must be 6 digits'],
  [
    { properties: { amt: { title: 'Amount', maximum: 50_000 } } },
    { amt: 75_000 },
    '“Amount” in x must be at most 50,000, but is 75,000',
  ],
  [closed, { a: 1, b: 2 }, undefined],
  [closed, { a: 2, b: 2 }, '“a” in x is not expected'],
  [{ prefixItems: [true], contains: { const: 5 }, unevaluatedItems: false }, [1, 5, 6], 'item 3 of x is not expected'],
  [
    { contains: { const: 5 }, maxContains: 1 },
    [5, 5],
    'x must have at most 1 of the items that are asked for, but has 2',
  ],
  [tree, [[], [[1]]], 'item 1 of item 1 of item 2 of x must be a list'],
  [{ format: 'url' }, 'https://example.com/a?b', undefined],
  [{ format: 'url' }, `http://${'a'.repeat(80)} `, 'x must be a web address'],
])('%j says of %j: %s', (schema, value, fault) => {
  expect(valueFault(schema, value, 'x')).toBe(fault);
});

test('a program is told the names that it has to send, and the pattern', () => {
  const schema = { items: { properties: { iban_no: { title: 'Account', pattern: '^DE' } } } };
  expect(valueFault(schema, [{ iban_no: 'FR' }], 'x', 'program')).toBe('x.0.iban_no does not match the pattern "^DE"');
});

describe('the cost of a check', () => {
  const workFor = (schema, value) => {
    const before = workDone();
    expect(valueFault(schema, value, 'x')).toBeUndefined();
    return workDone() - before;
  };
  const records = (count) => Array.from({ length: count }, (_, index) => ({ id: 100_000 + index }));

  test('of uniqueItems grows as the list does', () => {
    const schema = { type: 'array', uniqueItems: true };
    expect(workFor(schema, records(20_000))).toBeLessThanOrEqual(10 * workFor(schema, records(2000)));
    expect(valueFault(schema, [...records(20_000), { id: 100_007 }], 'x')).toContain('item 20001 of x is the same');
  });

  test('of an enum does not grow with its choices, and nor does its message', () => {
    const [few, many] = [10, 50_000].map((count) => ({ enum: records(count) }));
    expect(workFor(many, { id: 149_999 })).toBe(workFor(few, { id: 100_000 }));
    expect(valueFault(many, 1, 'x')).toMatch(/^.{1,600} or 49,970 more$/);
  });

  test('leaves room for the patterns of everyday records', () => {
    const properties = { name: { pattern: '^[\\w ]{1,255}$' }, iban: { pattern: '^[A-Z]{2}\\d{2}[A-Z0-9]{11,30}$' } };
    const rows = Array(20_000).fill({ name: 'Priya Raman', iban: 'DE89370400440532013000' });
    expect(valueFault({ items: { properties } }, rows, 'x')).toBeUndefined();
  });

  test('is limited where a schema doubles at each level of the value', () => {
    const nested = JSON.parse('['.repeat(50) + ']'.repeat(50));
    expect(valueFault({ allOf: [tree, { ...tree }] }, nested, 'x')).toContain('limit of 50,000,000 units of work');
  });

  test('is limited where a wide pattern meets a long text', () => {
    expect(valueFault({ pattern: 'a[ab]{900}$' }, 'ab'.repeat(100_000), 'x')).toContain('units of work');
  });
});

const chain = (length, link) => ({
  $ref: `#/$defs/d${length}`,
  $defs: Object.fromEntries(
    Array.from({ length: length + 1 }, (_, at) => [`d${at}`, at === 0 ? {} : link({ $ref: `#/$defs/d${at - 1}` })]),
  ),
});

test.each([
  ['allOf that doubles', chain(20, (part) => ({ allOf: [part, part] })), 'limit of 10,000 parts'],
  ['if and else that double', chain(20, (part) => ({ if: part, else: part })), 'limit of 10,000 parts'],
  ['a long chain', chain(5000, (part) => part), '64 levels'],
  ['a circle', { anyOf: [{ type: 'null' }, { $ref: '#' }] }, 'leads back to itself'],
  ['a huge pattern', { pattern: 'a{1000}'.repeat(500) }, 'units of work'],
  ['a bad pattern outside $defs', { $ref: '#/parts/a', parts: { a: { pattern: '(?=a)' } } }, 'regular expression'],
])('a schema with %s is refused', (_, schema, reason) => {
  expect(schemaFault(schema)).toContain(reason);
});

test('a definition may be used twice at each level of members, since a value has only the members that it has', () => {
  const schema = chain(40, (part) => ({ properties: { left: part, right: part } }));
  expect(valueFault(schema, { left: { right: {} } }, 'x')).toBeUndefined();
});
