import assert from 'node:assert/strict';
import type { GraphDocument, RunView } from '@interlock/shared';
import type { Statement } from '@interlock/test-support/bank-server';

const TEXT = { type: 'string' } as const;
const WRITE = { effect: 'write', connection: 'bank', idempotent: true, timeoutMs: 600_000 } as const;

/** Makes a graph hold funds for its field `payee` before anything else. No node releases them: that is left to undo. */
export function withHold(graph: GraphDocument): GraphDocument {
  return {
    ...graph,
    tools: {
      ...graph.tools,
      hold_funds: {
        ...WRITE,
        input: { type: 'object', properties: { beneficiary: TEXT } },
        output: { type: 'object', properties: { funds: TEXT }, required: ['funds'] },
        undo: { tool: 'release_funds', args: { beneficiary: 'args.beneficiary', funds: 'result.funds' } },
      },
      release_funds: { ...WRITE, input: { type: 'object', properties: { beneficiary: TEXT, funds: TEXT } } },
    },
    nodes: [...graph.nodes, { id: 'hold', kind: 'tool', tool: 'hold_funds', args: { beneficiary: 'payee' } }],
    edges: [
      { from: 'start', port: 'next', to: 'hold' },
      ...graph.edges.map((edge) => (edge.from === 'start' ? { ...edge, from: 'hold', port: 'ok' } : edge)),
    ],
  };
}

/** Checks that a payout's hold was captured by its payment, or was released, or belongs to a run that is `unknown`. */
export function auditHold({ id, status }: RunView, { funds, debits }: Statement): void {
  const says = `Payout ${id} is ${status}, with ${debits.length} debits and the holds ${JSON.stringify(funds)}.`;
  const standing = funds.filter(({ isReleased }) => !isReleased).length;
  assert(funds.length <= 1, says);
  assert(debits.length > 0 ? standing === 1 : standing === 0 || status === 'unknown', says);
}
