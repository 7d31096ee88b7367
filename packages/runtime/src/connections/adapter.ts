import type { CallEffect, CallOutcome } from '@interlock/engine';
import type { OfferedTool, Probe } from '@interlock/shared';

/** One attempt of a call, with its secret arguments unmasked. */
export type Attempt = Pick<
  CallEffect,
  'operation' | 'effect' | 'args' | 'int64' | 'key' | 'sharedKey' | 'checksResult' | 'timeoutMs' | 'sendBy' | 'lookUp'
>;

/** Makes one attempt. Once it is called, the attempt may have had its effect. */
export type Send = (attempt: Attempt, signal: AbortSignal) => Promise<CallOutcome>;

/** Speaks the protocol of one type of backend. `ConfiguredConnection` does what all types share. */
export interface Adapter {
  /** Connects without causing any effect. Rejects with the reason if the backend cannot be reached. */
  open(): Promise<Send>;
  probe(signal: AbortSignal): Promise<Probe>;
  /** Present if the backend can list its tools. */
  tools?(signal: AbortSignal): Promise<OfferedTool[]>;
  close?(): Promise<void>;
}

/**
 * The outcome of a reply that shows neither a result nor that nothing happened. For a write, that counts as no reply.
 */
export function inDoubt({ effect }: Pick<Attempt, 'effect'>, message: string): CallOutcome {
  return { port: effect === 'read' ? 'error' : 'timeout', message };
}

/** The outcome of a call that succeeded with a result that is too large to accept. */
export function tooLarge(limit: number): CallOutcome {
  return { port: 'ok', value: undefined, notJson: `is larger than the connection's limit of ${limit} bytes` };
}
