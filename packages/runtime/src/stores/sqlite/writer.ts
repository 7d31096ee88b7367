import { setImmediate } from 'node:timers/promises';
import type { Snapshot } from '@interlock/engine';
import { isFinal } from '@interlock/shared';
import { guardedByQuotas, runStatementsNow } from '../sql/quotas.ts';
import type { Tables } from '../sql/tables.ts';
import { prepareWrite, type Write } from '../sql/write.ts';
import type { Commit } from '../store.ts';
import type { Connection } from './database.ts';
import { encode, type Written } from './encoder.ts';
import type { Eraser } from './eraser.ts';

/** A commit waits at most this many iterations of the event loop for others to share its transaction. */
const MAX_GATHER_TICKS = 4;

interface Queued {
  write: Write;
  resolve(stored: boolean): void;
  reject(cause: unknown): void;
}

/** Writes commits in groups. Those that arrive together share one transaction, and so one sync of the disk. */
export class Writer {
  readonly #connection: Connection<Tables>;
  readonly #eraser: Eraser;
  readonly #queue: Queued[] = [];
  /**
   * Each run's last write. The key is the snapshot that an executor keeps committing, so the entry is freed with it.
   */
  readonly #written = new WeakMap<Snapshot, Written>();
  #flushing?: Promise<void>;

  constructor(connection: Connection<Tables>, eraser: Eraser) {
    this.#connection = connection;
    this.#eraser = eraser;
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    const { database } = this.#connection;
    const { snapshot } = commit;
    const known = this.#written.get(snapshot);
    // The entry is removed until this commit is stored, so that a failure cannot leave a false record of the file.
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

  /**
   * Waits while the queue grows. The runs of the last transaction commit again within a few iterations of the event
   * loop.
   */
  async #gather(): Promise<void> {
    for (let ticks = 0, queued = 0; ticks < MAX_GATHER_TICKS && queued < this.#queue.length; ticks++) {
      queued = this.#queue.length;
      await setImmediate();
    }
  }

  async #transact(batch: Queued[]): Promise<void> {
    const { database } = this.#connection;
    try {
      const results = await this.#connection.transact((run, execute) =>
        batch.map(({ write: { obstacles, guard, quotas, rest } }) => {
          if (obstacles?.some((query) => execute(query).rows.length > 0)) return false;
          const isTaken = quotas ? runStatementsNow(execute, guardedByQuotas(database, guard, quotas)) : run(guard) > 0;
          if (!isTaken) return false;
          for (const query of rest) run(query);
          return true;
        }),
      );
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] === true);
    } catch (cause) {
      if (batch.length === 1) return batch[0]?.reject(cause);
      // Each commit is retried alone, so that one run's failure does not fail the others.
      for (const queued of batch) await this.#transact([queued]);
    }
  }
}
