import type { CallOutcome } from '@interlock/engine';
import { Deadline } from '../timer.ts';

/** After a blocked event loop, the longest that a reply is given to be read, decompressed and parsed. */
const LONGEST_CATCH_UP_MS = 1000;

/** How an attempt ends that the run stopped wanting while it still waited to be sent. */
export const WITHDRAWN: CallOutcome = { port: 'error', message: 'Nothing was sent. The run no longer waited for it.' };

/** Starts, times and stops one task of a run. */
export class TaskControl {
  readonly runId: string;
  /**
   * Where a call may wait in a queue: stores that it is about to be sent, so that a crash before then leaves it known to be
   * unsent. False where it must not be sent after all.
   */
  readonly recordSending?: () => Promise<boolean>;
  readonly #controller = new AbortController();
  #deadline?: Deadline;
  #giveUp?: (outcome: CallOutcome) => void;

  constructor(runId: string, recordSending?: () => Promise<boolean>) {
    this.runId = runId;
    this.recordSending = recordSending;
  }

  /** Aborted once the run no longer waits for the task. Node makes it when it is first read, which costs as much as a step. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(): void {
    this.#deadline?.clear();
    this.#giveUp?.({ port: 'timeout' });
    this.#controller.abort();
  }

  /** Makes an attempt, and gives its outcome or, `timeoutMs` from now, a timeout. `send` must not reject. */
  timed(timeoutMs: number, send: () => Promise<CallOutcome>): Promise<CallOutcome> {
    return new Promise((resolve) => {
      this.#giveUp = resolve;
      const dueAt = Date.now() + timeoutMs;
      this.#deadline = new Deadline(() => this.#timeOut(Date.now() - dueAt));
      this.#deadline.set(dueAt);
      void send().then((outcome) => {
        this.#deadline?.clear();
        this.#giveUp = undefined;
        resolve(outcome);
      });
    });
  }

  /**
   * Node rings timers before it reads sockets. So the attempt is given up only once the sockets have been read and, if the
   * timer was late because the event loop was blocked, once the loop has had as long again to catch up.
   */
  #timeOut(lateMs: number): void {
    this.#deadline = new Deadline(() =>
      setImmediate(() => {
        if (this.#giveUp) this.abort();
      }),
    );
    this.#deadline.set(Date.now() + Math.min(lateMs, LONGEST_CATCH_UP_MS));
  }
}
