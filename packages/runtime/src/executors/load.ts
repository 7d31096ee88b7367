import { createRun, needsUpgrade, type Plan, type Run, upgrade } from '@interlock/engine';
import { isFinal } from '@interlock/shared';
import { unlessTooLarge } from '../errors.ts';
import type { StoredRun } from '../stores/store.ts';
import type { ExecutorContext } from './executor.ts';
import type { StartParams } from './messages.ts';
import { cancelUnread, REASONS, setAside, setAsideError } from './set-aside.ts';

/** A run in memory, with everything that stepping it needs. */
export interface LoadedRun extends Run {
  plan: Plan;
  header: StartParams['header'];
  /** The number of commits that the run has had. The store accepts the next commit only at this version. */
  version: number;
  wakeAt: number | null;
  /** True if the run is set aside and was loaded only to be cancelled. */
  isSetAside: boolean;
}

export function newRun({ plan, header }: StartParams, hmacKey: string): LoadedRun {
  const { snapshot, secrets } = createRun(header.id, hmacKey);
  return { snapshot, secrets, plan, header, version: 0, wakeAt: null, isSetAside: false };
}

/**
 * Makes a stored run ready to step, or returns nothing if it has ended. Throws if this process may not step it. A run
 * that is set aside or too large to read may still be cancelled.
 */
export async function restoreRun(
  context: ExecutorContext,
  stored: StoredRun,
  isCancelling: boolean,
): Promise<LoadedRun | undefined> {
  const { header, snapshot, secrets, version, wakeAt } = stored;
  if (isFinal(snapshot.status) || !secrets) return undefined;
  const isOutdated = needsUpgrade(snapshot);
  const events = isOutdated ? await context.store.events(header.id, 0).catch(unlessTooLarge) : [];
  if (stored.setAside && !isCancelling) throw setAsideError(header.id, stored.setAside.reason);
  if (!events || stored.partial) {
    if (isCancelling) return cancelUnread(context, stored).then(() => undefined);
    await setAside(context, header.id, REASONS.size);
    throw setAsideError(header.id, REASONS.size);
  }

  // A run must be able to end even if its tools are gone. A call that it makes while ending then fails like any other.
  const plan = await context.plans.of(header, { needsTools: !isCancelling && !snapshot.ending });
  const run = { snapshot, secrets, plan, header, version, wakeAt, isSetAside: stored.setAside !== undefined };
  if (isOutdated) upgrade(plan, run, events);
  return run;
}
