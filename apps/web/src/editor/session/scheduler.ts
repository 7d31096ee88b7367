/** Runs one delayed task at a time, and none once the session has closed. */
export class Scheduler {
  #timer?: ReturnType<typeof setTimeout>;
  #task?: AbortController;

  constructor(private readonly closed: AbortSignal) {
    closed.addEventListener('abort', () => this.cancel());
  }

  /** Cancels the previous task and schedules this one. Its signal is aborted when it is cancelled in turn. */
  after(delayMs: number, task: (signal: AbortSignal) => void): void {
    this.cancel();
    this.#task = new AbortController();
    if (!this.closed.aborted) this.#timer = setTimeout(task, delayMs, this.#task.signal);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#task?.abort();
  }
}
