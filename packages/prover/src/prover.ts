import { compile } from '@interlock/engine';
import type { CoverReport, DiffReport, Proof } from '@interlock/shared';
import { rulesOf } from './prove/rules.ts';
import { SolverFault, SolverThread } from './thread/solver-thread.ts';

export interface ProverOptions {
  /** How long one request may take once it has begun. A rule that is undecided by then gets the verdict `unknown`. */
  timeoutMs?: number;
}

export interface Prover {
  /** Gives each rule a verdict, or none if the document has errors. An abort rejects with the signal's reason. */
  prove(document: unknown, options?: { signal?: AbortSignal }): Promise<Proof>;
  /** `cover` and `diff` need graphs without errors. They reject with a `SolverFault` if the solver hangs or dies. */
  cover(document: unknown, options?: { signal?: AbortSignal }): Promise<CoverReport>;
  diff(old: unknown, present: unknown, options?: { signal?: AbortSignal }): Promise<DiffReport>;
  /** Ends the solver. Requests that are still open are rejected. */
  close(): Promise<void>;
}

const DEFAULT_TIMEOUT_MS = 30_000;

function allUnknown(document: unknown, reason: string): Proof {
  const { plan } = compile(document);
  return {
    rules: plan
      ? rulesOf(plan).map(({ id, isQuota }) =>
          isQuota ? { id, verdict: 'enforced' } : { id, verdict: 'unknown', reason },
        )
      : [],
    diagnostics: [],
  };
}

/** Creates a prover. Its worker thread starts with the first request, and does not keep an idle process alive. */
export function createProver({ timeoutMs = DEFAULT_TIMEOUT_MS }: ProverOptions = {}): Prover {
  const thread = new SolverThread(timeoutMs);
  return {
    async prove(document, { signal } = {}): Promise<Proof> {
      try {
        return await thread.run('prove', { document }, signal);
      } catch (thrown) {
        if (thrown instanceof SolverFault) return allUnknown(document, thrown.message);
        throw thrown;
      }
    },
    cover: (document, { signal } = {}) => thread.run('cover', { document }, signal),
    diff: (old, present, { signal } = {}) => thread.run('diff', { old, present }, signal),
    close: () => thread.close(),
  };
}
