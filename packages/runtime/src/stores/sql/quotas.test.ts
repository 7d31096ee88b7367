import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryDirectory } from '../../testing/temporary.ts';
import { closeDatabase, connect } from '../sqlite/database.ts';
import { guardedByQuotas, runStatementsNow, tableQuotas } from './quotas.ts';
import { RUNS } from './schema.ts';

function setUp() {
  const { database, transact } = connect(join(temporaryDirectory(), 'runs.db'), RUNS);
  onTestFinished(() => closeDatabase(database));
  let made = 0;
  /** Makes reservations, and returns the statements of the last, each with the number of rows that it gave. */
  const reserve = (count, windowMs = 86_400_000) =>
    transact((_, execute) => {
      let statements = [];
      const noting = (query) => {
        const result = execute(query);
        statements.push({ query, rows: result.rows.length });
        return result;
      };
      for (let index = 0; index < count; index++) {
        statements = [];
        const shares = [{ quota: 'daily', counter: '', amount: '1', max: 1e9, windowMs }];
        const changes = [
          { type: 'check', shares },
          { type: 'reserve', id: `${++made}`, shares },
        ];
        const guard = sql`insert or replace into settings values ('guard', '')`.compile(database);
        runStatementsNow(noting, guardedByQuotas(database, guard, { mode: 'live', changes }));
      }
      return statements;
    });
  return { database, reserve };
}

test('a check reads as few rows after 2,000 reservations as after one, and finds them by a whole index key', async () => {
  const { database, reserve } = setUp();
  const work = (statements) => statements.map(({ query, rows }) => [query.sql, rows]);
  const [early, late] = [await reserve(2), await reserve(2000)];
  expect(work(late)).toEqual(work(early));
  const steps = [];
  for (const { query } of late) {
    const { rows } = await database.executeQuery({ ...query, sql: `explain query plan ${query.sql}` });
    steps.push(...rows.map(({ detail }) => detail.replace(/ USING .*\(/, ' (')));
  }
  expect(steps).toEqual([
    'SEARCH quota_reservations (mode=? AND quota=? AND counter=? AND expires_at<?)',
    'SEARCH quota_counts (mode=? AND quota=? AND counter=?)',
  ]);
});

test('a sweep leaves nothing of a count whose reservations have all expired', async () => {
  const { database, reserve } = setUp();
  await reserve(3, 1000);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  onTestFinished(() => clock.mockRestore());
  await tableQuotas(database).sweep();
  const rowsOf = (table) => database.selectFrom(table).selectAll().execute();
  expect([await rowsOf('quota_counts'), await rowsOf('quota_reservations')]).toEqual([[], []]);
});
