import { allowForSetBack, type Snapshot, toRunTime } from '@interlock/engine';
import { steadyNow } from '../../timer.ts';

/** A run's clock just stands still for a smaller step back than this. */
const NOTICED_MS = 1000;

/**
 * Notices when the host's clock is set, by comparing it with a steady one. Only the local executor does this. Where
 * many hosts move a run, each change between a fast host and a slow one would put the run's clock further ahead.
 */
export class HostClock {
  readonly #onSet: (byMs: number) => void;
  #offset = Date.now() - steadyNow();
  #latestSetBackMs = 0;
  /** How much of a run's `aheadMs` was added here, and at which offset. Runs with the same `aheadMs` share an entry. */
  readonly #allowed = new Map<number | undefined, { ms: number; offset: number }>();

  /** `onSet` is told how far the clock was set forwards, or with a negative number, back. */
  constructor(onSet: (byMs: number) => void) {
    this.#onSet = onSet;
  }

  now(): number {
    const now = Date.now();
    const offset = now - steadyNow();
    const byMs = Math.trunc(offset - this.#offset);
    this.#offset = offset;
    if (byMs <= -NOTICED_MS / 2) this.#latestSetBackMs = -byMs;
    if (Math.abs(byMs) >= NOTICED_MS) this.#onSet(byMs);
    return now;
  }

  /**
   * If the host's clock is earlier than the run's last step, it has been set back since, and the run's clock goes on
   * from where it was. That is taken back if the host's clock is put right again, which would otherwise cut waits short.
   */
  keepGoing(snapshot: Snapshot): void {
    const behindMs = snapshot.now - toRunTime(snapshot, this.now());
    const allowed = this.#allowed.get(snapshot.aheadMs);
    const regainedMs = allowed ? Math.min(allowed.ms, Math.round(this.#offset - allowed.offset)) : 0;
    if (Math.max(behindMs, regainedMs) < NOTICED_MS) return;
    const byMs = behindMs >= NOTICED_MS ? Math.max(behindMs, this.#latestSetBackMs) : -regainedMs;
    allowForSetBack(snapshot, byMs);
    this.#allowed.set(snapshot.aheadMs, { ms: (allowed?.ms ?? 0) + byMs, offset: this.#offset });
  }
}
