import { readFileSync } from 'node:fs';
import type { GraphDocument } from '@interlock/shared';
import type { Books, Hold, Statement } from './bank-server.ts';
import { fromSource, startListener } from './processes.ts';

/** `execute_transfer` pays once for each `Idempotency-Key`. `wire` pays every time. */
export const PAYMENTS = ['execute_transfer', 'wire'] as const;
export type Payment = (typeof PAYMENTS)[number];

/**
 * Controls the HTTP bank of `bank-server.ts`. Give each run its own payee, because that is how the bank tells runs
 * apart.
 */
export interface Bank {
  /** An Interlock configuration in which the connection `bank` is this one. */
  config: object;
  hold(hold: Hold): Promise<void>;
  /** Resolves once the bank is holding a request for this payee. */
  reached(beneficiary: string): Promise<void>;
  /** Lets the held request continue or, with `lose`, drops it. */
  release(beneficiary: string, lose?: boolean): Promise<void>;
  statement(beneficiary: string): Promise<Statement>;
  books(): Promise<Books>;
  /** Makes every operation take this long. */
  slowDown(ms: number): Promise<void>;
  close(): Promise<unknown>;
}

/** Starts the bank. `settings` are added to its connection's configuration. */
export async function startBank(settings: object = {}): Promise<Bank> {
  const { url, stop } = await startListener(fromSource(new URL('bank-server.ts', import.meta.url)));
  async function control<Reply>(name: string, args: object): Promise<Reply> {
    const response = await fetch(`${url}/control/${name}`, { method: 'POST', body: JSON.stringify(args) });
    return (await response.json()) as Reply;
  }
  const allow = [...PAYMENTS, 'send_otp', 'verify_otp', 'notify', 'hold_funds', 'release_funds'];
  return {
    config: { connections: { bank: { type: 'http', baseUrl: url, allow, ...settings } } },
    hold: (hold) => control('hold', hold),
    reached: (beneficiary) => control('reached', { beneficiary }),
    release: (beneficiary, lose = false) => control('release', { beneficiary, lose }),
    statement: (beneficiary) => control('statement', { beneficiary }),
    books: () => control('books', {}),
    slowDown: (ms) => control('slowDown', { ms }),
    close: () => stop('SIGKILL'),
  };
}

/**
 * Returns the transfer graph with `payment` as its paying operation. No call times out, so only a kill cuts one off.
 */
export function transferBy(payment: Payment): GraphDocument {
  const file = new URL('../../../fixtures/graphs/transfer.json', import.meta.url);
  const { scenarios, ...graph } = JSON.parse(readFileSync(file, 'utf8'));
  for (const tool of Object.values<{ timeoutMs: number }>(graph.tools)) tool.timeoutMs = 600_000;
  for (const node of graph.nodes) if (node.kind === 'fanout') node.timeoutMs = 600_000;
  if (payment === 'wire') {
    const { verify, idempotent, ...tool } = graph.tools.execute_transfer;
    graph.tools.execute_transfer = { ...tool, operation: 'wire' };
  }
  return graph;
}
