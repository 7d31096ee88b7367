import type { Decimal } from '../../values/decimal.ts';

/** What one call takes of one quota. */
export interface Share {
  quota: string;
  /** Tells the quota's counts apart. It is a keyed hash of the value of `by`, or empty if there is one count. */
  counter: string;
  /** The value of `by` as text, unless it is a secret. */
  by?: string;
  amount: Decimal;
  max: number;
  windowMs?: number;
}

/** What a call has taken, for as long as it may have to give it back. */
export interface Reservation {
  call: string;
  shares: Share[];
  inDoubt?: true;
}

export interface RunQuotas {
  /** The totals of the quotas that have no window, by quota and counter. */
  totals: Record<string, Decimal>;
  /** By the idempotency key of their calls. A list is replaced and never edited, as the ledger's are. */
  reservations: Record<string, Reservation[]>;
}

/**
 * What a run has done with quotas that have a window. A `check` says that it relied on there being room for the shares.
 * The `id` of a reservation is unique among all runs.
 */
export type QuotaChange =
  { type: 'check'; shares: Share[] } | { type: 'reserve' | 'release'; id: string; shares: Share[] };

/** The counts of the quotas that have a window. They belong to all runs, so whoever steps a run supplies them. */
export interface SharedQuotas {
  totalOf(share: Share): Decimal;
  apply(change: QuotaChange): void;
}

export const counterOf = ({ quota, counter }: Pick<Share, 'quota' | 'counter'>): string => `${quota} ${counter}`;

export const withWindow = (shares: Share[]): Share[] => shares.filter(({ windowMs }) => windowMs !== undefined);
