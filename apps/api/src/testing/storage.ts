import { createHash, randomUUID } from 'node:crypto';
import { query } from '@interlock/runtime/testing/postgres-server';
import { inject, onTestFinished } from 'vitest';
import { type Database, GRAPHS } from '../platform/db/schema.ts';
import { type Location, openStorage, type Storage } from '../platform/db/storage.ts';

const postgresUrl = inject('postgresUrl');

/** Whether this file is running in the vitest project `postgres`. */
export const onPostgres = postgresUrl !== undefined;

const databases = new Map<string, Promise<unknown>>();

/**
 * Where a test's data is. On PostgreSQL each directory stands for a database, so a restart finds its data again. The first
 * call makes that database from `template`: by default one that has the tables, and with `template1` one that has none.
 */
export async function locationOf(dataDir: string, template = 'migrated'): Promise<Location> {
  if (postgresUrl === undefined) return { dataDir };
  const name = `test_${createHash('sha256').update(dataDir).digest('hex').slice(0, 16)}`;
  if (!databases.has(name)) databases.set(name, query(postgresUrl, `create database ${name} template ${template}`));
  await databases.get(name);
  return { dataDir, databaseUrl: postgresUrl.replace(/postgres$/, name) };
}

/** The graphs, accounts and audit log of a test's server, until the test ends. */
export async function testDatabase(dataDir: string): Promise<Database> {
  return (await testStorage(dataDir)).open(GRAPHS);
}

export async function testStorage(dataDir: string): Promise<Storage> {
  const storage = await openStorage(await locationOf(dataDir));
  onTestFinished(() => storage.close());
  return storage;
}

/** The URL of a database that has the tables, and no rows. */
export async function emptyDatabase(): Promise<string> {
  return (await locationOf(randomUUID())).databaseUrl ?? '';
}
