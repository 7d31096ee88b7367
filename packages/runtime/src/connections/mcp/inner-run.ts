import type { CallOutcome } from '@interlock/engine';
import { isFinal, runModeSchema, statusSchema } from '@interlock/shared';
import { z } from 'zod';
import type { Attempt } from '../adapter.ts';

/** Interlock's MCP endpoint ends the name of each graph's tool with twelve digits of the graph's id. */
const GRAPH_TOOL = /_[0-9a-f]{12}$/;

const runSchema = z.object({
  runId: z.string(),
  status: statusSchema,
  mode: runModeSchema.optional(),
  questions: z.array(z.unknown()),
  reply: z.string().optional(),
  effects: z.array(z.object({ outcome: z.string().optional() })).optional(),
  moreEffects: z.number().optional(),
});

/**
 * Interlock's own MCP endpoint replies with a run, even if that run was refused or still waits. Returns the outcome of
 * a write whose run has not succeeded or was not real, or `undefined` for any other result.
 */
export function outcomeOfInnerRun(result: unknown, { effect, operation }: Attempt): CallOutcome | undefined {
  const run = effect !== 'read' && GRAPH_TOOL.test(operation) ? runSchema.safeParse(result).data : undefined;
  if (run?.mode === 'sandbox' && run.effects?.length) {
    return { port: 'error', message: `The tool's run ${run.runId} was in a sandbox, so nothing real was done.` };
  }
  if (!run || run.status === 'succeeded') return undefined;
  const { runId, status, reply, effects, moreEffects } = run;
  const message = `The tool's run ${runId} has the status ${status}${reply ? `: ${reply}` : '.'}`;
  const changedNothing = !moreEffects && effects?.every(({ outcome }) => outcome === 'error' || outcome === 'refused');
  if (!isFinal(status) || status === 'unknown' || !changedNothing) return { port: 'timeout', message };
  return { port: status === 'refused' || status === 'blocked' ? 'refused' : 'error', message };
}
