import { expect, it } from 'vitest';
import transfer from '../../../../../../../fixtures/graphs/transfer.json';
import { openPlaceholder, suggest } from './suggestions.ts';

const given = { args: transfer.tools.execute_transfer.input };
const labels = (text, expected) =>
  suggest(text, { graph: transfer, given, expected }).options.map(({ label }) => label);

it.each([
  ['1 + am', 2, ['amount', 'args', 'problem', 'passed', 'formatNumber']],
  ["passed('check_code.", 11, ['check_code.ok', 'check_code.refused', 'review']],
  ['calls("exe', 3, ['execute_transfer']],
  ['si', 2, ['since', 'now', 'duration', 'timestamp', 'approvers']],
  ["since('rev", 3, ['review.approved']],
  ['beneficiary.st', 2, ['startsWith']],
])('after %j offers what fits', (text, typed, some) => {
  expect(suggest(text, { graph: transfer, given }).typed).toBe(typed);
  expect(labels(text)).toEqual(expect.arrayContaining(some));
});

it.each([
  ['args.', ['amount', 'beneficiary']],
  ['problem.c', ['node', 'code', 'message']],
  ['risk == ', ["'low'", "'high'", "'fraud'"]],
  ["risk in ['low', 'h", ['low', 'high', 'fraud']],
  ['transcript.exists(line, line.', ['role', 'text']],
  ["beneficiary == 'am", []],
  ["approvers('", ['execute_transfer']],
  ["duration('", ['30s', '5m', '1h', '24h', '168h']],
  ['amount > 10', []],
  ['constructor.', []],
])('after %j offers exactly %j', (text, expected) => {
  expect(labels(text)).toEqual(expected);
});

it('offers the choices of the field that is written', () => {
  expect(labels("'", transfer.state.risk)).toEqual(['low', 'high', 'fraud']);
});

it('completes in a text only between braces', () => {
  expect(openPlaceholder('Pay {{ amount }} to {{ ben')).toBe(' ben');
  expect(openPlaceholder('Pay {{ amount }} to ben')).toBeUndefined();
});

it('offers an undo its own variables, and no field or history', () => {
  const offered = (text) =>
    suggest(text, { graph: transfer, given, onlyGiven: true }).options.map(({ label }) => label);
  expect(offered('')).toEqual(expect.arrayContaining(['args', 'string']));
  expect(offered('').filter((label) => ['amount', 'problem', 'passed', 'now'].includes(label))).toEqual([]);
  expect([offered('args.'), offered("passed('")]).toEqual([['amount', 'beneficiary'], []]);
});
