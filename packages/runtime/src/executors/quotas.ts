// A step cannot wait for the store, and nobody knows beforehand which counts it will need. So a run is stepped as if
// they had room, and the store checks that in the commit. If they had not, the step is made again with their totals.
import type { QuotaChange } from '@interlock/engine';
import type { RunEvent } from '@interlock/shared';
import { hasSharedQuotas } from '../runs/quotas.ts';
import { type QuotaChanges, QuotaDraft, type QuotaReading } from '../stores/quotas.ts';
import type { Store } from '../stores/store.ts';
import type { LoadedRun } from './load.ts';

/** Gives a run the counts to be stepped on, if its graph needs any. */
export function draftQuotas({ quotas }: Store, run: LoadedRun, reading?: QuotaReading): QuotaDraft | undefined {
  if (!quotas || !hasSharedQuotas(run.plan)) return undefined;
  const draft = new QuotaDraft(quotas.peek?.(run.header.mode) ?? reading);
  run.quotas = draft;
  return draft;
}

export const changesOf = ({ header }: LoadedRun, changes: QuotaChange[] = []): QuotaChanges | undefined =>
  changes.length > 0 ? { mode: header.mode, changes } : undefined;

/** Returns what the store must read before a step is made again: the counts of this try, and those of earlier ones. */
export function countsToRead(run: LoadedRun, draft: QuotaDraft, earlier?: QuotaChanges): QuotaChanges | undefined {
  return changesOf(run, [{ type: 'check', shares: draft.asked }, ...draft.changes, ...(earlier?.changes ?? [])]);
}

/** A call may be too large even for an empty count. Its refusal says what is left, so the count must still be read. */
export function refusesUnread({ quotas }: Store, draft: QuotaDraft, events: RunEvent[]): boolean {
  return !quotas?.peek && draft.asked.length > 0 && events.some(({ type }) => type === 'quota.refused');
}
