import { releasesOfDoubts } from '@interlock/engine';
import { type Settlement, settlementSchema } from '@interlock/shared';
import { z } from 'zod';
import { noSuchRun, RuntimeError } from '../errors.ts';
import type { QuotaChanges } from '../stores/quotas.ts';
import type { Store, StoredRun } from '../stores/store.ts';

export type Finding = Omit<Settlement, 'at'>;

function releasesOf({ header, snapshot }: StoredRun): QuotaChanges | undefined {
  const changes = releasesOfDoubts(snapshot);
  return changes.length > 0 ? { mode: header.mode, changes } : undefined;
}

/** Records what became of a run that ended `unknown`. Its status, events and result stay as they are. */
export async function settle(store: Store, runId: string, finding: Finding): Promise<void> {
  const checked = settlementSchema.safeParse({ ...finding, at: Date.now() });
  if (!checked.success) {
    const message = `The settlement is not valid.\n${z.prettifyError(checked.error)}`;
    throw new RuntimeError('invalid-input', message, { runId });
  }
  const found = await store.load(runId);
  const released = checked.data.outcome === 'did_not_happen' && found ? releasesOf(found) : undefined;
  if (found?.snapshot.status === 'unknown' && (await store.settle(runId, checked.data, released))) return;

  // Someone else may have settled the run since it was read.
  const stored = found?.snapshot.status === 'unknown' ? await store.load(runId) : found;
  if (!stored) throw noSuchRun(runId);
  const { settlement, snapshot } = stored;
  const why = settlement
    ? `is already settled: ${settlement.by} recorded "${settlement.outcome}"`
    : `is ${snapshot.status}, and only a run that ended unknown can be settled`;
  throw new RuntimeError('not-open', `Run ${runId} ${why}.`, { runId });
}
