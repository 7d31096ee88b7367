import type { Secrets } from '@interlock/engine';
import type { Kysely } from 'kysely';
import type { Tables } from '../sql/tables.ts';
import { emptyLog } from './database.ts';

/** How long an ended run's secrets may stay in the write-ahead log. Emptying it for every run would cost two more syncs. */
const ERASE_WITHIN_MS = 1000;

/** As long as a page of the database. JSON may begin with any amount of it. */
const PAGE_OF_SPACE = ' '.repeat(4096);

export const holdsAny = ({ values }: Secrets): boolean => Object.keys(values).length > 0;

/**
 * When SQLite rearranges a page of rows it can leave copies in the free space, which `secure_delete` never finds. What
 * comes after a row's first page is kept in overflow pages instead, which are not moved and are zeroed with the row.
 */
export function erasableText(secrets: Secrets): string {
  return (holdsAny(secrets) ? PAGE_OF_SPACE : '') + JSON.stringify(secrets);
}

/** `secure_delete` zeroes a deleted row in the database. This removes its older copies, which are in the log. */
export class Eraser {
  readonly #database: Kysely<Tables>;
  #timer?: NodeJS.Timeout;
  #stopped = false;

  constructor(database: Kysely<Tables>) {
    this.#database = database;
  }

  /** Holds the process open until then, so that one which never closes its store leaves no secret either. */
  soon(): void {
    if (this.#stopped) return;
    this.#timer ??= setTimeout(() => this.now(), ERASE_WITHIN_MS);
    this.#timer.ref();
  }

  /** A backup that is reading the log, or a full disk, puts it off until it works. */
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
