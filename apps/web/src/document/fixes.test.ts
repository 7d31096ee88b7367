import { compile } from '@interlock/engine';
import type { GraphDocument } from '@interlock/shared';
import { expect, test } from 'vitest';
import chainJson from '../../../../fixtures/graphs/chain.json';
import { removeEdges } from './edges.ts';
import { fixFor } from './fixes.ts';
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
  ['port-wired-twice', withEdge('start', 'next', 'sent')],
  ['unknown-reference', withEdge('parse', 'error', 'nowhere')],
  ['unknown-reference', withEdge('parse', 'no_such_port', 'sent')],
  ['unknown-reference', withEdge('nowhere', 'ok', 'sent')],
])('the fix for %s settles it (%#)', (code, graph) => {
  const problemsOf = (document: GraphDocument) => compile(document).diagnostics.filter((found) => found.code === code);
  const [fix] = problemsOf(graph).map((problem) => fixFor(graph, problem));
  expect(fix).toBeDefined();
  expect(problemsOf(fix?.apply(graph) ?? graph)).toEqual([]);
});
