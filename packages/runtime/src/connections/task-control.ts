import type { CallEffect, CallOutcome } from '@interlock/engine';
import { Deadline, steadyNow } from '../timer.ts';

/** After the event loop was blocked, a reply gets at most this long to be read, decompressed and parsed. */
const LONGEST_CATCH_UP_MS = 1000;

/** The outcome of an attempt that the run gave up before it was sent. */
export const WITHDRAWN: CallOutcome = {
  port: 'error',
  unsent: true,
  message: 'Nothing was sent. The run no longer waited for it.',
};

/** Starts, times and stops one task of a run. */
export class TaskControl {
  readonly runId: string;
  /**
   * Stores that a queued call is about to be sent, so that after an earlier crash it is known to be unsent. Resolves
   * false if the call must not be sent after all.
   */
  readonly recordSending?: () => Promise<boolean>;
  readonly #controller = new AbortController();
  #deadline?: Deadline;
  #giveUp?: (outcome: CallOutcome) => void;

  constructor(runId: string, recordSending?: () => Promise<boolean>) {
    this.runId = runId;
    this.recordSending = recordSending;
  }

  /** Aborts once the run no longer waits for the task. Read it only if needed: creating it costs as much as a step. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(): void {
    this.#deadline?.clear();
    this.#giveUp?.({ port: 'timeout' });
    this.#controller.abort();
  }

  /**
   * Makes an attempt and returns its outcome, or a timeout after `timeoutMs`, which no change to the host's clock
   * shortens or lengthens. From `sendBy` on it makes none. `send` must not reject.
   */
  timed(
    { timeoutMs, sendBy }: Pick<CallEffect, 'timeoutMs' | 'sendBy'>,
    send: () => Promise<CallOutcome>,
  ): Promise<CallOutcome> {
    if (sendBy !== undefined && Date.now() >= sendBy) return Promise.resolve(WITHDRAWN);
    return new Promise((resolve) => {
      this.#giveUp = resolve;
      const dueAt = steadyNow() + timeoutMs;
      this.#deadline = new Deadline(() => this.#timeOut(steadyNow() - dueAt), steadyNow);
      this.#deadline.set(dueAt);
      void send().then((outcome) => {
        this.#deadline?.clear();
        this.#giveUp = undefined;
        resolve(outcome);
      });
    });
  }

  /**
   * Node fires timers before it reads sockets, so the reply may have arrived already. The attempt is therefore given up
   * only after the sockets have been read. If a blocked event loop made the timer late, the reply gets as long again.
   */
  #timeOut(lateMs: number): void {
    this.#deadline = new Deadline(
      () =>
        setImmediate(() => {
          if (this.#giveUp) this.abort();
        }),
      steadyNow,
    );
    this.#deadline.set(steadyNow() + Math.min(lateMs, LONGEST_CATCH_UP_MS));
  }
}
