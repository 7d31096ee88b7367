import { expect, test } from 'vitest';
import { drive, graph, INT, planOf, TEXT, tool } from '../../test/graphs.ts';
import { standInCall } from './stand-in-call.ts';

const object = (properties, more = {}) => ({ type: 'object', properties, ...more });

test.each([
  [{}, {}],
  [
    object({ order_id: TEXT, total: INT, paid: { type: 'boolean' } }),
    { order_id: 'Sample order id', total: 1, paid: true },
  ],
  [object({ risk: { enum: ['low', 'high'] }, score: { ...INT, minimum: 300 } }), { risk: 'low', score: 300 }],
  [
    object({ pin: { ...TEXT, pattern: '^\\d{4}$' }, city: { ...TEXT, examples: ['Pune'] } }),
    { pin: '0000', city: 'Pune' },
  ],
  [
    object({ lines: { type: 'array', items: { $ref: '#/$defs/line' } } }, { $defs: { line: object({ count: INT }) } }),
    { lines: [{ count: 1 }] },
  ],
  [object({ parent: { $ref: '#' } }), expect.objectContaining({ parent: expect.any(Object) })],
  [object({ count: { ...INT, minimum: 2, maximum: 1 } }, { required: ['count'] }), undefined],
])('makes up a result that fits the schema %j, if there is one', (output, result) => {
  const tools = { look: tool('read', { example: undefined, output }) };
  const document = graph({ look: { kind: 'tool', tool: 'look' } }, 'start.next>look look.ok>done', { tools });
  const driver = drive(document);
  expect(standInCall(planOf(document), driver.run, driver.last('call')).result).toEqual(result);
});
