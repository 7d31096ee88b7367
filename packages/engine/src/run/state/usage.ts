import type { Usage } from '@interlock/shared';
import type { Visit } from './context.ts';

/** Enters a cost in the run's account, and in that of each subgraph visit that a specialist is waiting for. */
export function addUsage(at: Visit, { tokens = 0, modelCalls = 0, toolCalls = 0 }: Partial<Usage>): void {
  for (const scope of at.lineage) {
    const usage = scope.kind === 'run' ? at.snapshot.usage : scope.errand?.usage;
    if (!usage) continue;
    usage.tokens += tokens;
    usage.modelCalls += modelCalls;
    usage.toolCalls += toolCalls;
  }
}
