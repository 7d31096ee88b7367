// A step cannot wait for the store, and nobody knows beforehand which counts it will need. So a run is stepped as if
// they had room, and the store checks that in the commit. If they had not, the step is made again with their totals.
import type { QuotaChange } from '@interlock/engine';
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
