import { isFinal, type RunEvent } from '@interlock/shared';
import { messageOf, noSuchRun } from './errors.ts';
import type { Store } from './store/store.ts';
import type { EventOptions, RunListener } from './types.ts';

/** How many events a follower reads at a time, and so about all that a slow one holds in memory. */
export const EVENTS_PER_READ = 200;

/** Hands stored events to those who follow them. */
export class Feed {
  readonly #store: Store;
  readonly #report: (error: Error) => void;
  readonly #listeners = new Set<RunListener>();
  /** Run → the functions that tell its followers to read again. */
  readonly #followers = new Map<string, Set<() => void>>();
  #closed = false;

  constructor(store: Store, report: (error: Error) => void) {
    this.#store = store;
    this.#report = report;
  }

  publish(runId: string, events: RunEvent[]): void {
    for (const notify of this.#followers.get(runId) ?? []) notify();
    for (const listener of this.#listeners) {
      for (const event of structuredClone(events)) void this.#tell(listener, event, runId);
    }
  }

  subscribe(listener: RunListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Old and new events alike are read from the store, from where the follower stands. So nothing can fall between
   * replay and live, and nothing piles up for a slow follower.
   */
  async *follow(runId: string, { after = 0, follow = true, signal }: EventOptions): AsyncGenerator<RunEvent> {
    const { ended, lastSeq } = await this.#standing(runId);
    if (ended && after >= lastSeq) return;

    let seen = Math.min(after, lastSeq);
    let wake = (): void => undefined;
    const notify = (): void => wake();
    const followers = this.#followers.get(runId) ?? new Set();
    this.#followers.set(runId, followers.add(notify));
    signal?.addEventListener('abort', notify);
    try {
      while (!signal?.aborted) {
        const lastRead = ended || !follow || this.#closed;
        const more = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const page = await this.#store.events(runId, seen, EVENTS_PER_READ);
        for (const event of page) {
          seen = event.seq;
          if (seen > after) yield event;
          if (event.type === 'run.ended' || signal?.aborted) return;
        }
        if (page.length >= EVENTS_PER_READ) continue;
        if (lastRead) return;
        await more;
      }
    } finally {
      signal?.removeEventListener('abort', notify);
      followers.delete(notify);
      if (followers.size === 0) this.#followers.delete(runId);
    }
  }

  close(): void {
    this.#closed = true;
    for (const followers of this.#followers.values()) for (const notify of followers) notify();
  }

  /** Apart from `follow`, which would otherwise hold the snapshot for as long as its follower reads. */
  async #standing(runId: string): Promise<{ ended: boolean; lastSeq: number }> {
    const stored = await this.#store.load(runId);
    if (!stored) throw noSuchRun(runId);
    return { ended: isFinal(stored.snapshot.status), lastSeq: stored.lastSeq };
  }

  async #tell(listener: RunListener, event: RunEvent, runId: string): Promise<void> {
    try {
      await listener(event, runId);
    } catch (cause) {
      this.#report(new Error(`A listener failed on ${event.type} of run ${runId}: ${messageOf(cause)}`, { cause }));
    }
  }
}
