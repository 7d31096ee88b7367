import type { Store } from '../store.ts';

/**
 * Keeps runs in the PostgreSQL database at `url`, which any number of processes may share. The client and DBOS are loaded
 * here, so that a service without them does not pay for them.
 */
export async function openPostgresStore(url: string): Promise<Store> {
  const { openStore } = await import('./store.ts');
  return openStore(url);
}
