import { copyJson } from '@interlock/engine';
import { isFinal, type RunEvent, type SetAside, type Status } from '@interlock/shared';
import { messageOf, noSuchRun, RuntimeError } from '../errors.ts';
import type { Store } from '../stores/store.ts';
import type { EventOptions, RunListener } from '../types.ts';

/** How many events a follower reads at a time. This also bounds the memory that a slow follower holds. */
export const EVENTS_PER_READ = 200;

/** Hands stored events to those who follow them. */
export class Feed {
  readonly #store: Store;
  readonly #report: (error: Error) => void;
  readonly #listeners = new Set<RunListener>();
  /** For each run, the functions that tell its followers to read again. */
  readonly #followers = new Map<string, Set<() => void>>();
  #closed = false;

  constructor(store: Store, report: (error: Error) => void) {
    this.#store = store;
    this.#report = report;
  }

  publish(runId: string, events: RunEvent[]): void {
    this.notify(runId);
    for (const listener of this.#listeners) {
      for (const event of copyJson(events)) void this.#call(listener, event, runId);
    }
  }

  /** Tells the followers of a run to read again. */
  notify(runId: string): void {
    const followers = this.#followers.get(runId);
    if (followers) for (const notify of followers) notify();
  }

  notifyAll(): void {
    for (const runId of this.#followers.keys()) this.notify(runId);
  }

  subscribe(listener: RunListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Yields a run's events. Old and new ones alike are read from the store, so none is missed between replay and live,
   * and none piles up for a slow follower.
   */
  async *follow(runId: string, { after = 0, follow = true, signal }: EventOptions): AsyncGenerator<RunEvent> {
    const { status, lastSeq } = await this.#statusOf(runId);
    const ended = isFinal(status);
    if (ended && after >= lastSeq) return;

    let seen = Math.min(after, lastSeq);
    let checkedAt = seen;
    const watch = this.#watch(runId, signal);
    try {
      while (!signal?.aborted) {
        const lastRead = ended || !follow || this.#closed;
        const more = watch.next();
        const page = await this.#store.events(runId, seen, EVENTS_PER_READ);
        if (page.length === 0 && seen > checkedAt) {
          // This throws if the run ended and was deleted while a slow follower was busy.
          await this.#statusOf(runId);
          checkedAt = seen;
        }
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
      watch.stop();
    }
  }

  /** Resolves when a run has ended, is suspended or is set aside, in whichever process that happens. */
  async untilIdle(runId: string): Promise<void> {
    const watch = this.#watch(runId);
    try {
      while (!this.#closed) {
        const moved = watch.next();
        const { status, setAside } = await this.#statusOf(runId);
        if (status !== 'running' || setAside) return;
        await moved;
      }
      throw new RuntimeError('closed', `The runtime closed while run ${runId} was running. A worker goes on with it.`, {
        runId,
      });
    } finally {
      watch.stop();
    }
  }

  close(): void {
    this.#closed = true;
    this.notifyAll();
  }

  /**
   * Watches a run for changes. Call `next` before each read: it resolves at the first later change, so none is missed.
   */
  #watch(runId: string, signal?: AbortSignal): { next(): Promise<void>; stop(): void } {
    let wake = (): void => undefined;
    const notify = (): void => wake();
    const followers = this.#followers.get(runId) ?? new Set();
    this.#followers.set(runId, followers.add(notify));
    signal?.addEventListener('abort', notify);
    return {
      next: () =>
        new Promise((resolve) => {
          wake = resolve;
        }),
      stop: () => {
        signal?.removeEventListener('abort', notify);
        followers.delete(notify);
        if (followers.size === 0) this.#followers.delete(runId);
      },
    };
  }

  /** This is a separate method so that `follow` does not keep the snapshot in memory while its follower reads. */
  async #statusOf(runId: string): Promise<{ status: Status; lastSeq: number; setAside?: SetAside }> {
    const stored = await this.#store.load(runId);
    if (!stored) throw noSuchRun(runId);
    return { status: stored.snapshot.status, lastSeq: stored.lastSeq, setAside: stored.setAside };
  }

  async #call(listener: RunListener, event: RunEvent, runId: string): Promise<void> {
    try {
      await listener(event, runId);
    } catch (cause) {
      this.#report(new Error(`A listener failed on ${event.type} of run ${runId}: ${messageOf(cause)}`, { cause }));
    }
  }
}
