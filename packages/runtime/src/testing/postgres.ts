import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, inject } from 'vitest';
import { openPostgresStore } from '../stores/postgres/open.ts';
import { type PostgresServer, query, startPostgres } from './postgres-server.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** The URL of the server that the project `postgres` starts. Its database `migrated` is there for tests to copy. */
    postgresUrl?: string;
  }
}

/** True in the vitest project `postgres`. A file that reads this must be in that project's list, in vitest.config.ts. */
export const onPostgres = inject('postgresUrl') !== undefined;

export { query };

export interface TestPostgres {
  readonly server: PostgresServer;
  /** The URL of a new database. Unless it is to be `empty`, the store's migrations have run, which saves a second. */
  database(kind?: 'empty'): Promise<string>;
}

/** Call it in a `describe`, or at the top of a file, for a real PostgreSQL that lasts as long as those tests. */
export function setUpPostgres(): TestPostgres {
  let server: PostgresServer;
  const create = async (name: string, template: string): Promise<string> => {
    await query(server.url, `create database ${name} template ${template}`);
    return server.url.replace(/postgres$/, name);
  };
  beforeAll(async () => {
    server = await startPostgres();
    const template = await create('migrated', 'template1');
    await (await openPostgresStore(template)).close();
    // Each copy makes an HMAC key of its own.
    await query(template, 'delete from interlock_runs.settings');
  }, 300_000);
  afterAll(() => server?.remove(), 300_000);
  return {
    get server() {
      return server;
    },
    database: (kind) => create(`test_${randomBytes(6).toString('hex')}`, kind ? 'template1' : 'migrated'),
  };
}
