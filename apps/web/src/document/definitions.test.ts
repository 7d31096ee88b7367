import { compile, readDraft } from '@interlock/engine';
import { expect, it } from 'vitest';
import transfer from '../../../../fixtures/graphs/transfer.json';
import { addDefinition, nameProblem, removeDefinition } from './definitions.ts';
import { dropEdgesOfLostPorts } from './lost-ports.ts';
import { usesOf } from './uses.ts';

it.each(['field', 'tool', 'rule', 'subgraph'])('a new %s can be saved, and removed without a trace', (type) => {
  const added = addDefinition(transfer, type, 'fresh');
  expect(readDraft(added).document).toEqual(added);
  expect(removeDefinition(added, type, 'fresh')).toStrictEqual(transfer);
});

it('reports what still names a deleted tool, and weakens no rule', () => {
  const graph = removeDefinition(transfer, 'tool', 'execute_transfer');
  expect(graph.rules).toEqual(transfer.rules);
  expect(compile(graph).diagnostics).toContainEqual(
    expect.objectContaining({ code: 'unknown-reference', node: 'execute' }),
  );
});

it('says why a name cannot be used', () => {
  expect(nameProblem('field', 'amount', ['amount'])).toBe('The name “amount” is already in use.');
  expect(nameProblem('field', 'args', [])).toMatch(/reserved word/);
  expect(nameProblem('tool', '__proto__', [])).toMatch(/reserved word/);
  expect(nameProblem('node', 'two-words!', [])).toMatch(/only letters/);
  expect(nameProblem('field', 'Refund amount', [])).toBe('A name has no spaces. Try refund_amount.');
  expect(nameProblem('rule', 'pay-once', [])).toBeUndefined();
});

it('finds the uses of a field and of a tool', () => {
  const uses = (type, name) =>
    usesOf(transfer, { type, name })
      .map((use) => `${use.type} ${use.name}`)
      .sort();
  expect(uses('field', 'payee_known')).toEqual(['node payee', 'node payee_new', 'rule new-payee-otp']);
  expect(uses('tool', 'send_otp')).toEqual(['node send_code', 'tool verify_otp']);
});

it('removes the edge of a port that is gone, and keeps one that was already astray', () => {
  const before = { ...transfer, edges: [...transfer.edges, { from: 'route', port: 'typo', to: 'sent' }] };
  const nodes = before.nodes.map((node) => (node.id === 'route' ? { ...node, cases: node.cases.slice(1) } : node));
  const { edges } = dropEdgesOfLostPorts(before, { ...before, nodes });
  expect(before.edges.filter((edge) => !edges.includes(edge))).toEqual([
    { from: 'route', port: 'fraud', to: 'declined' },
  ]);
});
