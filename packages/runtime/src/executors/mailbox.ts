import type { Message } from './messages.ts';
import { isWithinSlice, soon } from './time-slice.ts';

export interface MailboxOwner {
  /** Handles a batch of messages. It must not reject. */
  process(messages: Message[]): Promise<void>;
  /** Called after a batch, if no further message has arrived. */
  onEmpty(): void;
}

/** Collects the messages of one run and hands them to its owner, one batch at a time. A batch shares one commit. */
export class Mailbox {
  readonly #owner: MailboxOwner;
  #messages: Message[] = [];
  /** True from when a batch is scheduled until it has been processed. */
  #isBusy = false;
  #isClosed = false;
  #pause?: NodeJS.Timeout;
  #onBatchEnd?: () => void;

  constructor(owner: MailboxOwner) {
    this.#owner = owner;
  }

  /** A message with a waiter ends a pause, so that its sender is not kept waiting for the next retry. */
  post(message: Message): void {
    this.#messages.push(message);
    if (!this.#pause || message.waiter) this.#schedule();
  }

  /** Like `post`, for a message that no other is expected to follow. It is processed at once if possible. */
  postLast(message: Message): void {
    const isFree = !this.#isBusy && !this.#isClosed && !this.#pause && this.#messages.length === 0;
    if (isFree && isWithinSlice()) {
      this.#isBusy = true;
      void this.#deliver([message]);
    } else this.post(message);
  }

  /** Returns messages to the front of the mailbox. */
  putBack(messages: Message[]): void {
    this.#messages = [...messages, ...this.#messages];
  }

  keepOnly(isWanted: (message: Message) => boolean): void {
    this.#messages = this.#messages.filter(isWanted);
  }

  /** Delays the next batch, and returns the timer that ends the delay. */
  pause(delayMs: number): NodeJS.Timeout {
    this.#pause = setTimeout(() => this.#schedule(), delayMs);
    return this.#pause;
  }

  /** Lets the current batch finish, and returns the messages that will now never be processed. */
  async close(): Promise<Message[]> {
    this.#isClosed = true;
    if (this.#isBusy) {
      await new Promise<void>((resolve) => {
        this.#onBatchEnd = resolve;
      });
    }
    clearTimeout(this.#pause);
    return this.#messages;
  }

  #schedule(): void {
    if (this.#isBusy || this.#isClosed) return;
    this.#isBusy = true;
    soon(() => this.#deliver(this.#messages.splice(0)));
  }

  async #deliver(messages: Message[]): Promise<void> {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    await this.#owner.process(messages);
    this.#isBusy = false;
    this.#onBatchEnd?.();
    if (this.#isClosed || this.#pause) return;
    if (this.#messages.length > 0) this.#schedule();
    else this.#owner.onEmpty();
  }
}
