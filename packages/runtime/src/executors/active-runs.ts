import type { UntimedInput } from '@interlock/engine';
import type { RunView } from '@interlock/shared';
import { RuntimeError } from '../errors.ts';
import { setTimer } from '../timer.ts';
import type { StartParams } from './messages.ts';

/** A run that this process is working on. */
export interface ActiveRun {
  send(input: UntimedInput, wait: boolean, start?: StartParams): Promise<RunView | undefined>;
  /** Lets the current commit finish, and rejects everyone who still waits with `error`. */
  stop(error: Error): Promise<void>;
}

/** The runs that this process is working on. A suspended run is not among them, and takes no memory. */
export class ActiveRuns {
  readonly #runs = new Map<string, ActiveRun>();
  readonly #activate: (runId: string) => ActiveRun;
  #isClosed = false;
  #onEmpty?: () => void;

  constructor(activate: (runId: string) => ActiveRun) {
    this.#activate = activate;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  has(runId: string): boolean {
    return this.#runs.has(runId);
  }

  send(runId: string, input: UntimedInput, wait: boolean, start?: StartParams): Promise<RunView | undefined> {
    if (this.#isClosed) return Promise.reject(new RuntimeError('closed', 'The runtime is closed.'));
    const run = this.#runs.get(runId) ?? this.#activate(runId);
    this.#runs.set(runId, run);
    return run.send(input, wait, start);
  }

  release(runId: string): void {
    this.#runs.delete(runId);
    if (this.#runs.size === 0) this.#onEmpty?.();
  }

  /** Refuses further messages, gives the runs `graceMs` to release themselves, and stops the rest. */
  async close(graceMs: number): Promise<void> {
    this.#isClosed = true;
    let timer: NodeJS.Timeout | undefined;
    if (this.#runs.size > 0) {
      await new Promise<void>((resolve) => {
        this.#onEmpty = resolve;
        timer = setTimer(Date.now() + graceMs, resolve);
      });
    }
    clearTimeout(timer);
    await Promise.all([...this.#runs].map(([runId, run]) => run.stop(closedError(runId))));
  }
}

function closedError(runId: string): RuntimeError {
  const message = `The runtime closed while run ${runId} was running. It goes on when its graph is next loaded.`;
  return new RuntimeError('closed', message, { runId });
}
