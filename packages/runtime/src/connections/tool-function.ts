import type { CallOutcome } from '@interlock/engine';
import type { JsonObject } from '@interlock/shared';

export interface ToolContext {
  /** The idempotency key. It is the same for every attempt of one call, even after a restart. */
  key: string;
  /** Aborts once the run no longer waits for this attempt. */
  signal: AbortSignal;
}

/** Implements a tool. A plain result leaves by `ok`; use `empty`, `refused`, `error` or `timeout` for another port. */
export type ToolFunction = (args: JsonObject, context: ToolContext) => unknown;

/** The function of each operation, by the operation's name. */
export type Connection = Record<string, ToolFunction>;

/** The symbol is global so that two copies of this package in one process understand each other's replies. */
const OUTCOME: unique symbol = Symbol.for('interlock.outcome');

/** A reply by a port other than `ok`. No JSON result can be mistaken for one. */
export interface PortReply {
  readonly [OUTCOME]: CallOutcome;
}

/**
 * A tool's reply for a read that found nothing.
 *
 * @example
 * const find_order = async ({ id }) => (await orders.get(id)) ?? empty('There is no such order.');
 */
export function empty(message?: string): PortReply {
  return { [OUTCOME]: { port: 'empty', message } };
}

/**
 * A tool's reply for a request that the backend declined, with no effect.
 *
 * @example
 * const pay = async ({ amount }) => (amount > limit ? refused('Over the limit.') : bank.pay(amount));
 */
export function refused(message?: string): PortReply {
  return { [OUTCOME]: { port: 'refused', message } };
}

/**
 * A tool's reply for a call that failed and certainly had no effect. A `transient` error may be retried, after
 * `retryAfterMs` if that is given.
 *
 * @example
 * if (response.status === 429) return error('The bank is busy.', { transient: true, retryAfterMs: 2000 });
 */
export function error(message?: string, options: { transient?: boolean; retryAfterMs?: number } = {}): PortReply {
  return { [OUTCOME]: { port: 'error', message, transient: options.transient, retryAfterMs: options.retryAfterMs } };
}

/**
 * A tool's reply for a call that got no clear answer, and so may have had its effect.
 *
 * @example
 * if (response.status === 504) return timeout('The gateway gave up waiting for the bank.');
 */
export function timeout(message?: string): PortReply {
  return { [OUTCOME]: { port: 'timeout', message } };
}

/** Returns the outcome in a `PortReply`, or `undefined` for a plain result. */
export function portOutcome(returned: unknown): CallOutcome | undefined {
  const isReply = typeof returned === 'object' && returned !== null && OUTCOME in returned;
  return isReply ? (returned as PortReply)[OUTCOME] : undefined;
}
