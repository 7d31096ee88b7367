import { setImmediate } from 'node:timers/promises';
import { EVENT_LIMITS } from '@interlock/shared';
import { messageOf, RuntimeError } from '../errors.ts';
import type { Store } from '../stores/store.ts';

const DAY_MS = 86_400_000;
export const SWEEP_EVERY_MS = 3_600_000;
/** Each deletion is one transaction that other commits have to wait for, so it is kept small. */
const RUNS_AT_ONCE = 100;

/** Deletes the events that no run can take any more, once they have been kept for long enough. */
export async function pruneEvents(store: Store, report: (error: Error) => void): Promise<void> {
  await store.incoming?.prune(Date.now() - EVENT_LIMITS.keptMs).catch((cause: unknown) => {
    report(new Error(`Old events could not be deleted: ${messageOf(cause)}`, { cause }));
  });
}

/**
 * Deletes the runs that ended or were settled more than `days` ago, now and every hour. Returns a function that stops
 * it.
 */
export function retain(store: Store, days: number, report: (error: Error) => void): () => Promise<void> {
  if (!(days > 0 && Number.isFinite(days))) {
    throw new RuntimeError('invalid-config', `retainDays is ${days}, and must be a number above 0.`);
  }

  let stopped = false;
  const sweep = async (): Promise<void> => {
    const before = Math.ceil(Date.now() - days * DAY_MS);
    try {
      while (!stopped && (await store.prune(before, RUNS_AT_ONCE)).length >= RUNS_AT_ONCE) await setImmediate();
    } catch (cause) {
      report(new Error(`Old runs could not be deleted: ${messageOf(cause)}`, { cause }));
    }
    if (!stopped) await pruneEvents(store, report);
  };
  let sweeping = sweep();
  const timer = setInterval(() => {
    sweeping = sweeping.then(sweep);
  }, SWEEP_EVERY_MS).unref();
  return () => {
    stopped = true;
    clearInterval(timer);
    return sweeping;
  };
}
