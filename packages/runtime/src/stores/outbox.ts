import type { RunNotice } from '@interlock/shared';

export interface Delivery {
  notice: RunNotice;
  /** How many times the notice has been taken, including this time. */
  attempts: number;
}

/** Holds the notices that commits have stored until they have been delivered. */
export interface Outbox {
  /** Takes the notices that are due at `now`, most overdue first. Each is due again at `until` unless it is removed. */
  take(now: number, until: number, limit: number): Promise<Delivery[]>;
  postpone(id: string, until: number): Promise<void>;
  remove(id: string): Promise<void>;
}
