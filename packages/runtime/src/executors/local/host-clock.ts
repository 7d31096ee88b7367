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
   * If the host's clock is earlier than the run's last step, it has been set back since, and the run's
   * clock goes on from where it was. That never adds more than the host's clock lost, so no wait is cut short.
   */
  keepGoing(snapshot: Snapshot): void {
    const behindMs = snapshot.now - toRunTime(snapshot, this.now());
    if (behindMs >= NOTICED_MS) allowForSetBack(snapshot, Math.max(behindMs, this.#latestSetBackMs));
  }
}
