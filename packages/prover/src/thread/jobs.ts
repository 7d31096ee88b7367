import { compile, type Plan } from '@interlock/engine';
import type { CoverReport, DiffReport, Proof } from '@interlock/shared';
import { cover } from '../cover/cover.ts';
import { diff } from '../diff/diff.ts';
import { prove } from '../prove/prove.ts';
import type { Workspace } from '../smt/solver.ts';

function planOf(document: unknown): Plan {
  const { plan, diagnostics } = compile(document);
  if (!plan) throw new Error(`The graph has errors. ${diagnostics[0]?.message}`);
  return plan;
}

/** What the worker can be asked to do. A request and a result must survive `structuredClone`. */
export const JOBS = {
  prove({ document }: { document: unknown }, workspace: Workspace): Proof {
    const { plan } = compile(document);
    return plan ? prove(plan, workspace) : { rules: [], diagnostics: [] };
  },
  cover: ({ document }: { document: unknown }, workspace: Workspace): CoverReport => cover(planOf(document), workspace),
  diff: ({ old, present }: { old: unknown; present: unknown }, workspace: Workspace): DiffReport =>
    diff(planOf(old), planOf(present), workspace),
};

export type JobName = keyof typeof JOBS;
export type JobRequest<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Order {
  job: JobName;
  request: unknown;
  timeoutMs: number;
  /** Its one element is set once nobody waits for the result. It is shared, since a busy worker reads no messages. */
  abandoned: Int32Array;
}

/** `worn` asks for the worker to be replaced, because WebAssembly never gives memory back. */
export type Report = { type: 'begun' } | { type: 'done'; result: unknown; worn: boolean };
