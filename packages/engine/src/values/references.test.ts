import { expect, test } from 'vitest';
import { INT, TEXT, tool } from '../../test/graphs.ts';
import { clerk, work } from '../../test/specialists.ts';
import { holdsSecret } from './schemas.ts';
import { schemaFault, valueFault } from './validate.ts';

const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });

const FIELDS = {
  shipment: { $defs: { Address: object({ city: TEXT }) }, ...object({ to: { $ref: '#/$defs/Address' } }) },
  server: { $defs: { Address: object({ port: INT }) }, ...object({ at: { $ref: '#/$defs/Address' } }) },
  tree: { $id: 'https://example.com/tree', ...object({ children: { type: 'array', items: { $ref: '#' } } }) },
  pair: {
    definitions: { 'a/b': { $anchor: 'count', ...INT } },
    ...object({ $defs: { $ref: '#count' }, same: { $ref: '#/properties/$defs' }, n: { $ref: '#/definitions/a~1b' } }),
  },
};
const ANSWER = {
  shipment: { to: { city: 'Leeds' } },
  server: { at: { port: 80 } },
  tree: { children: [{ children: [] }] },
  pair: { $defs: 1, same: 2, n: 3 },
};
const answering = () => work(clerk({ writes: Object.keys(FIELDS) }, { state: FIELDS }));

test("every $ref in the schema of a specialist's answer leads to its own field's definition", () => {
  const run = answering();
  const { writes } = run.last('model');
  expect(schemaFault(writes)).toBeUndefined();
  const targets = [...JSON.stringify(writes).matchAll(/"\$ref":"#\/\$defs\/(\w+)"/g)].map(([, name]) => name);
  expect([...new Set(targets)].sort()).toEqual(Object.keys(writes.$defs).sort());
  expect(valueFault(writes, ANSWER, 'answer')).toBeUndefined();
  run.answers(ANSWER);
  expect(run.run.snapshot.status).toBe('succeeded');
});

test.each([
  { shipment: { to: { port: 80 } } },
  { server: { at: { city: 'Leeds' } } },
  { tree: { children: [{ children: [1] }] } },
  { pair: { $defs: 1, same: 'two', n: 3 } },
])('the schema that the model is given and the engine both turn down %j', (wrong) => {
  const run = answering();
  expect(valueFault(run.last('model').writes, { ...ANSWER, ...wrong }, 'answer')).toBeDefined();
  run.answers({ ...ANSWER, ...wrong });
  expect(run.of('answer.rejected')).toHaveLength(1);
});

test('a $ref to a bound argument still leads to its schema', () => {
  const input = object({ from: object({ iban: TEXT }), to: { $ref: '#/properties/from' } });
  const tools = [{ tool: 'look', bind: { from: "{'iban': 'ours'}" } }];
  const [offered] = work(clerk({ tools }, { tools: { look: tool('read', { input }) } })).last('model').tools;
  expect(valueFault(offered.input, { to: { iban: 'theirs' } }, 'args')).toBeUndefined();
  expect(valueFault(offered.input, { to: {} }, 'args')).toBe('“iban” in “to” in args is missing');
});

test('a field that is secret through one of its definitions is still secret in the answer', () => {
  const card = { $defs: { Pan: { ...TEXT, writeOnly: true } }, ...object({ pan: { $ref: '#/$defs/Pan' } }) };
  const { writes } = work(clerk({ writes: ['card'] }, { state: { card } })).last('model');
  expect(holdsSecret(writes.properties.card)).toBe(true);
});
