import { expect, it } from 'vitest';
import { addProperty, otherKeywords, removeProperty, shapeOf, withShape } from './schemas.ts';

it('drops only what belonged to the old type', () => {
  const field = {
    type: ['integer', 'null'],
    minimum: 1,
    default: 1,
    merge: 'sum',
    description: 'Cents',
    not: {},
    'x-unit': 'ct',
  };
  expect(withShape(field, 'number')).toEqual({ ...field, type: ['number', 'null'] });
  expect(withShape(field, 'string')).toEqual({
    type: ['string', 'null'],
    description: 'Cents',
    not: {},
    'x-unit': 'ct',
  });
});

it('lists every keyword that has no control', () => {
  expect(otherKeywords({ type: 'string', minLength: 1, minimum: 2, anyOf: [], title: 'A' }, ['title'])).toEqual([
    'minimum',
    'anyOf',
  ]);
  expect(otherKeywords({ type: 'object', additionalProperties: { type: 'string' } }, [])).toEqual([
    'additionalProperties',
  ]);
});

it('gives no shape to a union that the form cannot edit', () => {
  expect([{ type: ['string', 'integer'] }, { enum: ['a'] }, {}].map(shapeOf)).toEqual([undefined, 'choice', 'any']);
});

it('leaves nothing of a part that is added and removed', () => {
  const added = addProperty({ type: 'object' }, 'amount', { type: 'integer' });
  expect(added.required).toEqual(['amount']);
  expect(removeProperty(added, 'amount')).toStrictEqual({ type: 'object' });
});

it('takes the new type’s keywords from the schema as it last had that type', () => {
  const choice = { type: 'string', enum: ['low', 'high'], default: 'low', title: 'Risk' };
  const text = { ...withShape(choice, 'string'), title: 'Danger', maxLength: 3 };
  expect(withShape(text, 'choice', choice)).toEqual({ ...choice, title: 'Danger' });
});
