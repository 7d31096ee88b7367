import { compile, type Plan } from '@interlock/engine';
import type { CoverReport, DiffReport, Proof } from '@interlock/shared';
import { cover } from '../cover/cover.ts';
import { diff } from '../diff/diff.ts';
import { prove } from '../prove/prove.ts';
import type { Resources } from '../smt/solver.ts';

function planOf(document: unknown): Plan {
  const { plan, diagnostics } = compile(document);
  if (!plan) throw new Error(`The graph has errors. ${diagnostics[0]?.message}`);
  return plan;
}

/** What the worker can be asked to do. A request and a result must survive `structuredClone`. */
export const JOBS = {
  prove({ document }: { document: unknown }, resources: Resources): Proof {
    const { plan } = compile(document);
    return plan ? prove(plan, resources) : { rules: [], diagnostics: [] };
  },
  cover: ({ document }: { document: unknown }, resources: Resources): CoverReport => cover(planOf(document), resources),
  diff: ({ old, present }: { old: unknown; present: unknown }, resources: Resources): DiffReport =>
    diff(planOf(old), planOf(present), resources),
};

export type JobName = keyof typeof JOBS;
export type JobRequest<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface JobMessage {
  job: JobName;
  request: unknown;
  timeoutMs: number;
  /** A flag that is set when the request is aborted. It is shared memory, since a busy worker reads no messages. */
  abandoned: Int32Array;
}

/** `needsRestart` asks for the worker to be replaced, because WebAssembly never gives memory back. */
export type WorkerMessage = { type: 'begun' } | { type: 'done'; result: unknown; needsRestart: boolean };
