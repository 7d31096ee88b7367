import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { temporaryDirectory } from '../../testing/temporary.ts';
import { RUNS } from '../sql/schema.ts';
import { closeDatabase, openDatabase } from './database.ts';

const RELEASED = new URL('../../../../../fixtures/data-db779fb/sqlite/', import.meta.url);

async function open(directory) {
  const database = await openDatabase(join(directory, 'runs.db'), RUNS);
  onTestFinished(() => closeDatabase(database));
  return async (text) => (await sql.raw(text).execute(database)).rows;
}

const layoutOf = async (query) => ({
  version: await query('pragma user_version'),
  columns: await query(
    "select t.name as owner, c.* from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table' order by 1, 2",
  ),
  indexes: await query("select name, sql from sqlite_master where type = 'index' order by 1"),
});

it('upgrades a database of release db779fb to what a new one has, at a version which that release refuses', async () => {
  const directory = temporaryDirectory();
  for (const name of ['runs.db', 'runs.db-wal']) {
    writeFileSync(join(directory, name), gunzipSync(readFileSync(new URL(`${name}.gz`, RELEASED))));
  }
  const upgraded = await layoutOf(await open(directory));
  expect(upgraded).toEqual(await layoutOf(await open(temporaryDirectory())));
  expect(upgraded.version[0].user_version).toBeGreaterThan(7);
});

it('finds the runs that are due by an index', async () => {
  const query = await open(temporaryDirectory());
  const [{ detail }] = await query('explain query plan select id from runs where wake_at > 1 order by wake_at');
  expect(detail).toContain('runs_by_wake');
});
