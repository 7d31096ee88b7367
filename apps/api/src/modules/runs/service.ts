import type { Runtime } from '@interlock/runtime';
import { type Caller, can, type RunView } from '@interlock/shared';
import { Problem } from '../../platform/http/problem.ts';

/** Without the role `view`, a caller has only the runs that they started. */
export async function visibleRun(runtime: Runtime, id: string, caller: Caller): Promise<RunView> {
  const run = await runtime.get(id);
  if (!run) throw new Problem(404, `There is no run ${JSON.stringify(id)}.`);
  return seenBy(caller, run);
}

export function seenBy(caller: Caller, run: RunView): RunView {
  if (can(caller, 'view') || run.startedBy?.id === caller.id) return run;
  throw new Problem(403, `Someone else started this run, and ${caller.name} does not have the role "view".`);
}
