import { setTimeout } from 'node:timers/promises';
import { Kysely, PostgresDialect, type PostgresPool, sql } from 'kysely';
import pg from 'pg';
import { messageOf, RuntimeError } from '../errors.ts';

/** A process that freezes inside a transaction holds its locks for no longer than this. */
const IDLE_IN_TRANSACTION_MS = 10_000;
const CONNECT_MS = 30_000;
const LOCK_RETRY_MS = 50;

/** Times and counters are `bigint`, and all of ours fit a number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** A transaction, for Kysely and for a library that takes a `pg` client. */
export interface Transaction<Tables> {
  tables: Kysely<Tables>;
  client: pg.ClientBase;
}

/** Where a database is, without its credentials. */
export function describeUrl(url: string): string {
  const { host, port, database } = new pg.Client(url);
  return `${host}:${port}/${database}`;
}

export function createPool(url: string, settings: pg.PoolConfig = {}): pg.Pool {
  // A lost connection fails its query, if it has one. Unheard, the event would also end the process.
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

const tablesIn = <Tables>(pool: PostgresPool, name: string): Kysely<Tables> =>
  new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }).withSchema(`interlock_${name}`);

const keepOpen = async (): Promise<void> => undefined;

/** Waits until no other transaction holds the lock of that name, and holds it until this one ends. */
export async function lockNamed<Tables>(transaction: Kysely<Tables>, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${`interlock ${name}`}, 0))`.execute(transaction);
}

/** A pool of connections to one PostgreSQL database. What SQLite keeps in the file NAME.db is in the schema interlock_NAME. */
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
  async open<Tables>(name: string, migrations: readonly string[]): Promise<Kysely<Tables>> {
    await this.migrateAlone(() => this.transact(name, ({ client }) => migrate(client, name, migrations)));
    return tablesIn({ connect: () => this.#pool.connect(), end: keepOpen }, name);
  }

  /** Of the processes that start together, one migrates at a time. */
  async migrateAlone(change: () => Promise<void>): Promise<void> {
    let client: pg.PoolClient | undefined;
    try {
      client = await this.#pool.connect();
      // Not a waiting lock: DBOS builds indexes concurrently, which would in turn wait for that statement.
      const tryLock = "select pg_try_advisory_lock(hashtextextended('interlock migrations', 0)) as locked";
      while (!(await client.query(tryLock)).rows[0].locked) await setTimeout(LOCK_RETRY_MS);
      await change();
    } catch (cause) {
      if (cause instanceof RuntimeError) throw cause;
      throw new Error(`Cannot open the database ${describeUrl(this.url)}: ${reasonOf(cause)}`, { cause });
    } finally {
      // The lock goes with the connection.
      client?.release(true);
    }
  }

  async transact<Tables, Result>(
    name: string,
    work: (transaction: Transaction<Tables>) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.#pool.connect();
    // Kysely gives the client back when the transaction ends.
    return tablesIn<Tables>({ connect: async () => client, end: keepOpen }, name)
      .transaction()
      .execute((tables) => work({ tables, client }));
  }

  close(): Promise<void> {
    return this.#pool.end();
  }
}

/** Where a name has several addresses, the error is a list with no message of its own. */
const reasonOf = (cause: unknown): string => messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);

async function migrate(client: pg.ClientBase, name: string, scripts: readonly string[]): Promise<void> {
  await client.query(
    `create schema if not exists interlock_${name};
     set local search_path = interlock_${name};
     create table if not exists migrations (number integer primary key)`,
  );
  const applied = (await client.query('select number from migrations')).rows.length;
  if (applied > scripts.length) {
    throw new RuntimeError(
      'store-too-new',
      `The schema interlock_${name} was written by a newer version of Interlock (${applied} migrations; this one knows ${scripts.length}). Upgrade Interlock, or use another database.`,
    );
  }
  for (const [index, script] of scripts.slice(applied).entries()) {
    await client.query(script);
    await client.query('insert into migrations values ($1)', [applied + index + 1]);
  }
}
