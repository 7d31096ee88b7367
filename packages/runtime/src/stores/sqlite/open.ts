import type { Store } from '../store.ts';

/**
 * Opens a store that keeps runs in the SQLite file at `path`, and creates the file and its directory if need be. Only
 * one store can have a file open at a time. SQLite is loaded on the first call, so other services do not pay for it.
 *
 * @example
 * const store = await openSqliteStore('data/runs.db');
 * const runtime = createRuntime({ store, tools });
 * // On shutdown, close the runtime first.
 * await runtime.close();
 * await store.close();
 */
export async function openSqliteStore(path: string): Promise<Store> {
  const { openStore } = await import('./store.ts');
  return openStore(path);
}
