// The table `search_terms` has a row for each term of each run. A term is stored as a short hash, which keeps it small.
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { RunEvent } from '@interlock/shared';
import { type CompiledQuery, type Kysely, PostgresIntrospector, type SelectQueryBuilder, sql } from 'kysely';
import { unlessTooLarge } from '../../errors.ts';
import { searchTermsOf, termOf } from '../search-terms.ts';
import type { Commit } from '../store.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './tables.ts';

/** The setting that holds the `position` of the newest run which was stored before the index, and is not in it yet. */
const UNINDEXED = 'unindexed_up_to';
const RUNS_AT_ONCE = 200;

/** With 48 bits, a search among ten million terms finds a wrong run about once in thirty million times. */
export const hashOfTerm = (term: string): number => createHash('sha256').update(term).digest().readUIntBE(0, 6);

const insertTerms = prepared((database, { id, hashes }: { id: string; hashes: string }) => {
  const itemsOf = database.introspection instanceof PostgresIntrospector ? 'json_array_elements_text' : 'json_each';
  const terms = database
    .selectFrom(['runs', sql`${sql.raw(itemsOf)}(${hashes})`.as('hashes')])
    .select(['runs.position', sql`cast(value as bigint)`.as('hash')])
    .where('runs.id', '=', id);
  return database
    .insertInto('search_terms')
    .columns(['position', 'hash'])
    .expression(terms)
    .onConflict((conflict) => conflict.doNothing());
});

/** Returns the one statement that indexes the events, or none if they have no terms. */
export function searchWrites(
  database: Kysely<Tables>,
  id: string,
  { events, endedWrites }: Pick<Commit, 'events' | 'endedWrites'>,
): CompiledQuery[] {
  const terms = searchTermsOf(events, endedWrites);
  return terms.length === 0 ? [] : [insertTerms(database, { id, hashes: JSON.stringify(terms.map(hashOfTerm)) })];
}

/** A subquery for the positions of the runs that have this value, or have it as their id. */
export function positionsWith(
  database: Kysely<Tables>,
  value: string,
): SelectQueryBuilder<Tables, 'search_terms', { position: number }> {
  // PostgreSQL refuses a NUL in text, and no id has one.
  const id = value.trim().replaceAll('\0', ' ');
  return database
    .selectFrom('search_terms')
    .select('position')
    .where('hash', '=', hashOfTerm(termOf(value)))
    .unionAll(database.selectFrom('runs').select('position').where('id', '=', id));
}

/** Indexes the runs that an earlier release stored. It keeps its progress, and any number of processes may do it. */
export async function indexEarlierRuns(
  database: Kysely<Tables>,
  eventsOf: (runId: string) => Promise<RunEvent[]>,
): Promise<void> {
  for (;;) {
    const mark = await database.selectFrom('settings').select('value').where('name', '=', UNINDEXED).executeTakeFirst();
    if (!mark) return;
    const runs = await database
      .selectFrom('runs')
      .select(['id', 'position'])
      .where('position', '<=', Number(mark.value))
      .orderBy('position', 'desc')
      .limit(RUNS_AT_ONCE)
      .execute();
    const writes: CompiledQuery[] = [];
    for (const { id } of runs)
      writes.push(...searchWrites(database, id, { events: (await eventsOf(id).catch(unlessTooLarge)) ?? [] }));
    const oldest = runs.at(-1);
    await database.transaction().execute(async (transaction) => {
      const isMark = sql<boolean>`name = ${UNINDEXED} and value = ${mark.value}`;
      if (!oldest) return void (await transaction.deleteFrom('settings').where(isMark).execute());
      // The mark moves first, so that of two processes with the same page only one writes it.
      const moveMark = transaction.updateTable('settings').set({ value: String(oldest.position - 1) });
      if (!(await moveMark.where(isMark).executeTakeFirstOrThrow()).numUpdatedRows) return;
      for (const write of writes) await transaction.executeQuery(write);
    });
    await setImmediate();
  }
}
