// A tool's `sendWithinMs`. The rules were checked when the call's intent was stored, and may not hold for much longer.
import { duration } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import { known } from '../../plan/plan.ts';
import type { Visit } from '../state/context.ts';
import type { CallOutcome } from '../state/protocol.ts';
import type { Call, CallEnd, Snapshot } from '../state/snapshot.ts';

export const UNSENT: CallOutcome = { port: 'error', unsent: true };

/** Whether a call that is not known to have been sent must no longer be. */
export const isTooLate = ({ now }: Snapshot, { tooLateAt = Infinity }: Call): boolean => now >= tooLateAt;

/** The end of a call that has never been sent, if it is now too late to send it. */
export function lateEnd({ snapshot, graph }: Visit, call: Call): CallEnd | undefined {
  if (!isTooLate(snapshot, call)) return undefined;
  const { sendWithinMs = 0 } = known(graph.tools, call.tool).tool;
  const message = `${describeTool(call.tool)} was not sent: it could not be sent within ${duration(sendWithinMs)} of its checks.`;
  return { port: 'error', code: 'too_late', message };
}
