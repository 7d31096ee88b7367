import type { Kysely } from 'kysely';
import { type CrashLog, MAX_CRASHES } from '../crashes.ts';
import type { Tables } from './tables.ts';

/**
 * Runs one statement for each run. A single `in (...)` would leave a cached SQLite statement for every length of list.
 */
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
    async reinstate(runId) {
      // A count is cleared when a resumed run proves harmless. Nothing resumes an idle run, so its count would stay.
      const idle = database
        .selectFrom('runs')
        .select('id')
        .where('id', '=', runId)
        .where('status', '=', 'waiting')
        .where(({ eb, or }) => or([eb('wake_at', 'is', null), eb('wake_at', '>', Date.now())]));
      const { numDeletedRows } = await database
        .deleteFrom('crashes')
        .where('run_id', 'in', idle)
        .where('set_aside', 'is not', null)
        .executeTakeFirstOrThrow();
      if (numDeletedRows > 0) return true;
      const { numUpdatedRows } = await database
        .updateTable('crashes')
        .set({ set_aside: null, count: MAX_CRASHES - 1 })
        .where('run_id', '=', runId)
        .where('set_aside', 'is not', null)
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    },
  };
}
