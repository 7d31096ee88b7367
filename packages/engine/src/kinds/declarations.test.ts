import { KINDS, kindOf, mapReferences, portsOf, referencesOf } from '@interlock/shared';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../../test/examples.ts';
import { behaviourOf } from './index.ts';

const NODES = EXAMPLES.flatMap(({ plan }) => [...plan.graphs.values()].flatMap(({ nodes }) => [...nodes.values()]));

test('what a kind declares that it writes and calls is what the compiler finds', () => {
  for (const { source, uses } of NODES) {
    expect(new Set(referencesOf(source, 'field', 'write'))).toEqual(uses.writes);
    expect([...uses.reads]).toEqual(expect.arrayContaining(referencesOf(source, 'field', 'read')));
    expect(referencesOf(source, 'tool', 'call')).toEqual(uses.calls.map(({ tool }) => tool));
    expect(referencesOf(source, 'subgraph', 'call')).toEqual(uses.graphs.map((key) => key.split('/').at(-1)));
  }
});

test.each(KINDS)('the kind %s has a handler for each thing that it declares it waits for, and no other', (kind) => {
  const { calls, asks, model, forks } = kindOf({ kind });
  const needed = {
    onCall: calls === 'tool' || calls === 'by-model',
    onSubgraphEnd: calls === 'subgraph' || calls === 'by-model',
    onAnswer: asks || calls === 'by-model',
    onRequestAgain: model,
    onBranch: forks,
  };
  expect(Object.keys(needed).filter((handler) => !needed[handler] !== !behaviourOf({ kind })[handler])).toEqual([]);
});

test('only these optional ports are not failures', () => {
  const ports = KINDS.flatMap((kind) => portsOf({ kind, timeoutMs: 1 }).map((port) => ({ ...port, kind })));
  const others = ports.filter(({ unwired, means }) => unwired && means !== 'failure');
  expect(Object.fromEntries(others.map(({ kind, name, means }) => [`${kind}.${name}`, means]))).toEqual({
    'classifier.unsure': 'answer',
    'tool.empty': 'answer',
    'specialist.no_result': 'answer',
    'subgraph.no_result': 'answer',
    'interrupt.rejected': 'answer',
    'interrupt.expired': 'timeout',
    'receive.expired': 'timeout',
  });
});

test('replacing each reference by itself changes nothing, not even the order of keys', () => {
  for (const { source } of NODES)
    expect(JSON.stringify(mapReferences(source, (text) => text))).toBe(JSON.stringify(source));
});

test("a name in a specialist's checks means its own entry before a field or a tool of that name", () => {
  const node = {
    id: 'agent',
    kind: 'specialist',
    instructions: 'Help.',
    reads: ['transcript', 'notes'],
    tools: ['search', { graph: 'refund', bind: { order: 'id', 'x-note': 'mine' } }],
    checks: { context: ['search', 'notes'], claims: [{ tool: 'refund' }, { tool: 'pay' }] },
  };
  expect(mapReferences(node, (text, { type, of }) => `${type} ${text}${of ? ` of ${of.name}` : ''}`)).toEqual({
    ...node,
    instructions: 'template Help.',
    reads: ['transcript', 'field notes'],
    tools: [
      'tool search',
      { graph: 'subgraph refund', bind: { 'argument order of refund': 'expression id', 'x-note': 'mine' } },
    ],
    checks: { context: ['tool search', 'field notes'], claims: [{ tool: 'subgraph refund' }, { tool: 'tool pay' }] },
  });
});
