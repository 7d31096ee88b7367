import type { Snapshot } from '@interlock/engine';
import { isFinal, type RunEvent } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import { noticeOf } from '../runs/notice.ts';
import { MAX_CRASHES } from '../stores/crashes.ts';
import { placeholderSnapshot, type StoredRun } from '../stores/store.ts';
import type { ExecutorContext } from './executor.ts';

export const REASONS = {
  crashes: `${MAX_CRASHES} processes in a row died while they were running it.`,
  size: 'It is too large for the memory that this process has.',
};

export function setAsideError(runId: string, reason: string): RuntimeError {
  const message = `Run ${runId} is set aside. ${reason} Its calls may have taken effect, and it stands still until it is retried or cancelled.`;
  return new RuntimeError('set-aside', message, { runId });
}

/** Sets a run aside, so that nothing advances it, and reports that to the operator once. */
export async function setAside(
  { store, report, publish }: ExecutorContext,
  runId: string,
  reason: string,
): Promise<void> {
  if (await store.crashes?.setAside(runId, { at: Date.now(), reason })) report(setAsideError(runId, reason));
  publish(runId, []);
}

/**
 * Ends the setting aside of a run whose cancel is stored. If it still has calls to make, it is watched as after a
 * retry.
 */
export async function endSetAside({ store }: Pick<ExecutorContext, 'store'>, { id, status }: Snapshot): Promise<void> {
  await store.crashes?.reinstate(id);
  if (isFinal(status)) await store.crashes?.clear([id]);
}

/** Cancels a run that is too large to read. Only its snapshot could show that it moved no money, so it ends `unknown`. */
export async function cancelUnread({ store, notices, publish }: ExecutorContext, run: StoredRun): Promise<void> {
  const { header, version, lastSeq, secrets = { hmacKey: '', values: {} } } = run;
  const { id, startedAt } = header;
  const [now, seq] = [Date.now(), lastSeq + 1];
  const message = 'The run was too large to read, so it is not known what it had done.';
  const ending = { status: 'unknown', cause: 'cancelled', problem: { node: '', code: 'too_large', message } } as const;
  const snapshot = { ...placeholderSnapshot({ id, status: ending.status, startedAt, now, ending }), seq };
  const events: RunEvent[] = [{ seq, at: now, type: 'run.ended', brokenRules: [], ...ending }];
  const notice = notices ? noticeOf(header, snapshot, events) : undefined;
  if (notice) notice.data.irreversible = true;
  const work = { tasks: [], replied: [], aborted: [], withdrawn: [] };
  if (!(await store.commit(id, version, { snapshot, secrets, events, wakeAt: null, notice, work }))) {
    throw new RuntimeError('stalled', `Run ${id} moved on while it was being cancelled. Try again.`, { runId: id });
  }
  await endSetAside({ store }, snapshot);
  publish(id, events);
}
