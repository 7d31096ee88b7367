import type { Toolbox } from '../../connections/toolbox.ts';
import { type Message, perform, type Relay, type Task } from '../perform.ts';
import type { RunTrace } from '../run-trace.ts';
import type { TaskControl } from '../task-control.ts';

/** The tasks of one run that have started and not yet replied. One that is aborted never replies. */
export class InFlight {
  readonly #controls = new Map<string, TaskControl>();
  readonly #toolbox: Toolbox;
  readonly #relay: Relay;
  readonly #onReply: (reply: Message) => void;

  constructor(toolbox: Toolbox, relay: Relay, onReply: (reply: Message) => void) {
    this.#toolbox = toolbox;
    this.#relay = relay;
    this.#onReply = onReply;
  }

  start(task: Task, control: TaskControl, trace?: RunTrace): void {
    this.#controls.set(task.id, control);
    const work = (): Promise<Message> => perform(task, this.#toolbox, control, this.#relay);
    void (trace ? trace.around(task, work) : work()).then((reply) => {
      if (this.#controls.get(task.id) !== control) return;
      this.#controls.delete(task.id);
      this.#onReply(reply);
    });
  }

  get isEmpty(): boolean {
    return this.#controls.size === 0;
  }

  abort(id: string): void {
    this.#controls.get(id)?.abort();
    this.#controls.delete(id);
  }

  abortAll(): void {
    for (const id of this.#controls.keys()) this.abort(id);
  }
}
