// This global setup starts one real PostgreSQL for all the files of the vitest project `postgres`.
import { query, startPostgres } from '@interlock/runtime/testing/postgres-server';
import { SANDBOX_SCHEMA } from '@interlock/sandbox';
import type { TestProject } from 'vitest/node';
import { GRAPHS } from '../platform/db/migrations.ts';
import { openStorage } from '../platform/db/storage.ts';

export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const server = await startPostgres();
  // Ctrl+C skips the teardown, so the server is also stopped on exit.
  const stop = (): void => void server.crash();
  process.once('exit', stop);
  await query(server.url, 'create database migrated');
  const databaseUrl = server.url.replace(/postgres$/, 'migrated');
  const storage = await openStorage({ databaseUrl });
  await (await storage.openRuns()).close();
  for (const schema of [GRAPHS, SANDBOX_SCHEMA]) await storage.open(schema);
  await storage.close();
  // The HMAC key is deleted, so that each copy makes its own, or is empty enough to move a data directory into.
  await query(databaseUrl, 'delete from interlock_runs.settings');
  project.provide('postgresUrl', server.url);
  return () => server.remove().finally(() => process.off('exit', stop));
}
