import type { Usage } from '@interlock/shared';
import type { Visit } from './context.ts';

/** Adds a cost to the run's usage, and to that of each subgraph call around the scope. */
export function addUsage(at: Visit, { tokens = 0, modelCalls = 0, toolCalls = 0 }: Partial<Usage>): void {
  for (const scope of at.lineage) {
    const usage = scope.kind === 'run' ? at.snapshot.usage : scope.errand?.usage;
    if (!usage) continue;
    usage.tokens += tokens;
    usage.modelCalls += modelCalls;
    usage.toolCalls += toolCalls;
  }
}
