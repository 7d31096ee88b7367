import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import { fillNewArguments } from './arguments.ts';
import { addDefinition, addField } from './definitions.ts';

const calling = (required: string[], args?: Record<string, string>): GraphDocument => ({
  interlock: 1,
  name: 'Refund',
  state: { order: { type: 'string' } },
  tools: { pay: { effect: 'write', connection: 'bank', input: { properties: { fee: {} }, required } } },
  nodes: [{ id: 'pay', kind: 'tool', tool: 'pay', ...(args && { args }) }],
  edges: [],
});

test('a new argument takes the field of its name', () => {
  expect(fillNewArguments(calling([]), calling(['order', 'amount']))).toEqual(
    calling(['order', 'amount'], { order: 'order' }),
  );
});

test('a new field fills the required argument of its name, and no other', () => {
  const graph = ['amount', 'fee', 'memo'].reduce(
    (before, name) => addField(before, name),
    calling(['order', 'amount', 'memo'], { memo: "'Refund'" }),
  );
  expect(graph.nodes[0]).toHaveProperty('args', { memo: "'Refund'", amount: 'amount' });
});

test('a tool that is added by its name alone is irreversible', () => {
  expect(addDefinition(calling([]), 'tool', 'refund').tools?.refund?.effect).toBe('irreversible');
});
