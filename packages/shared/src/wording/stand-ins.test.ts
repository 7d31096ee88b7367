import { expect, test } from 'vitest';
import { describeStandIns } from './stand-ins.ts';

test.each([
  [['find_order'], [], 'a stand-in for “Find order”'],
  [['find_order', 'refund'], ['default'], 'stand-ins for “Find order”, “Refund” and the model'],
  [['a', 'b', 'c', 'd'], [], 'stand-ins for 4 tools'],
])('the stand-ins for %j and %j are named by their titles', (tools, models, words) => {
  expect(describeStandIns({ tools, models })).toBe(`This sandbox run has ${words}. It changes nothing real.`);
});
