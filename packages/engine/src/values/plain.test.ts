import { expect, it } from 'vitest';
import { copyJson, plainCopy } from './plain.ts';

const nested = (levels) => (levels === 0 ? 1 : [nested(levels - 1)]);

it.each([
  ['bare JSON', { a: [1, 'b', { c: null }] }],
  ['a date', { at: new Date(0) }],
  ['negative zero', [-0]],
  ['what is undefined', { a: undefined, b: [undefined], c: new Array(1) }],
  ['no prototype', Object.assign(Object.create(null), { a: 1 })],
  ['the name __proto__', JSON.parse('{"__proto__": {"a": 1}}')],
  ['64 levels', nested(64)],
])('copies %s as JSON would', (_what, value) => {
  expect(plainCopy(value)).toStrictEqual(JSON.parse(JSON.stringify(value)));
});

it.each([[nested(65)], [{ a: Number.NaN }], [{ a: 1n }], [{ toJSON: () => 1 }]])('refuses case %#', (value) => {
  expect(plainCopy(value)).toBeUndefined();
});

it('shares nothing with what it copied', () => {
  const original = { list: [{ a: 1 }] };
  copyJson(original).list[0].a = 2;
  expect(original).toEqual({ list: [{ a: 1 }] });
});
