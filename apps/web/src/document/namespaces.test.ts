import { compile } from '@interlock/engine';
import { expect, test } from 'vitest';
import transfer from '../../../../fixtures/graphs/transfer.json';
import { nameProblem, removeDefinition } from './definitions.ts';
import { copyFragment } from './fragment.ts';
import { freeName } from './free-name.ts';
import { importTools, offerOf } from './import-tools/offers.ts';
import { namespaceOf, portNamespace } from './namespaces.ts';
import { newNode } from './new-node.ts';
import { removeNodes } from './nodes.ts';
import { pasteFragment } from './paste-fragment.ts';

const HERE = { x: 0, y: 0 };
const top = (root) => ({ root, path: [] });
const graphWith = (parts) => ({ interlock: 1, name: 'Approvals', nodes: [], edges: [], ...parts });

test.each([
  ['the place of a rule', { rules: [{ id: 'r', at: { node: ['other', 'approval'] }, require: 'true' }] }],
  ['a rule’s condition', { rules: [{ id: 'r', at: { end: true }, require: "passed('approval.approved')" }] }],
  ['a half-typed condition', { rules: [{ id: 'r', at: { end: true }, require: "passed('approval.approved') &&" }] }],
  ['a waiver', { tools: { pay: { effect: 'irreversible', approvalWaivedWhen: "visited('approval')" } } }],
  ['a text', { nodes: [{ id: 'tell', kind: 'say', text: "{{ problem.node == 'approval' }}" }] }],
  ['notBy', { nodes: [{ id: 'second', kind: 'interrupt', question: '?', notBy: ['approval'] }] }],
  ['resetBy', { nodes: [{ id: 'again', kind: 'loop', max: 2, resetBy: 'approval' }] }],
  ['a scenario’s replies', { scenarios: [{ name: 'Yes', replies: { approval: [{ port: 'approved' }] } }] }],
  ['what a scenario expects', { scenarios: [{ name: 'No', expect: { avoids: ['approval.approved'] } }] }],
])('a new node does not get an id that is still named by %s', (_, parts) => {
  expect(newNode(graphWith(parts), 'interrupt').id).toBe('approval_2');
});

test('an id is free again once nothing names it, whatever else has that word in it', () => {
  const nodes = [{ id: 'tell', kind: 'say', label: 'approval', text: "{{ 'approval' }}" }];
  expect(newNode(graphWith({ nodes, layout: { approval: HERE } }), 'interrupt').id).toBe('approval');
});

test('the id of a subgraph’s node stays taken while a scenario of its caller names it', () => {
  const root = graphWith({
    nodes: [{ id: 'run', kind: 'subgraph', graph: 'inner' }],
    subgraphs: { inner: graphWith({}) },
    scenarios: [{ name: 'Yes', replies: { 'run/approval': [{ port: 'approved' }] } }],
  });
  expect(newNode(root.subgraphs.inner, 'interrupt', { root, path: ['inner'] }).id).toBe('approval_2');
  expect(newNode(root, 'interrupt').id).toBe('approval');
});

test('a pasted node does not take the place of a deleted one, so its rule keeps its error', () => {
  const { graph, ids } = pasteFragment(
    removeNodes(transfer, ['check_code']),
    copyFragment(top(transfer), ['check_code']),
    HERE,
  );
  expect(ids).toEqual(['check_code_2']);
  expect(compile(graph).diagnostics).toContainEqual(
    expect.objectContaining({ severity: 'error', rule: 'new-payee-otp' }),
  );
});

test('a copy does not get a name that it refers to itself', () => {
  const graph = graphWith({ nodes: [{ id: 'tell', kind: 'say', text: "{{ visited('tell_2') }}" }] });
  expect(pasteFragment(graphWith({ nodes: [{ id: 'tell', kind: 'start' }] }), graph, HERE).ids).toEqual(['tell_3']);
});

test('a pasted or imported definition does not take the place of a deleted one', () => {
  const bare = removeDefinition(removeDefinition(transfer, 'tool', 'check_balance'), 'field', 'balance');
  const { graph } = pasteFragment(bare, copyFragment(top(transfer), ['get_balance']), HERE);
  expect(graph.nodes.at(-1)).toMatchObject({ tool: 'check_balance_2', save: { balance_2: expect.any(String) } });
  const { tools } = importTools(bare, 'bank', [offerOf({ name: 'check_balance', input: {} })]).graph;
  expect([tools.check_balance, tools.check_balance_2?.operation]).toEqual([undefined, 'check_balance']);
});

test.each([
  ['node', 'fraud', removeNodes(transfer, ['fraud']), 'The rule before “Execute transfer”'],
  ['field', 'balance', removeDefinition(transfer, 'field', 'balance'), 'The rule before “Execute transfer”'],
  [
    'tool',
    'execute_transfer',
    removeDefinition(transfer, 'tool', 'execute_transfer'),
    'The rule before “Execute transfer”',
  ],
  ['subgraph', 'gone', graphWith({ nodes: [{ id: 'run', kind: 'subgraph', graph: 'gone' }] }), 'The node “Run”'],
])('the name of a deleted %s is refused, with what still names it', (type, name, root, holder) => {
  expect(nameProblem(type, name, namespaceOf(top(root), type))).toContain(`${holder} still names a missing ${type}`);
});

test('a new port does not get the name of a deleted port of the same node', () => {
  const root = graphWith({
    nodes: ['route', 'other'].map((id) => ({ id, kind: 'router', cases: [] })),
    rules: [{ id: 'r', at: { end: true }, require: "visited('route.case')" }],
  });
  expect(freeName('case', portNamespace(top(root), 'route'))).toBe('case_2');
  expect(freeName('case', portNamespace(top(root), 'other'))).toBe('case');
});
