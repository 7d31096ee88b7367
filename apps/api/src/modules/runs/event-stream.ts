import type { Runtime } from '@interlock/runtime';
import type { ModelText, RunEvent } from '@interlock/shared';

/** Proxies commonly drop a connection that is silent for 30 seconds. */
export const KEEP_ALIVE_MS = 15_000;
/** A reader with more characters than this still to take is sent no more of a model's text until it has caught up. */
const MOST_UNSENT = 16_384;

/** What one reader of a run is sent. Nothing queues up here for a reader that is slow, or has stopped. */
export class EventStream {
  readonly #write: (message: string) => Promise<unknown>;
  readonly #watchText: (listener: (text: ModelText) => void) => () => void;
  #unsent = 0;
  #missedText = false;

  /** `write` resolves when the reader has room for more. */
  constructor(runtime: Runtime, runId: string, write: (message: string) => Promise<unknown>) {
    this.#write = write;
    this.#watchText = (listener) => runtime.watchText(runId, listener);
  }

  /** Sends `events`, each once the last is taken, and between them keep-alives and what the run's models write. */
  async send(events: AsyncIterable<RunEvent>): Promise<void> {
    const keepAlive = setInterval(() => this.#unsent === 0 && this.#send(': keep-alive\n\n'), KEEP_ALIVE_MS);
    const unwatch = this.#watchText((text) => {
      this.#missedText ||= this.#unsent > MOST_UNSENT;
      if (!this.#missedText) this.#sendText(text);
    });
    try {
      for await (const event of events) await this.#send(`id: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`);
    } finally {
      clearInterval(keepAlive);
      unwatch();
    }
  }

  /** With no `id`, a piece of text leaves the client's `Last-Event-ID` as it is. */
  #sendText(text: ModelText): void {
    void this.#send(`data: ${JSON.stringify(text)}\n\n`);
  }

  async #send(message: string): Promise<void> {
    this.#unsent += message.length;
    await this.#write(message);
    this.#unsent -= message.length;
    if (this.#unsent > 0 || !this.#missedText) return;

    // A new watcher is first told all that has been written so far, from offset 0, and that fills the gap.
    this.#missedText = false;
    const unwatch = this.#watchText((text) => this.#sendText(text));
    unwatch();
  }
}
