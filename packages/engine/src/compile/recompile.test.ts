import type { GraphDocument } from '@interlock/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import transfer from '../../../../fixtures/graphs/transfer.json' with { type: 'json' };
import { compile, createRecompiler } from './compile.ts';

const original = transfer as GraphDocument;
type Edit = (graph: GraphDocument, at: number) => GraphDocument;

const onNode =
  (change: object): Edit =>
  (graph, at) => ({
    ...graph,
    nodes: graph.nodes.map((node, index) => (index === at ? { ...node, ...change } : node)),
  });

const EDITS: Edit[] = [
  onNode({ label: 'Renamed' }),
  onNode({ 'x-note': 1 }),
  onNode({ id: 'other' }),
  onNode({ mistyped: true }),
  (graph, at) => ({ ...graph, nodes: graph.nodes.toSpliced(at, 1) }),
  (graph) => ({ ...graph, nodes: graph.nodes.toReversed() }),
  (graph, at) => ({ ...graph, edges: graph.edges.toSpliced(at, 1) }),
  (graph) => ({ ...graph, state: { ...graph.state, amount: { type: 'string' } } }),
  (graph) => ({ ...graph, tools: JSON.parse(JSON.stringify(graph.tools).replaceAll('"integer"', '"boolean"')) }),
  ({ rules: _, ...graph }) => graph,
  (graph) => ({ ...graph, name: 'Another', 'x-owner': 'payments' }),
  () => original,
];

test('after any edits, compiling again gives what compiling afresh does', { timeout: 60_000 }, () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(original.nodes.length - 1)), { maxLength: 5 });
  fc.assert(
    fc.property(edits, (chosen) => {
      const recompile = createRecompiler();
      let document = original;
      recompile(document);
      for (const [edit, at] of chosen) {
        document = edit(document, at);
        const [again, afresh] = [recompile(document), compile(document)];
        expect(again.diagnostics).toEqual(afresh.diagnostics);
        expect(again.plan?.graph).toEqual(afresh.plan?.graph);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
