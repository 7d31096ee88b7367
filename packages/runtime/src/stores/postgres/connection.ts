import { setTimeout } from 'node:timers/promises';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { RuntimeError } from '../../errors.ts';
import { type Schema, upgradeScript } from '../sql/migrate.ts';
import { kyselyClient, reasonOf, types, unavailable } from './client.ts';

/** A process that freezes inside a transaction holds its locks for no longer than this. */
const IDLE_IN_TRANSACTION_MS = 10_000;
const CONNECT_MS = 30_000;
const LOCK_RETRY_MS = 50;

/** One transaction, both as Kysely tables and as the `pg` client that DBOS needs. */
export interface Transaction<Tables> {
  tables: Kysely<Tables>;
  client: pg.ClientBase;
}

/** Returns the host, port and name of a database, without its credentials. */
export function describeUrl(url: string): string {
  const { host, port, database } = new pg.Client(url);
  return `${host}:${port}/${database}`;
}

export function createPool(url: string, settings: pg.PoolConfig = {}): pg.Pool {
  // A lost connection already fails its query, if it has one. Without a listener, its 'error' event would also end the
  // process.
  const ignore = (): void => undefined;
  return new pg.Pool({
    connectionString: url,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    idle_in_transaction_session_timeout: IDLE_IN_TRANSACTION_MS,
    ...settings,
  })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
}

function tablesIn<Tables>(connect: () => Promise<pg.PoolClient>, name: string): Kysely<Tables> {
  const pool = { connect: () => connect().then(kyselyClient), end: async (): Promise<void> => undefined };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }).withSchema(`interlock_${name}`);
}

/** A pool of connections to one PostgreSQL database. A `Schema` called NAME lives in the schema interlock_NAME. */
export class Postgres {
  readonly url: string;
  readonly #pool: pg.Pool;

  constructor(url: string) {
    if (!/^postgres(ql)?:\/\//.test(url)) {
      throw new RuntimeError('invalid-config', 'The address of a PostgreSQL database begins with postgres://.');
    }
    this.url = url;
    this.#pool = createPool(url, { types });
  }

  /** Creates the schema or brings it up to date. Destroying the result leaves the pool open. */
  async open<Tables>(schema: Schema<'postgres'>): Promise<Kysely<Tables>> {
    const { name } = schema;
    await this.withMigrationLock(() => this.transact(name, ({ client }) => migrate(client, schema)));
    return tablesIn(() => this.#pool.connect().catch(unavailable), name);
  }

  /** Runs a migration under a lock, so that processes which start together migrate one at a time. */
  async withMigrationLock(change: () => Promise<void>): Promise<void> {
    let client: pg.PoolClient | undefined;
    try {
      client = await this.#pool.connect();
      // The lock is polled, not waited for. DBOS builds indexes concurrently, which waits for every running statement,
      // so a statement that waited for the lock would deadlock with it.
      const tryLock = "select pg_try_advisory_lock(hashtextextended('interlock migrations', 0)) as locked";
      while (!(await client.query(tryLock)).rows[0].locked) await setTimeout(LOCK_RETRY_MS);
      await change();
    } catch (cause) {
      if (cause instanceof RuntimeError) throw cause;
      throw new Error(`Cannot open the database ${describeUrl(this.url)}: ${reasonOf(cause)}`, { cause });
    } finally {
      // Destroying the connection releases the lock.
      client?.release(true);
    }
  }

  async transact<Tables, Result>(
    name: string,
    work: (transaction: Transaction<Tables>) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.#pool.connect().catch(unavailable);
    // Kysely gives the client back when the transaction ends.
    return tablesIn<Tables>(async () => client, name)
      .transaction()
      .execute((tables) => work({ tables, client }));
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}

async function migrate(client: pg.ClientBase, schema: Schema<'postgres'>): Promise<void> {
  const name = `interlock_${schema.name}`;
  await client.query(
    `create schema if not exists ${name};
     set local search_path = ${name};
     create table if not exists migrations (number integer primary key)`,
  );
  const { rows } = await client.query('select coalesce(max(number), 0) as version from migrations');
  const script = upgradeScript(schema, 'postgres', rows[0].version, `The schema ${name}`);
  if (script) await client.query(script);
}
