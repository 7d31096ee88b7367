import { compile, simulate } from '@interlock/engine';
import type { GraphDocument } from '@interlock/shared';
import { afterAll, expect, test } from 'vitest';
import { createProver } from '../../../../../packages/prover/src/index.ts';
import transfer from '../../../../../templates/transfer.json';
import { makeSubgraph } from './make-subgraph.ts';

const GRAPHS = Object.entries(
  import.meta.glob<GraphDocument>('../../../../../{templates,fixtures/graphs/semantics}/*.json', {
    eager: true,
    import: 'default',
  }),
).map(([path, graph]) => [path.split('/').slice(-2).join('/'), graph] as const);

/** For each node, the first few nodes that a run comes to from there, and all of them. */
function selectionsOf({ nodes, edges }: GraphDocument): string[][] {
  const steps = nodes.flatMap(({ id, kind }) => (kind === 'start' || kind === 'end' ? [] : id));
  const all = steps.flatMap((first) => {
    const reached = new Set([first]);
    for (const id of reached) for (const { from, to } of edges) if (from === id && steps.includes(to)) reached.add(to);
    return [1, 2, 3, 5, 7, reached.size].map((count) => [...reached].slice(0, count).sort());
  });
  return [...new Map(all.map((ids) => [ids.join(), ids])).values()];
}

/** What each scenario does, apart from the steps that a subgraph named `piece` adds. */
function behaviourOf(document: GraphDocument) {
  const { plan } = compile(document);
  const plain = (path: string) => path.replace(/^piece\//, '');
  // Steps in different branches have no order of their own.
  const order = JSON.stringify(document).match(/"kind":"(fanout|foreach)"/) ? undefined : () => 0;
  return plan.graph.scenarios.map((scenario) => {
    const { result, error } = simulate(plan, scenario);
    const { status, reply, output, said, path, effects, brokenRules, elapsedMs } = result;
    return {
      ...{ status, reply, output, said, elapsedMs, isCutShort: error !== undefined },
      path: path
        .filter((step) => !/^(piece\.|after_piece\.|piece\/start(_2)?\.)/.test(step))
        .map(plain)
        .sort(order),
      effects: effects.map(({ node, tool, args, outcome, repeat }) => [plain(node), tool, args, outcome, repeat]),
      brokenRules: brokenRules.map(plain),
    };
  });
}

let made = 0;

test.each(GRAPHS.filter(([, root]) => compile(root).plan))(
  'every scenario of %s goes the same way after a part becomes a subgraph',
  (_, root) => {
    const before = behaviourOf(root);
    for (const ids of selectionsOf(root)) {
      const result = makeSubgraph({ root, path: [] }, ids, 'Piece');
      if ('problem' in result) continue;
      made++;
      expect(behaviourOf(result.root), ids.join()).toEqual(before);
      const codes = (graph: GraphDocument) => compile(graph).diagnostics.map(({ code }) => code);
      expect(codes(root), ids.join()).toEqual(expect.arrayContaining(codes(result.root)));
    }
  },
);

test('many of those parts do become subgraphs', () => expect(made).toBeGreaterThan(50));

const prover = createProver({ timeoutMs: 120_000 });
afterAll(() => prover.close());

const ofTransfer = (...ids: string[]) => makeSubgraph({ root: transfer, path: [] }, ids, 'Piece');

test.each([
  [['checks', 'fraud', 'payee', 'checked'], 'fraud-checked'],
  [['send_code', 'ask_code', 'check_code', 'tries'], 'new-payee-otp'],
])('after %j become a subgraph, the rule %s asks about it, and every rule is still proved', async (ids, rule) => {
  const result = ofTransfer(...ids);
  expect(result).not.toHaveProperty('problem');
  expect(result.root.rules.find(({ id }) => id === rule).require).toContain("passed('piece.succeeded')");
  expect(behaviourOf(result.root)).toEqual(behaviourOf(transfer));
  const [before, after] = [await prover.prove(transfer), await prover.prove(result.root)];
  expect(after.rules.map(({ verdict }) => verdict).sort()).toEqual(before.rules.map(({ verdict }) => verdict).sort());
  // The template itself asks a person after it has read the balance.
  expect(after.diagnostics.filter(({ code }) => code !== 'stale-read')).toEqual([]);
});

test.each([
  [['start'], 'Select the steps that it is to hold. The start and the ends stay where they are.'],
  [['review'], '“Human approval” approves the call at “Execute transfer”. Select both, or neither.'],
  [['checks', 'fraud'], expect.stringMatching(/^It holds only part of the parallel work of/)],
  [['parse', 'confirm'], expect.stringMatching(/^A subgraph has one way in/)],
])('%j cannot become a subgraph, for a reason in plain words', (ids, problem) => {
  expect(ofTransfer(...ids)).toEqual({ problem });
});
