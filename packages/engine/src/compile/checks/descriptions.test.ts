import { titleOfTool } from '@interlock/shared';
import { expect, test } from 'vitest';
import { graph, INT, TEXT, tool } from '../../../test/graphs.ts';
import { compile } from '../../index.ts';

const adviceOn = (tools) =>
  compile(graph({}, 'start.next>done', { tools })).diagnostics.flatMap(({ code, message }) =>
    code === 'weak-description' ? [message] : [],
  );
const taking = (properties, description = 'Finds it. Empty if there is none. Not for changes.') =>
  tool('read', { description, input: { properties } });

test.each([
  [taking({}, ''), 'does not say what it does, or when not to use it, or when it is empty.'],
  [taking({}, 'Finds it. Empty if there is none.'), 'does not say when not to use it.'],
  [taking({}, 'Finds it. Not for changes.'), 'does not say when it is empty.'],
  [taking({ lines: { items: { properties: { unitless_price: INT } } } }), 'the unit of “unitless price”'],
  [taking({ startTime: TEXT }), 'the time zone of “start time”'],
  [taking({ from: { ...TEXT, format: 'date-time' } }), 'the time zone of “from”'],
])('says what description %# lacks', (find, lack) => {
  expect(adviceOn({ find })).toEqual([expect.stringContaining(lack)]);
});

test('a unit or a zone may be in the name or the description of the member', () => {
  const find = taking({
    timeoutMs: INT,
    amount: { ...INT, description: 'Whole rupees' },
    time: { ...TEXT, description: 'In UTC' },
    count: INT,
  });
  expect(adviceOn({ find })).toEqual([]);
});

test.each([
  ['get_order', 'fetchOrders', 1],
  ['user_search', 'search_user_v2', 1],
  ['send_code', 'verify_code', 0],
])('%s beside %s', (one, other, warnings) => {
  expect(adviceOn({ [one]: taking({}), [other]: taking({}) })).toEqual(
    Array(warnings).fill(expect.stringContaining(`too like “${titleOfTool(one)}”`)),
  );
});
