import { openInterrupts, type Snapshot } from '@interlock/engine';
import { isFinal, type RunEvent, type RunNotice } from '@interlock/shared';
import type { RunHeader } from '../stores/store.ts';
import { markOf } from './stand-in-mark.ts';

export type RunLabels = Pick<RunHeader, 'id' | 'graphId' | 'revision' | 'mode' | 'standIns'>;

/**
 * Returns the notice for a commit that opens a question or ends its run. A notice holds names and ids, never run data.
 */
export function noticeOf(run: RunLabels, snapshot: Snapshot, events: RunEvent[]): RunNotice | undefined {
  const { status, seq, now, ending, usage } = snapshot;
  const interrupts = openInterrupts(snapshot).map(({ id, node, role, deadline }) => ({ id, node, role, deadline }));
  const hasAsked = interrupts.length > 0 && events.some(({ type }) => type === 'interrupt.opened');
  if (!hasAsked && !isFinal(status)) return undefined;
  const { id: runId, graphId, revision, mode, standIns } = run;
  const cause = isFinal(status) ? ending?.cause : undefined;
  const irreversible = snapshot.scopes['']?.irreversible || undefined;
  return {
    id: `${runId}_${seq}`,
    type: isFinal(status) ? 'run.ended' : 'run.waiting',
    timestamp: new Date(now).toISOString(),
    data: {
      runId,
      graphId,
      revision,
      mode,
      standIns: markOf(standIns, snapshot),
      status,
      cause,
      irreversible,
      seq,
      end: ending?.end,
      interrupts,
      usage: { ...usage },
    },
  };
}
