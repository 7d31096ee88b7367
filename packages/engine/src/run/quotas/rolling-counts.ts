import { type Decimal, minus, plus } from '../../values/decimal.ts';
import { counterOf, type QuotaChange, type Share, type SharedQuotas } from '../state/quotas.ts';

/** How much of one count of a quota is taken. */
export interface QuotaCount extends Pick<Share, 'quota' | 'counter' | 'by'> {
  total: Decimal;
}

interface Entry {
  id: string;
  share: Share;
  expiresAt: number;
}

/** Keeps the counts of quotas with a window in memory. A check costs the same however many reservations there are. */
export class RollingCounts implements SharedQuotas {
  readonly #now: () => number;
  readonly #counts = new Map<string, QuotaCount>();
  /** The reservations that count, by id and quota. */
  readonly #entries = new Map<string, Entry>();
  /** For each length of window, its entries from the oldest on. Those before `next` have expired. */
  readonly #queues = new Map<number, { entries: Entry[]; next: number }>();

  constructor(now: () => number) {
    this.#now = now;
  }

  totalOf(share: Pick<Share, 'quota' | 'counter'>): Decimal {
    this.#expire();
    return this.#counts.get(counterOf(share))?.total ?? '0';
  }

  /** Whether a reservation still counts. */
  holds(id: string, { quota }: Share): boolean {
    this.#expire();
    return this.#entries.has(`${id} ${quota}`);
  }

  /** The counts of which something is taken. */
  counts(): QuotaCount[] {
    this.#expire();
    return [...this.#counts.values()];
  }

  apply(change: QuotaChange): void {
    if (change.type === 'check') return;
    for (const share of change.shares) {
      const id = `${change.id} ${share.quota}`;
      if (change.type === 'reserve') this.#add(id, share);
      else this.#remove(id);
    }
  }

  #add(id: string, share: Share): void {
    const { windowMs = 0 } = share;
    const entry = { id, share, expiresAt: this.#now() + windowMs };
    const queue = this.#queues.get(windowMs) ?? { entries: [], next: 0 };
    queue.entries.push(entry);
    this.#queues.set(windowMs, queue);
    this.#entries.set(id, entry);
    this.#count(share, plus);
  }

  #remove(id: string): void {
    const entry = this.#entries.get(id);
    this.#entries.delete(id);
    if (entry) this.#count(entry.share, minus);
  }

  #count(share: Share, change: typeof plus): void {
    const { quota, counter, by, amount } = share;
    const total = change(this.#counts.get(counterOf(share))?.total ?? '0', amount);
    if (total === '0') this.#counts.delete(counterOf(share));
    else this.#counts.set(counterOf(share), { quota, counter, by, total });
  }

  #expire(): void {
    const now = this.#now();
    for (const queue of this.#queues.values()) {
      for (
        let oldest = queue.entries[queue.next];
        oldest && oldest.expiresAt <= now;
        oldest = queue.entries[++queue.next]
      )
        this.#remove(oldest.id);
      if (2 * queue.next <= queue.entries.length) continue;
      queue.entries = queue.entries.slice(queue.next);
      queue.next = 0;
    }
  }
}
