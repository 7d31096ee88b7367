import type { Runtime } from '@interlock/runtime';
import type { ModelText, RunEvent } from '@interlock/shared';

/** Proxies commonly drop a connection that is silent for 30 seconds. */
export const KEEP_ALIVE_MS = 15_000;
/** A client that is more than this many characters behind gets no model text until it has caught up. */
const MAX_UNSENT = 16_384;

type Frame = (event: RunEvent | ModelText) => string;

/** Model text is sent without an `id`, so that the client's `Last-Event-ID` stays at the last stored event. */
const alone: Frame = (event) =>
  `${event.type === 'model.text' ? '' : `id: ${event.seq}\n`}data: ${JSON.stringify(event)}\n\n`;

/** Sends one run's events to one client. Nothing piles up in memory if the client is slow or has stopped reading. */
export class EventStream {
  readonly #write: (message: string) => Promise<unknown>;
  readonly #watchText: (listener: (text: ModelText) => void) => () => void;
  readonly #frame: Frame;
  #unsent = 0;
  #missedText = false;

  /** `write` resolves when the reader has room for more, and `frame` makes the message for an event. */
  constructor(runtime: Runtime, runId: string, write: (message: string) => Promise<unknown>, frame = alone) {
    this.#write = write;
    this.#frame = frame;
    this.#watchText = (listener) => runtime.watchText(runId, listener);
  }

  /** Sends each event once the client has taken the one before. Keep-alives and model text are sent in between. */
  async send(events: AsyncIterable<RunEvent>): Promise<void> {
    const keepAlive = setInterval(() => this.#unsent === 0 && this.#send(': keep-alive\n\n'), KEEP_ALIVE_MS);
    const unwatch = this.#watchText((text) => {
      this.#missedText ||= this.#unsent > MAX_UNSENT;
      if (!this.#missedText) this.#sendText(text);
    });
    try {
      for await (const event of events) await this.#send(this.#frame(event));
    } finally {
      clearInterval(keepAlive);
      unwatch();
    }
  }

  #sendText(text: ModelText): void {
    void this.#send(this.#frame(text));
  }

  async #send(message: string): Promise<void> {
    this.#unsent += message.length;
    await this.#write(message);
    this.#unsent -= message.length;
    if (this.#unsent > 0 || !this.#missedText) return;

    // A new watcher first receives all the text so far, so watching for an instant sends what the client missed.
    this.#missedText = false;
    const unwatch = this.#watchText((text) => this.#sendText(text));
    unwatch();
  }
}
