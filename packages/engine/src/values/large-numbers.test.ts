import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorsOf, graph, planOf } from '../../test/graphs.ts';
import { parseJson } from '../document/parse.ts';
import { parseExactJson } from './large-numbers.ts';
import { valueFault } from './validate.ts';

const ID = '1846203957712345679';

describe.each([
  ['a reply', parseExactJson],
  ['a file or a request', (text) => parseJson(text).value],
])('%s', (_name, read) => {
  test.each([
    ['9007199254740991', 9007199254740991],
    ['-9007199254740991', -9007199254740991],
    ['9007199254740992', '9007199254740992'],
    ['-9007199254740993', '-9007199254740993'],
    [ID, ID],
    [`${ID}.0`, ID],
    ['1.846203957712345679E18', ID],
    ['0.01846203957712345679e+20', ID],
    ['18462039577123456790e-1', ID],
    [`${ID}.5`, `${ID}.5`],
    ['1e18', '1000000000000000000'],
    ['1000000000000000000000', '1000000000000000000000'],
    ['1.000000000000000000001e21', '1000000000000000000001'],
    ['1e999', '1e999'],
    ['-1e999999999', '-1e999999999'],
    ['1e21', 1e21],
    ['6.02214076e23', 6.02214076e23],
    ['1.7976931348623157e308', Number.MAX_VALUE],
    ['0.30000000000000004', 0.1 + 0.2],
    ['25e2', 2500],
  ])('reads %s as %j', (literal, value) => {
    expect(read(literal)).toBe(value);
    expect(read(`{"a":[${literal},\n${literal}],"b":"x: ${literal}"}`)).toEqual({
      a: [value, value],
      b: `x: ${literal}`,
    });
  });

  test('keeps every digit of any whole number', () => {
    const property = fc.property(fc.bigInt({ min: -(10n ** 40n), max: 10n ** 40n }), fc.string(), (id, text) => {
      const [before, value] = read(`[${JSON.stringify(text)},${id}]`);
      expect([before, String(value)]).toEqual([text, String(id)]);
    });
    fc.assert(property, { seed: 53 });
  });
});

test('text that is not JSON does not become JSON for having a large number in it', () => {
  for (const text of [`{ ${ID}: 1 }`, `[0${ID}]`, `[${ID},]`]) expect(() => parseExactJson(text)).toThrow(SyntaxError);
});

test.each([
  [{ type: 'integer' }, ID],
  [{ type: 'number' }, '1e999'],
  [{ anyOf: [{ type: 'null' }, { type: 'integer' }] }, `-${ID}`],
])('a large number is refused by %j, which says why', (id, given) => {
  const schema = { type: 'object', properties: { 'a/b': { type: 'array', items: id } } };
  expect(valueFault(schema, { 'a/b': [given] }, 'result')).toContain('is beyond ±9,007,199,254,740,991');
  expect(valueFault(schema, { 'a/b': ['12'] }, 'result')).not.toContain('is beyond');
});

describe('in a graph', () => {
  const withField = (field) =>
    JSON.stringify(graph({}, 'start.next>done', { state: { payee: field } })).replaceAll('"LARGE"', ID);

  test('a default keeps its digits, and a bound stays a number', () => {
    const properties = { count: { type: 'integer', maximum: 'LARGE' }, id: { const: 'LARGE' } };
    const text = withField({ type: 'object', properties, default: { id: 'LARGE', maximum: 'LARGE' } });
    for (const document of [parseJson(text).value, parseJson(`{"document":${text}}`, 1).value.document]) {
      expect(planOf(document).graph.state.payee).toMatchObject({
        properties: { count: { maximum: Number(ID) }, id: { const: ID } },
        default: { id: ID, maximum: ID },
      });
    }
  });

  test('a stored default that stands for "no limit" still compiles', () => {
    expect(errorsOf(JSON.parse(withField({ type: 'number', default: 1e18 })))).toEqual([]);
  });

  test('a default is an error where it must be a number, or has been rounded already', () => {
    const documents = [
      parseJson(withField({ type: 'number', default: 'LARGE' })).value,
      JSON.parse(withField({ default: { id: 'LARGE' } })),
    ];
    for (const document of documents) {
      expect(errorsOf(document)).toMatchObject([{ message: expect.stringContaining('beyond ±9,007') }]);
    }
  });
});
