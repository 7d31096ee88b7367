import { createHash, randomUUID } from 'node:crypto';
import { query } from '@interlock/runtime/testing/postgres';
import { inject, onTestFinished } from 'vitest';
import { GRAPHS } from '../platform/db/migrations.ts';
import type { Database } from '../platform/db/schema.ts';
import { type Location, openStorage, type Storage } from '../platform/db/storage.ts';

const postgresUrl = inject('postgresUrl');

const databases = new Map<string, Promise<unknown>>();

/**
 * Returns where a test's data is. On PostgreSQL each directory maps to one database, so a restarted server finds its
 * data. The first call copies `template`: the default has the tables, and `template1` has none.
 */
export async function locationOf(dataDir: string, template = 'migrated'): Promise<Location> {
  if (postgresUrl === undefined) return { dataDir };
  const name = `test_${createHash('sha256').update(dataDir).digest('hex').slice(0, 16)}`;
  if (!databases.has(name)) databases.set(name, query(postgresUrl, `create database ${name} template ${template}`));
  await databases.get(name);
  return { dataDir, databaseUrl: postgresUrl.replace(/postgres$/, name) };
}

/** Opens the database of a test server's graphs, accounts and audit log, until the test ends. */
export async function testDatabase(dataDir: string): Promise<Database> {
  return (await testStorage(dataDir)).open(GRAPHS);
}

export async function testStorage(dataDir: string): Promise<Storage> {
  const storage = await openStorage(await locationOf(dataDir));
  onTestFinished(() => storage.close());
  return storage;
}

/** Returns the URL of a new database that has the tables and no rows. */
export async function emptyDatabase(): Promise<string> {
  return (await locationOf(randomUUID())).databaseUrl ?? '';
}
