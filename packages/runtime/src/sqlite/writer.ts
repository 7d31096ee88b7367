import { setImmediate } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Tables } from '../sql/tables.ts';
import { prepareWrite, type Write } from '../sql/write.ts';
import type { Commit } from '../store/store.ts';
import { erasableText } from './eraser.ts';

interface Queued {
  write: Write;
  resolve(stored: boolean): void;
  reject(cause: unknown): void;
}

/** Writes commits. Those that arrive together share one transaction, and so one wait for the disk. */
export class Writer {
  readonly #database: Kysely<Tables>;
  readonly #queue: Queued[] = [];
  #flushing?: Promise<void>;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ write: prepareWrite(runId, expectedVersion, commit, erasableText), resolve, reject });
      this.#flushing ??= this.#flush();
    });
  }

  async close(): Promise<void> {
    await this.#flushing;
  }

  async #flush(): Promise<void> {
    while (this.#queue.length > 0) {
      await setImmediate();
      await this.#transact(this.#queue.splice(0));
    }
    this.#flushing = undefined;
  }

  async #transact(batch: Queued[]): Promise<void> {
    try {
      const results = await this.#database.transaction().execute(async (transaction) => {
        const stored: boolean[] = [];
        for (const { write } of batch) stored.push(await write(transaction));
        return stored;
      });
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] === true);
    } catch (cause) {
      if (batch.length === 1) return batch[0]?.reject(cause);
      // One run's failure must not become that of the others.
      for (const queued of batch) await this.#transact([queued]);
    }
  }
}
