import type { Secrets } from '@interlock/engine';
import type { Kysely } from 'kysely';
import type { Tables } from '../sql/tables.ts';
import { emptyLog } from './database.ts';

/**
 * How long an ended run's secrets may stay in the write-ahead log. Emptying it for every run would cost two more syncs.
 */
const ERASE_WITHIN_MS = 1000;

/** One database page of spaces. JSON may begin with any amount of white space. */
const PAGE_OF_SPACE = ' '.repeat(4096);

export const hasSecrets = ({ values }: Secrets): boolean => Object.keys(values).length > 0;

/**
 * Serializes secrets behind a page of padding, which pushes them into overflow pages. SQLite never moves those, and
 * zeroes them with the row. When it rearranges an ordinary page it can leave copies that `secure_delete` never finds.
 */
export function erasableText(secrets: Secrets): string {
  return (hasSecrets(secrets) ? PAGE_OF_SPACE : '') + JSON.stringify(secrets);
}

/** Erases deleted rows from the write-ahead log. `secure_delete` zeroes them only in the database itself. */
export class Eraser {
  readonly #database: Kysely<Tables>;
  #timer?: NodeJS.Timeout;
  #stopped = false;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  /**
   * Schedules an erasure. The timer keeps the process alive, so secrets are erased even if the store is never closed.
   */
  soon(): void {
    if (this.#stopped) return;
    this.#timer ??= setTimeout(() => this.now(), ERASE_WITHIN_MS);
    this.#timer.ref();
  }

  /** Erases now. If a backup is reading the log or the disk is full, it keeps trying until it succeeds. */
  async now(): Promise<void> {
    this.#timer = undefined;
    if ((await emptyLog(this.#database).catch(() => false)) || this.#stopped) return;
    this.#timer ??= setTimeout(() => this.now(), ERASE_WITHIN_MS).unref();
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }
}
