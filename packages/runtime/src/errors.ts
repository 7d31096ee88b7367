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

/**
 * The error for anything that the runtime refuses or cannot do. Programs should test `code`; `message` is for people.
 *
 * @example
 * try {
 *   await runtime.answer(run.id, interruptId, { port: 'approved' });
 * } catch (thrown) {
 *   if (!(thrown instanceof RuntimeError && thrown.code === 'not-open')) throw thrown;
 *   console.log('The question has already been answered, or has expired.');
 * }
 */
export class RuntimeError extends Error {
  override readonly name = 'RuntimeError';
  readonly code: RuntimeErrorCode;
  /** The graph's diagnostics, if the code is `invalid-graph`. */
  readonly diagnostics?: Diagnostic[];
  /** The names of the tools, if the code is `unreachable-tools`. */
  readonly tools?: string[];
  readonly runId?: string;
  /** The mode of the earlier run, if the code is `key-reused` because the key was used in the other mode. */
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

/** A `catch` handler that turns a `too-large` error into `undefined`, and rethrows any other. */
export function unlessTooLarge(thrown: unknown): undefined {
  if (thrown instanceof RuntimeError && thrown.code === 'too-large') return undefined;
  throw thrown;
}

/** A user's function may throw anything, so an object is shown with what it holds. */
export const messageOf = (thrown: unknown): string => messageWith(thrown, inspect);
