import { validate } from '@cfworker/json-schema';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { surelyFits } from './surely-fits.ts';

const name = fc.constantFrom('a', 'b', '__proto__');
const small = fc.integer({ min: 0, max: 3 });
const scalar = fc.constantFrom(null, true, -1, 0, 1, 1.5, 3, 2 ** 53, '', 'a', 'ab', 'abc', '😀', '😀😀');

const { value, schema } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 2 }, scalar, fc.array(tie('value'), { maxLength: 3 }), fc.dictionary(name, tie('value'))),
  inner: fc.oneof({ maxDepth: 2 }, fc.boolean(), tie('schema')),
  schema: fc.record(
    {
      type: fc.constantFrom('string', 'integer', 'number', 'boolean', 'array', 'object', 'null', ['string', 'null']),
      enum: fc.array(scalar, { minLength: 1 }),
      minimum: small,
      maximum: small,
      minLength: small,
      maxLength: small,
      minItems: small,
      maxItems: small,
      items: tie('inner'),
      properties: fc.dictionary(fc.constantFrom('a', 'b'), tie('inner')),
      required: fc.subarray(['a', 'b']),
      additionalProperties: tie('inner'),
    },
    { requiredKeys: [] },
  ),
}));

it('lets through nothing that the validator refuses', () => {
  let passed = 0;
  const property = fc.property(schema, fc.array(value, { minLength: 40, maxLength: 40 }), (schema, values) => {
    for (const fitting of values.filter(surelyFits(schema))) {
      passed++;
      expect(validate(fitting, schema, '2020-12', {}).errors).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(passed).toBeGreaterThan(100);
});

it.each([
  [{ type: 'string', minLength: 2 }, '😀'],
  [{ type: 'integer' }, 2 ** 53],
  [{ type: 'string', pattern: 'b' }, 'a'],
  [{ type: 'array', uniqueItems: true }, [1, 1]],
  [{ type: 'object', properties: { a: { type: 'number', exclusiveMinimum: 1 } } }, { a: 1 }],
])('leaves %j and %j to the validator', (schema, value) => {
  expect(surelyFits(schema)(value)).toBe(false);
});
