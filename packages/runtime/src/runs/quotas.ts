import { counterFor, leftOf, type Plan } from '@interlock/engine';
import type { QuotaQuery, QuotaUsage, RunMode } from '@interlock/shared';
import { currencyOf, quotaQuerySchema } from '@interlock/shared';
import { z } from 'zod';
import { messageOf, RuntimeError } from '../errors.ts';
import type { Store } from '../stores/store.ts';
import { SWEEP_EVERY_MS } from './retention.ts';

const COUNTS_LISTED = 20;

export const hasSharedQuotas = ({ quotas }: Plan): boolean =>
  quotas.size > 0 && [...quotas.values()].some(({ windowMs }) => windowMs !== undefined);

export function assertKeepsQuotas(store: Store, plan: Plan): void {
  if (store.quotas || !hasSharedQuotas(plan)) return;
  const message = 'This graph has a quota with a window, and the store has no `quotas` to count it in.';
  throw new RuntimeError('invalid-config', message);
}

/** Says what is left of each of a graph's quotas that have a window. */
export async function usageOf(store: Store, plan: Plan, mode: RunMode, query: QuotaQuery = {}): Promise<QuotaUsage[]> {
  const checked = quotaQuerySchema.safeParse(query);
  if (!checked.success)
    throw new RuntimeError('invalid-input', `The query is not valid.\n${z.prettifyError(checked.error)}`);
  const { by, limit = COUNTS_LISTED } = checked.data;
  const usage: QuotaUsage[] = [];
  for (const [name, { max, windowMs, by: countsBy, amountSchema }] of plan.quotas) {
    if (windowMs === undefined) continue;
    const asked = countsBy === undefined ? undefined : by;
    const counter = countsBy === undefined ? '' : asked && counterFor(await store.hmacKey(), asked);
    const found = (await store.quotas?.counts({ mode, quota: name, counter, limit: limit + 1 })) ?? [];
    const counts = counter === undefined ? found : [{ by: asked, total: found[0]?.total ?? '0' }];
    usage.push({
      name,
      mode,
      max,
      windowMs,
      by: countsBy,
      currency: currencyOf(amountSchema)?.code,
      counts: counts
        .slice(0, limit)
        .map((one) => ({ by: one.by, used: Number(one.total), left: leftOf(max, one.total) })),
      hasMore: counts.length > limit,
    });
  }
  return usage;
}

/** Sweeps a store's quotas every hour. Returns a function that stops it. */
export function sweepQuotas({ quotas }: Store, report: (error: Error) => void): () => Promise<void> {
  let sweeping = Promise.resolve();
  const sweep = (): void => {
    sweeping = sweeping
      .then(() => quotas?.sweep?.())
      .catch((cause) => report(new Error(`Old reservations could not be deleted: ${messageOf(cause)}`, { cause })));
  };
  const timer = quotas?.sweep && setInterval(sweep, SWEEP_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    return sweeping;
  };
}
