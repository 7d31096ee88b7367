import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { query, setUpPostgres } from '../../testing/postgres.ts';
import { RUNS } from '../sql/schema.ts';
import { Postgres } from './connection.ts';

const DUMP = new URL('../../../../../fixtures/data-db779fb/postgres/dump.sql', import.meta.url);

function migrate(url, schema) {
  const postgres = new Postgres(url);
  onTestFinished(() => postgres.close());
  return postgres.open(schema);
}

const layoutOf = async (url) => ({
  versions: await query(url, 'select number from interlock_runs.migrations order by 1'),
  columns: await query(
    url,
    `select table_name, column_name, data_type, is_nullable, column_default, collation_name
     from information_schema.columns where table_schema = 'interlock_runs' order by 1, 2`,
  ),
  indexes: await query(url, "select indexdef from pg_indexes where schemaname = 'interlock_runs' order by 1"),
});

describe('a PostgreSQL schema', () => {
  const postgres = setUpPostgres();

  it('is upgraded from release db779fb to what a new one has, at a version which that release refuses', async () => {
    const url = await postgres.database('empty');
    await query(url, readFileSync(DUMP, 'utf8'));
    await migrate(url, RUNS);
    const upgraded = await layoutOf(url);
    expect(upgraded).toEqual(await layoutOf(await postgres.database()));
    // That release counts the rows.
    expect(upgraded.versions.length).toBeGreaterThan(2);
  });

  it('gets the migrations that it lacks, all of them or none', async () => {
    const url = await postgres.database('empty');
    const schemaOf = (...scripts) => ({ name: 'test', migrations: scripts.map((script) => ({ postgres: script })) });
    const first = 'create table t (a integer); insert into t values (1)';
    await migrate(url, schemaOf(first));
    await expect(migrate(url, schemaOf(first, 'alter table t add b text', 'select broken'))).rejects.toThrow('broken');

    await migrate(url, schemaOf(first, 'alter table t add b integer default 2'));
    expect(await query(url, 'select * from interlock_test.t')).toEqual([{ a: 1, b: 2 }]);
    await expect(migrate(url, schemaOf(first))).rejects.toMatchObject({ code: 'store-too-new' });
  });
});
