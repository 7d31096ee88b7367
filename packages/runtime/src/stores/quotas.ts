import {
  counterOf,
  type Decimal,
  hasRoom,
  minus,
  plus,
  type QuotaChange,
  type QuotaCount,
  type Share,
  type SharedQuotas,
} from '@interlock/engine';
import type { RunMode } from '@interlock/shared';

/** What a run has done with quotas that have a window, in order. Each mode has counts of its own. */
export interface QuotaChanges {
  mode: RunMode;
  changes: QuotaChange[];
}

/** What a store held, at one instant, of the counts and reservations that some changes name. */
export interface QuotaReading {
  totalOf(share: Share): Decimal;
  /** Whether a reservation still counts. */
  holds(id: string, share: Share): boolean;
}

/** Keeps the counts of quotas that have a window. They are changed by `Store.commit` and `Store.settle`. */
export interface QuotaStore {
  read(changes: QuotaChanges): Promise<QuotaReading>;
  /** Reads any count at once. With this, a run's commit is never refused for a quota. */
  peek?(mode: RunMode): QuotaReading;
  /** Returns the counts of a quota of which something is taken, fullest first, or only the one named by `counter`. */
  counts(query: { mode: RunMode; quota: string; counter?: string; limit: number }): Promise<QuotaCount[]>;
  /** Deletes the reservations that have left their window, also from counts that no run checks any more. */
  sweep?(): Promise<void>;
  /** Empties every count of one mode. */
  clear(mode: RunMode): Promise<void>;
}

const NOTHING_TAKEN: QuotaReading = { totalOf: () => '0', holds: () => false };

/** Changes on top of a reading, not yet stored. A run is stepped on one, and its store replays them on another. */
export class QuotaDraft implements SharedQuotas {
  readonly changes: QuotaChange[] = [];
  /** The shares whose totals were taken from the reading. */
  readonly asked: Share[] = [];
  readonly #reading: QuotaReading;
  readonly #totals = new Map<string, Decimal>();
  readonly #reserved = new Set<string>();

  constructor(reading: QuotaReading = NOTHING_TAKEN) {
    this.#reading = reading;
  }

  totalOf(share: Share): Decimal {
    const total = this.#totals.get(counterOf(share));
    if (total === undefined) this.asked.push(share);
    return total ?? this.#reading.totalOf(share);
  }

  apply(change: QuotaChange): void {
    this.changes.push(change);
    if (change.type === 'check') return;
    if (change.type === 'reserve') this.#reserved.add(change.id);
    for (const share of change.shares) {
      if (!this.#reserved.has(change.id) && !this.#reading.holds(change.id, share)) continue;
      this.#totals.set(counterOf(share), (change.type === 'reserve' ? plus : minus)(this.totalOf(share), share.amount));
    }
  }

  /** Applies a run's changes. Returns false, and is then of no use, if there is not the room that the run relied on. */
  replay(changes: QuotaChange[]): boolean {
    for (const change of changes) {
      if (change.type === 'check' && !change.shares.every((share) => hasRoom(this.totalOf(share), share))) return false;
      this.apply(change);
    }
    return true;
  }
}
