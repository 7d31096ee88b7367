import { compile, readDraft } from '@interlock/engine';
import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import chainJson from '../../../../fixtures/graphs/chain.json';
import { removeEdges } from './edges.ts';
import { fixesFor } from './fixes.ts';
import { removeNodes } from './nodes.ts';

const chain = chainJson as unknown as GraphDocument;
const withEdge = (from: string, port: string, to: string) => ({
  ...chain,
  edges: [...chain.edges, { from, port, to }],
});

test.each<[string, GraphDocument]>([
  ['unused-field', { ...chain, state: { ...chain.state, spare: { type: 'string' } } }],
  ['unused-tool', { ...chain, tools: { ...chain.tools, spare: { effect: 'read', connection: 'bank' } } }],
  ['unhandled-unknown', removeEdges(chain, ['execute.unknown'])],
  ['unhandled-unknown', removeNodes(chain, ['pending'])],
  ['bad-start', removeNodes(chain, ['start'])],
  ['bad-start', { ...chain, nodes: [...chain.nodes, { id: 'second', kind: 'start' }] }],
  ['unset-field', { ...chain, inputs: [] }],
  ['duplicate-id', { ...chain, inputs: [...(chain.inputs ?? []), ...(chain.inputs ?? [])] }],
  ['unknown-reference', { ...chain, inputs: [...(chain.inputs ?? []), 'nothing'] }],
  ['invalid-document', { ...chain, state: { ...chain.state, total: { type: 'integer', merge: 'sum' } } }],
  ['invalid-document', { ...chain, tools: { spare: { effect: 'write', connection: 'bank', emptyWhen: 'true' } } }],
  ['port-wired-twice', withEdge('start', 'next', 'sent')],
  ['unknown-reference', withEdge('parse', 'error', 'nowhere')],
  ['unknown-reference', withEdge('parse', 'no_such_port', 'sent')],
  ['unknown-reference', withEdge('nowhere', 'ok', 'sent')],
])('the fix for %s settles it (%#)', (code, graph) => {
  const problemsOf = (document: GraphDocument) => compile(document).diagnostics.filter((found) => found.code === code);
  const [fix] = problemsOf(graph).flatMap((problem) => fixesFor(graph, problem));
  expect(fix).toBeDefined();
  expect(problemsOf(fix?.apply(graph) ?? graph)).toEqual([]);
});

const pay = { effect: 'irreversible', connection: 'bank', input: { properties: { amount: { type: 'integer' } } } };
const paying = (call: object, approval: object = { shows: ['amount'] }, rest: object = {}) => ({
  interlock: 1,
  name: 'Pay',
  state: { amount: { type: 'integer' } },
  inputs: ['amount'],
  tools: { pay: { ...pay, input: { ...pay.input, required: ['amount'], additionalProperties: false } } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'ask', kind: 'interrupt', question: 'Pay?', authorizes: ['pay'], ...approval },
    { id: 'send', kind: 'tool', tool: 'pay', ...call },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'ask' },
    { from: 'ask', port: 'approved', to: 'send' },
    { from: 'send', port: 'ok', to: 'done' },
  ],
  ...rest,
});
const CALL = { args: { amount: 'amount' } };

/** Imports a graph, and maps the label of each fix for its first problem with this code to what the fix gives. */
function outcomes(imported: object, code: string): Record<string, GraphDocument> {
  const graph = readDraft(imported).document as GraphDocument;
  const [problem] = compile(graph).diagnostics.filter((found) => found.code === code);
  return Object.fromEntries(fixesFor(graph, problem).map(({ label, apply }) => [label, apply(graph)]));
}

test('an unknown key can be removed, and a misspelt one also corrected', () => {
  expect(outcomes(paying(CALL, { shwos: ['amount'] }), 'invalid-document')).toEqual({
    'Change it to “shows”': paying(CALL),
    'Remove the key': paying(CALL, {}),
  });
  expect(outcomes(paying(CALL, undefined, { owner: 'Risk' }), 'invalid-document')).toEqual({
    'Remove the key': paying(CALL),
  });
});

test('a correction replaces the blank that an import fills in, and never a value', () => {
  const misspelt = paying(CALL, { question: undefined, qeustion: 'Pay?' });
  expect(outcomes(misspelt, 'invalid-document')['Change it to “question”']).toEqual(paying(CALL, {}));
  expect(Object.keys(outcomes(paying(CALL, { qeustion: 'Sure?' }), 'invalid-document'))).toEqual(['Remove the key']);
});

test('an argument without a value gets the field of its name, or a new input', () => {
  expect(outcomes(paying({}), 'bad-expression')).toEqual({ 'Fill it from the field': paying(CALL) });
  for (const call of [{}, CALL]) {
    const bare = paying(call, {}, { state: {}, inputs: [] });
    expect(outcomes(bare, 'bad-expression')).toEqual({ 'Make it an input': paying(CALL, {}) });
  }
});

test('an unknown argument can be removed, and an unseen one shown', () => {
  const extra = paying({ args: { ...CALL.args, memo: "''" } });
  expect(outcomes(extra, 'unknown-reference')).toEqual({ 'Remove the argument': paying(CALL) });
  expect(Object.values(outcomes(paying(CALL, {}), 'computed-argument'))).toEqual([paying(CALL)]);
});

test('a field that a later node writes is not made an input', () => {
  const early = paying({ ...CALL, save: { amount: '1' } }, undefined, { inputs: [] });
  expect(outcomes(early, 'unset-field')).toEqual({});
});
