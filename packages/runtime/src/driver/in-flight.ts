import { setMaxListeners } from 'node:events';
import type { Toolbox } from '../toolbox.ts';
import type { RunTrace } from '../tracing/run-trace.ts';
import { type Message, perform, type Relay, type Task } from './perform.ts';

/** The tasks of one run that have started and not yet replied. One that is aborted never replies. */
export class InFlight {
  readonly #controllers = new Map<string, AbortController>();
  readonly #toolbox: Toolbox;
  readonly #relay: Relay;
  readonly #onReply: (reply: Message) => void;
  #ending?: AbortController;

  readonly #endingSignal = (): AbortSignal => {
    this.#ending ??= new AbortController();
    setMaxListeners(0, this.#ending.signal);
    return this.#ending.signal;
  };

  constructor(toolbox: Toolbox, relay: Relay, onReply: (reply: Message) => void) {
    this.#toolbox = toolbox;
    this.#relay = relay;
    this.#onReply = onReply;
  }

  start(task: Task, trace?: RunTrace): void {
    const controller = new AbortController();
    this.#controllers.set(task.id, controller);
    const signals = { own: controller, ending: this.#endingSignal };
    const work = (): Promise<Message> => perform(task, this.#toolbox, signals, this.#relay);
    void (trace ? trace.around(task, work) : work()).then((reply) => {
      if (this.#controllers.get(task.id) !== controller) return;
      this.#controllers.delete(task.id);
      this.#onReply(reply);
    });
  }

  get isEmpty(): boolean {
    return this.#controllers.size === 0;
  }

  /** The run is ending. */
  end(): void {
    this.#ending?.abort();
  }

  abort(id: string): void {
    this.#controllers.get(id)?.abort();
    this.#controllers.delete(id);
  }

  abortAll(): void {
    for (const id of this.#controllers.keys()) this.abort(id);
  }
}
