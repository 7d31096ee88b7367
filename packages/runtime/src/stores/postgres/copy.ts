import { type AliasedRawBuilder, type Kysely, sql } from 'kysely';
import type { ClientBase } from 'pg';

type Row = Record<string, unknown>;
export type AnyTables = Record<string, Row>;

interface Table {
  name: string;
  /** The name qualified by its schema. */
  path: string;
  columns: string[];
  /** The identity column, if the table has one. */
  identity: string | null;
}

/** Pages are small, because one row may hold a document of several megabytes. */
const BATCH_ROWS = 100;

/** Lists the tables of a schema in order of creation, so that each comes after those that it refers to. */
export async function tablesOf(client: ClientBase, schema: string): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `select relname as name, $1 || '.' || relname as path, array_agg(attname::text) as columns,
       min(attname::text) filter (where attidentity <> '') as identity
     from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
     where relnamespace = $1::text::regnamespace and relkind = 'r' and relname <> 'migrations'
     group by pg_class.oid, relname order by pg_class.oid`,
    [`interlock_${schema}`],
  );
  return rows;
}

/** Reads the given columns of a SQLite table, a page at a time, in row order. */
export async function* pagesOf(source: Kysely<AnyTables>, table: string, columns: string[]): AsyncGenerator<Row[]> {
  // libsql cuts text off at its first NUL, so text is read as a blob and decoded here.
  const whole = (name: string): AliasedRawBuilder<unknown, string> => {
    const column = sql.id(name);
    return sql`iif(typeof(${column}) = 'text', cast(${column} as blob), ${column})`.as(name);
  };
  const decoded = (value: unknown): unknown =>
    value && typeof value === 'object' ? Buffer.from(value as ArrayBuffer).toString() : value;
  for (let after: unknown = -1; ; ) {
    const rows: Row[] = await source
      .selectFrom(table)
      .select([sql`rowid`.as('_rowid'), ...columns.map(whole)])
      .where(sql`rowid`, '>', after)
      .orderBy(sql`rowid`)
      .limit(BATCH_ROWS)
      .execute();
    if (rows.length === 0) return;
    yield rows.map((row) => Object.fromEntries(columns.map((name) => [name, decoded(row[name])])));
    after = rows.at(-1)?._rowid;
  }
}

export async function insertAll(target: Kysely<AnyTables>, table: string, rows: Row[]): Promise<void> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) {
    await target
      .insertInto(table)
      .values(rows.slice(start, start + BATCH_ROWS))
      .execute();
  }
}

/** Copies a table and returns its number of rows. */
export async function copyTable(
  source: Kysely<AnyTables>,
  target: Kysely<AnyTables>,
  { name, path, columns }: Table,
): Promise<number> {
  let count = 0;
  for await (const rows of pagesOf(source, name, columns)) {
    await insertAll(target, path, rows);
    count += rows.length;
  }
  return count;
}

/** Moves the identity sequence past the copied rows. Inserting explicit values does not advance it. */
export async function advanceSequence(client: ClientBase, { path, identity }: Table): Promise<void> {
  if (identity === null) return;
  await client.query(`select setval(pg_get_serial_sequence($1, $2), max(${identity})) from ${path}`, [path, identity]);
}
