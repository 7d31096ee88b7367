import { join } from 'node:path';
import { createMemoryStore } from '../stores/memory/store.ts';
import { openPostgresStore } from '../stores/postgres/open.ts';
import { openSqliteStore } from '../stores/sqlite/open.ts';
import type { Store } from '../stores/store.ts';
import { onPostgres, setUpPostgres } from './postgres.ts';
import { temporaryDirectory } from './temporary.ts';

type Open = () => Promise<Store>;

function onNewDatabase(): Open {
  const postgres = setUpPostgres();
  return async () => openPostgresStore(await postgres.database());
}

/** Each is called in a `describe`, and gives the function that opens a new store. */
export const STORES: Record<string, () => Open> = {
  memory: () => async () => createMemoryStore(),
  SQLite: () => () => openSqliteStore(join(temporaryDirectory(), 'runs.db')),
  ...(onPostgres && { PostgreSQL: onNewDatabase }),
};
