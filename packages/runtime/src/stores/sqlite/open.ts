import type { Store } from '../store.ts';

/**
 * Keeps runs in the SQLite file at `path`, which is created with its directory if need be. Only one store has a file
 * open at a time. SQLite is loaded here, so that a service that keeps runs in memory does not pay for it.
 */
export async function openSqliteStore(path: string): Promise<Store> {
  const { openStore } = await import('./store.ts');
  return openStore(path);
}
