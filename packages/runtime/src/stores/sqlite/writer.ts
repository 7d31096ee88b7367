import { setImmediate } from 'node:timers/promises';
import type { Snapshot } from '@interlock/engine';
import { isFinal } from '@interlock/shared';
import type { Tables } from '../sql/tables.ts';
import { prepareWrite, type Write } from '../sql/write.ts';
import type { Commit } from '../store.ts';
import type { Opened } from './database.ts';
import { encode, type Written } from './encoder.ts';
import type { Eraser } from './eraser.ts';

/** How many turns of the event loop a commit may wait for others. */
const MOST_TURNS = 4;

interface Queued {
  write: Write;
  resolve(stored: boolean): void;
  reject(cause: unknown): void;
}

/** Writes commits. Those that arrive together share one transaction, and so one wait for the disk. */
export class Writer {
  readonly #opened: Opened<Tables>;
  readonly #eraser: Eraser;
  readonly #queue: Queued[] = [];
  /** By the snapshot that a driver holds and commits again and again, and so for no longer than it does. */
  readonly #written = new WeakMap<Snapshot, Written>();
  #flushing?: Promise<void>;

  constructor(opened: Opened<Tables>, eraser: Eraser) {
    this.#opened = opened;
    this.#eraser = eraser;
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    const { database } = this.#opened;
    const { snapshot } = commit;
    const known = this.#written.get(snapshot);
    // Until this commit is stored nothing is known, so one that fails leaves no wrong idea of the file.
    this.#written.delete(snapshot);
    const isNext = known?.runId === runId && known.version === expectedVersion;
    const [encoded, written] = encode(database, runId, expectedVersion + 1, commit, isNext ? known : undefined);
    const stored = await new Promise<boolean>((resolve, reject) => {
      this.#queue.push({ write: prepareWrite(database, runId, expectedVersion, commit, encoded), resolve, reject });
      this.#flushing ??= this.#flush();
    });
    if (stored && !isFinal(snapshot.status)) this.#written.set(snapshot, written);
    else if (stored && written.mayHaveSecrets) this.#eraser.soon();
    return stored;
  }

  async close(): Promise<void> {
    await this.#flushing;
  }

  async #flush(): Promise<void> {
    while (this.#queue.length > 0) {
      await this.#gather();
      await this.#transact(this.#queue.splice(0));
    }
    this.#flushing = undefined;
  }

  /** Runs that one transaction has let go on come back over a few turns of the event loop, and should share the next. */
  async #gather(): Promise<void> {
    for (let turns = 0, queued = 0; turns < MOST_TURNS && queued < this.#queue.length; turns++) {
      queued = this.#queue.length;
      await setImmediate();
    }
  }

  async #transact(batch: Queued[]): Promise<void> {
    try {
      const results = await this.#opened.transact((run) =>
        batch.map(({ write: { guard, rest } }) => {
          if (run(guard) === 0) return false;
          for (const query of rest) run(query);
          return true;
        }),
      );
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] === true);
    } catch (cause) {
      if (batch.length === 1) return batch[0]?.reject(cause);
      // One run's failure must not become that of the others.
      for (const queued of batch) await this.#transact([queued]);
    }
  }
}
