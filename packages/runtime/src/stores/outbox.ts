import type { RunNotice } from '@interlock/shared';

export interface Delivery {
  notice: RunNotice;
  /** How often it has been taken, this time included. */
  attempts: number;
}

/** The notices that commits have left, until somebody has passed them on. */
export interface Outbox {
  /** Takes the notices that are due at `now`, longest due first. One that is not removed is due again at `until`. */
  take(now: number, until: number, limit: number): Promise<Delivery[]>;
  postpone(id: string, until: number): Promise<void>;
  remove(id: string): Promise<void>;
}
