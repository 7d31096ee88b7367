import { RUNS } from '../sql/schema.ts';
import { maxBytes } from '../sql/size.ts';
import { loadHmacKey, SqlStore, unreadSnapshot } from '../sql/store.ts';
import type { Tables } from '../sql/tables.ts';
import type { Commit, Store, StoredRun } from '../store.ts';
import { type Connection, closeDatabase, connect } from './database.ts';
import { Eraser } from './eraser.ts';
import { lock } from './lock.ts';
import { patchedBytes, readSnapshot } from './snapshots.ts';
import { Writer } from './writer.ts';

class SqliteStore extends SqlStore {
  readonly #writer: Writer;
  readonly #eraser: Eraser;
  readonly #unlock: () => void;
  #closing?: Promise<void>;

  constructor(connection: Connection<Tables>, eraser: Eraser, hmacKey: string, unlock: () => void) {
    super(connection.database, hmacKey);
    this.#writer = new Writer(connection, eraser);
    this.#eraser = eraser;
    this.#unlock = unlock;
  }

  async commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean> {
    if (this.#closing) throw new Error('The store is closed.');
    return this.#writer.commit(runId, expectedVersion, commit);
  }

  override async load(runId: string): Promise<StoredRun | undefined> {
    const run = await super.load(runId);
    if (run?.snapshot.status !== 'running') return run;
    // A running run's snapshot is in `patches`. The run is read again with it, so that no commit comes between the two.
    return this.database.transaction().execute(async (transaction) => {
      const again = await super.load(runId, transaction);
      if (again?.snapshot.status !== 'running' || again.partial) return again;
      if ((await patchedBytes(transaction, runId)) > maxBytes(again.setAside !== undefined)) {
        return { ...again, snapshot: unreadSnapshot(again.header, 'running'), partial: 'too-large' };
      }
      again.snapshot = await readSnapshot(transaction, runId);
      return again;
    });
  }

  override async prune(time: number, enough: number): Promise<string[]> {
    const deleted = await super.prune(time, enough);
    if (deleted.length > 0) this.#eraser.soon();
    return deleted;
  }

  close(): Promise<void> {
    this.#eraser.stop();
    this.#closing ??= this.#writer
      .close()
      .then(() => closeDatabase(this.database))
      .finally(this.#unlock);
    return this.#closing;
  }
}

export async function openStore(path: string): Promise<Store> {
  const unlock = lock(path);
  try {
    const connection = connect<Tables>(path, RUNS);
    const hmacKey = await loadHmacKey(connection.database);
    const eraser = new Eraser(connection.database);
    // The last owner may have been killed between the end of a run and the erasure of its secrets.
    await eraser.now();
    return new SqliteStore(connection, eraser, hmacKey, unlock);
  } catch (cause) {
    unlock();
    throw cause;
  }
}
