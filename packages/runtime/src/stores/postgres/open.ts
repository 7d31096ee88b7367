import type { Store } from '../store.ts';

/**
 * Opens a store that keeps runs in the PostgreSQL database at `url`, which any number of processes may share. It
 * creates or migrates its tables. The client and DBOS are loaded on the first call, so other services do not pay for
 * them.
 *
 * @example
 * const store = await openPostgresStore('postgres://localhost/interlock');
 * const runtime = createRuntime({ store, tools });
 * // On shutdown, close the runtime first.
 * await runtime.close();
 * await store.close();
 */
export async function openPostgresStore(url: string): Promise<Store> {
  const { openStore } = await import('./store.ts');
  return openStore(url);
}
