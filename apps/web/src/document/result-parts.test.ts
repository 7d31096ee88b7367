import type { GraphDocument, ValueSchema } from '@interlock/shared';
import { expect, test } from 'vitest';
import { namespaceOf } from './namespaces.ts';
import { fieldFor, partsOfResult } from './result-parts.ts';

const TEXT: ValueSchema = { type: 'string' };
const graph: GraphDocument = {
  interlock: 1,
  name: 'Refund',
  state: { amount: TEXT, tier: TEXT, waiting: TEXT, count: { type: 'integer' } },
  inputs: ['amount'],
  nodes: [{ id: 'set', kind: 'set', assign: { tier: "'gold'" } }],
  edges: [],
};

const savesOf = (result: ValueSchema): string[][] =>
  partsOfResult(result).map((part) => [
    fieldFor(graph, namespaceOf({ root: graph, path: [] }, 'field'), 'find', part),
    part.source,
  ]);

test('a part is saved under a usable name, and never over a value that something else gives', () => {
  const properties = { paid: TEXT, amount: TEXT, waiting: TEXT, count: TEXT, status: TEXT, '3d-secure': TEXT };
  expect(savesOf({ properties: { ...properties, payee: { properties: { tier: TEXT } } } })).toEqual([
    ['paid', 'result.paid'],
    ['find_amount', 'result.amount'],
    ['waiting', 'result.waiting'],
    ['find_count', 'result.count'],
    ['find_status', 'result.status'],
    ['find_3d_secure', "result['3d-secure']"],
    ['payee', 'result.payee'],
    ['payee_tier', 'result.payee.tier'],
  ]);
});

test('a result that is no record is saved whole', () => {
  expect(savesOf({ type: 'array' })).toEqual([['find', 'result']]);
});
