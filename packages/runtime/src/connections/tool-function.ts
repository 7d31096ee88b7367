import type { CallOutcome } from '@interlock/engine';
import type { JsonObject } from '@interlock/shared';

export interface ToolContext {
  /** The idempotency key: the same for every attempt of one call, also after a restart. */
  key: string;
  /** Aborted once the run no longer waits for this attempt. */
  signal: AbortSignal;
}

/** Returns its result for `ok`, or what `empty`, `refused`, `error` or `timeout` gives for another port. */
export type ToolFunction = (args: JsonObject, context: ToolContext) => unknown;

/** Operation → its function. */
export type Connection = Record<string, ToolFunction>;

/** In the global registry, so that two copies of this package in one process understand each other's replies. */
const OUTCOME: unique symbol = Symbol.for('interlock.outcome');

/** A reply by a port other than `ok`. No JSON result can be mistaken for one. */
export interface PortReply {
  readonly [OUTCOME]: CallOutcome;
}

/** A read found nothing. */
export function empty(message?: string): PortReply {
  return { [OUTCOME]: { port: 'empty', message } };
}

/** The backend said no, and did nothing. */
export function refused(message?: string): PortReply {
  return { [OUTCOME]: { port: 'refused', message } };
}

/** The call failed, and certainly had no effect. A `transient` error is tried again, after `retryAfterMs` if given. */
export function error(message?: string, options: { transient?: boolean; retryAfterMs?: number } = {}): PortReply {
  return { [OUTCOME]: { port: 'error', message, transient: options.transient, retryAfterMs: options.retryAfterMs } };
}

/** No answer came, so the effect may have happened. */
export function timeout(message?: string): PortReply {
  return { [OUTCOME]: { port: 'timeout', message } };
}

/** The outcome that a port function made, or nothing for a plain result. */
export function portOutcome(returned: unknown): CallOutcome | undefined {
  const isReply = typeof returned === 'object' && returned !== null && OUTCOME in returned;
  return isReply ? (returned as PortReply)[OUTCOME] : undefined;
}
