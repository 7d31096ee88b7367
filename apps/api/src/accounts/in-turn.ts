import type { Database } from '../graphs/tables.ts';

/** A transaction that waits for every other of its kind, in any process, so that what it has read stays true. */
export function inTurn<Result>(database: Database, work: (transaction: Database) => Promise<Result>): Promise<Result> {
  return database.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('account_settings')
      .values({ name: 'turn', value: '' })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: '' }))
      .execute();
    return work(transaction);
  });
}
