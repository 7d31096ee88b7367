import { type Settlement, settlementSchema } from '@interlock/shared';
import { z } from 'zod';
import { noSuchRun, RuntimeError } from '../errors.ts';
import type { Store } from '../stores/store.ts';

export type Finding = Omit<Settlement, 'at'>;

/** Records what became of a run that ended `unknown`. Its status, events and result stay as they are. */
export async function settle(store: Store, runId: string, finding: Finding): Promise<void> {
  const checked = settlementSchema.safeParse({ ...finding, at: Date.now() });
  if (!checked.success) {
    const message = `The settlement is not valid.\n${z.prettifyError(checked.error)}`;
    throw new RuntimeError('invalid-input', message, { runId });
  }
  if (await store.settle(runId, checked.data)) return;

  const stored = await store.load(runId);
  if (!stored) throw noSuchRun(runId);
  const { settlement, snapshot } = stored;
  const why = settlement
    ? `is already settled: ${settlement.by} recorded "${settlement.outcome}"`
    : `is ${snapshot.status}, and only a run that ended unknown can be settled`;
  throw new RuntimeError('not-open', `Run ${runId} ${why}.`, { runId });
}
