import { openInterrupts, type Snapshot, toHostTime } from '@interlock/engine';
import { isFinal, type RunEvent, type RunNotice } from '@interlock/shared';
import type { RunHeader } from '../stores/store.ts';
import { markOf } from './stand-in-mark.ts';

export type RunLabels = Pick<RunHeader, 'id' | 'graphId' | 'revision' | 'mode' | 'standIns'>;

/**
 * Returns the notice for a commit that opens a question, reminds of one or ends its run. A notice holds names and ids, never run data.
 */
export function noticeOf(run: RunLabels, snapshot: Snapshot, events: RunEvent[]): RunNotice | undefined {
  const { status, seq, now, ending, usage } = snapshot;
  const interrupts = openInterrupts(snapshot).map(({ id, node, role, deadline }) => ({ id, node, role, deadline }));
  const hasAsked = interrupts.length > 0 && events.some(({ type }) => type === 'interrupt.opened');
  const due = new Set(events.flatMap((event) => (event.type === 'interrupt.reminded' ? event.id : [])));
  const reminded = due.size > 0 ? interrupts.flatMap(({ id }) => (due.has(id) ? id : [])) : [];
  if (!hasAsked && reminded.length === 0 && !isFinal(status)) return undefined;
  const { id: runId, graphId, revision, mode, standIns } = run;
  const cause = isFinal(status) ? ending?.cause : undefined;
  const irreversible = snapshot.scopes['']?.irreversible || undefined;
  return {
    id: `${runId}_${seq}`,
    type: isFinal(status) ? 'run.ended' : hasAsked ? 'run.waiting' : 'run.reminder',
    // The notice is due at this time, and a run that has skipped a delay is ahead of the host.
    timestamp: new Date(toHostTime(snapshot, now)).toISOString(),
    data: {
      runId,
      graphId,
      revision,
      mode,
      standIns: markOf(standIns, snapshot),
      status,
      cause,
      irreversible,
      undoFailed: snapshot.scopes['']?.undoFailed,
      seq,
      end: ending?.end,
      interrupts,
      reminded: reminded.length > 0 ? reminded : undefined,
      usage: { ...usage },
    },
  };
}
