import type { Kysely } from 'kysely';
import { type CrashLog, MOST_CRASHES } from '../crashes.ts';
import type { Tables } from './tables.ts';

/** A statement for each run, since SQLite keeps every statement of another length prepared. */
async function forEachRun(
  database: Kysely<Tables>,
  runIds: string[],
  write: (transaction: Kysely<Tables>, runId: string) => { execute(): Promise<unknown> },
): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    for (const runId of runIds) await write(transaction, runId).execute();
  });
}

export function tableCrashLog(database: Kysely<Tables>): CrashLog {
  return {
    async all() {
      const rows = await database.selectFrom('crashes').selectAll().execute();
      return new Map(rows.map((row) => [row.run_id, { count: row.count, isSetAside: row.set_aside !== null }]));
    },
    record: (runIds, count) =>
      forEachRun(database, runIds, (transaction, runId) =>
        transaction
          .insertInto('crashes')
          .values({ run_id: runId, count })
          .onConflict((conflict) => conflict.column('run_id').doUpdateSet({ count })),
      ),
    clear: (runIds) =>
      forEachRun(database, runIds, (transaction, runId) =>
        transaction.deleteFrom('crashes').where('run_id', '=', runId).where('set_aside', 'is', null),
      ),
    async setAside(runId, setAside) {
      const text = JSON.stringify(setAside);
      const { numInsertedOrUpdatedRows } = await database
        .insertInto('crashes')
        .values({ run_id: runId, count: 0, set_aside: text })
        .onConflict((conflict) =>
          conflict.column('run_id').doUpdateSet({ set_aside: text }).where('crashes.set_aside', 'is', null),
        )
        .executeTakeFirstOrThrow();
      return Boolean(numInsertedOrUpdatedRows);
    },
    async takeBack(runId) {
      const { numUpdatedRows } = await database
        .updateTable('crashes')
        .set({ set_aside: null, count: MOST_CRASHES - 1 })
        .where('run_id', '=', runId)
        .where('set_aside', 'is not', null)
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },
  };
}
