import type { EventReceipt } from '@interlock/shared';
import { RuntimeError } from './errors.ts';
import type { Executor } from './executors/executor.ts';
import { handOut } from './executors/hand-out.ts';
import { checkedEvent, incomingOf, storeEvent } from './runs/incoming.ts';
import { pruneEvents, SWEEP_EVERY_MS } from './runs/retention.ts';
import { topicOf } from './stores/incoming.ts';
import type { Store } from './stores/store.ts';
import type { SendOptions } from './types.ts';

/** Stores the events that backends send, and wakes the runs that wait for them. */
export class Sender {
  readonly #store: Store;
  readonly #executor: Executor;
  readonly #report: (error: Error) => void;
  #pruning: Promise<void> = Promise.resolve();
  #prunedAt = -Infinity;
  #isClosed = false;

  constructor(store: Store, executor: Executor, report: (error: Error) => void) {
    this.#store = store;
    this.#executor = executor;
    this.#report = report;
  }

  async send(given: unknown, options: SendOptions): Promise<EventReceipt> {
    const event = checkedEvent(given, options);
    if (this.#isClosed) throw new RuntimeError('closed', 'The runtime is closed.');
    const receipt = await storeEvent(this.#store, event);
    // The event is safe now. A run that cannot take it here takes it when it is resumed, or in a worker.
    const wake = (runId: string): Promise<unknown> =>
      this.#executor.send(runId, { type: 'tick' }, options.wait ?? false).catch(() => undefined);
    await handOut(incomingOf(this.#store), topicOf(event.mode, event.name, event.key), wake).catch(this.#report);
    this.#pruneNowAndThen();
    return receipt;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pruning;
  }

  /** Old events are deleted as new ones come, so a runtime that gets none needs no timer. */
  #pruneNowAndThen(): void {
    if (this.#isClosed || Math.abs(Date.now() - this.#prunedAt) < SWEEP_EVERY_MS) return;
    this.#prunedAt = Date.now();
    this.#pruning = pruneEvents(this.#store, this.#report);
  }
}
