import assert from 'node:assert/strict';
import type { EventReceipt, GraphDocument, RunView } from '@interlock/shared';
import { type Api, persistently, post } from './transfer.ts';

const RECEIVE = { kind: 'receive', event: 'settlement', key: 'payee' } as const;

/**
 * Makes a payout wait for its settlement before it reaches `end`. A second receive then waits a moment for the same
 * event, and would take it if it counted twice. A payout whose event is lost never ends.
 */
export function withRail(document: GraphDocument, end: string): GraphDocument {
  return {
    ...document,
    events: { settlement: {} },
    nodes: [
      ...document.nodes,
      { id: 'rail', ...RECEIVE, timeoutMs: 86_400_000 },
      { id: 'again', ...RECEIVE, timeoutMs: 500 },
      { id: 'twice', kind: 'end', outcome: 'unknown' },
    ],
    edges: [
      ...document.edges.map((edge) => (edge.to === end ? { ...edge, to: 'rail' } : edge)),
      { from: 'rail', port: 'ok', to: 'again' },
      { from: 'again', port: 'expired', to: end },
      { from: 'again', port: 'ok', to: 'twice' },
    ],
  };
}

/** Sends a payout's settlement twice at once, and again whenever a crash swallows the reply. */
export async function settle(api: Api, payee: string): Promise<void> {
  const send = (): Promise<EventReceipt> =>
    persistently(() => post<EventReceipt>(api, '/events', { name: 'settlement', key: payee, id: payee }));
  const receipts = await Promise.all([send(), send()]);
  assert(
    receipts.some(({ duplicate }) => duplicate),
    `The settlement of ${payee} was stored twice.`,
  );
}

export function auditRail({ id, status, path }: RunView): void {
  const taken = path.filter((exit) => exit === 'rail.ok' || exit === 'again.ok').length;
  assert(
    status === 'succeeded' ? taken === 1 : taken <= 1,
    `Payout ${id} is ${status}, and took ${taken} settlements.`,
  );
}
