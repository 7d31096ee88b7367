import type { CallEffect, CallOutcome } from '@interlock/engine';
import type { OfferedTool, Probe } from '@interlock/shared';

/** One attempt, with its real arguments. */
export type Attempt = Pick<
  CallEffect,
  'operation' | 'effect' | 'args' | 'int64' | 'key' | 'sharedKey' | 'timeoutMs' | 'lookUp'
>;

/** Makes one attempt. Once it is called, the attempt may have had its effect. */
export type Send = (attempt: Attempt, signal: AbortSignal) => Promise<CallOutcome>;

/** The way to one kind of backend. What all kinds share, such as `allow` and the queue, is not its concern. */
export interface Link {
  /** Gets ready, and has no effect. Rejects with the reason if the backend cannot be reached. */
  open(): Promise<Send>;
  probe(signal: AbortSignal): Promise<Probe>;
  /** Where the backend can list its tools. */
  tools?(signal: AbortSignal): Promise<OfferedTool[]>;
  close?(): Promise<void>;
}

/** A reply that shows neither a result nor that nothing happened. For a write, that is as good as no reply. */
export function inDoubt({ effect }: Attempt, message: string): CallOutcome {
  return { port: effect === 'read' ? 'error' : 'timeout', message };
}

/** The call was answered, but with a result that cannot be taken. */
export function tooLarge(limit: number): CallOutcome {
  return { port: 'ok', value: undefined, notJson: `is larger than the connection's limit of ${limit} bytes` };
}
