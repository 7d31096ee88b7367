import { expect, it } from 'vitest';
import transfer from '../../../../fixtures/graphs/transfer.json';
import { checkDraft } from './check-draft.ts';

it('reports a blank choice once, and the mistakes behind it too', () => {
  const changes = { confirm: { tool: '' }, funds: { cases: [{ port: 'short', when: 'amont > balance' }] } };
  const nodes = transfer.nodes.map((node) => ({ ...node, ...changes[node.id] }));
  const { plan, diagnostics } = checkDraft({
    ...transfer,
    nodes,
    rules: [{ id: 'new', at: { node: '' }, require: 'true' }],
  });
  expect(plan).toBeUndefined();
  expect(diagnostics.map(({ code, node, rule }) => [code, node ?? rule])).toEqual([
    ['invalid-document', 'confirm'],
    ['invalid-document', 'new'],
    ['bad-expression', 'funds'],
  ]);
});
