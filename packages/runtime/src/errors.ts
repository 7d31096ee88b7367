import { inspect } from 'node:util';
import { messageOf as messageWith } from '@interlock/engine';
import type { Diagnostic, RunMode } from '@interlock/shared';

export type RuntimeErrorCode =
  | 'invalid-graph'
  | 'invalid-config'
  | 'unreachable-connection'
  | 'unreachable-tools'
  | 'invalid-input'
  | 'invalid-answer'
  | 'key-reused'
  | 'not-found'
  | 'not-open'
  | 'not-allowed'
  | 'not-loaded'
  | 'set-aside'
  | 'too-large'
  | 'stalled'
  | 'closed'
  | 'store-in-use'
  | 'store-too-new';

interface Details {
  diagnostics?: Diagnostic[];
  tools?: string[];
  runId?: string;
  mode?: RunMode;
  cause?: unknown;
}

/** Everything that the runtime refuses or cannot do. Programs go by `code`, people by `message`. */
export class RuntimeError extends Error {
  override readonly name = 'RuntimeError';
  readonly code: RuntimeErrorCode;
  /** For `invalid-graph`. */
  readonly diagnostics?: Diagnostic[];
  /** For `unreachable-tools`. */
  readonly tools?: string[];
  readonly runId?: string;
  /** For a `key-reused` whose key was used in the other mode: the mode of the run that it started. */
  readonly mode?: RunMode;

  constructor(code: RuntimeErrorCode, message: string, { diagnostics, tools, runId, mode, ...options }: Details = {}) {
    super(message, options);
    this.code = code;
    this.diagnostics = diagnostics;
    this.tools = tools;
    this.runId = runId;
    this.mode = mode;
  }
}

export function noSuchRun(runId: string): RuntimeError {
  return new RuntimeError('not-found', `There is no run ${JSON.stringify(runId)}.`, { runId });
}

/** For `catch`: gives nothing in place of what was too large to read, and throws anything else again. */
export function unlessTooLarge(thrown: unknown): undefined {
  if (thrown instanceof RuntimeError && thrown.code === 'too-large') return undefined;
  throw thrown;
}

/** A user's function may throw anything, so an object is shown with what it holds. */
export const messageOf = (thrown: unknown): string => messageWith(thrown, inspect);
