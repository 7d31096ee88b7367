import { setImmediate } from 'node:timers/promises';
import { type CompiledQuery, type Kysely, type SelectQueryBuilder, sql } from 'kysely';
import { type IncomingChanges, type IncomingEvents, type NewEvent, type StoredEvent, topicOf } from '../incoming.ts';
import type { Commit, RunRef } from '../store.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './tables.ts';

const TOPICS_AT_ONCE = 100;
/** Each deletion is one transaction that other commits have to wait for, so it is kept small. */
const DELETED_AT_ONCE = 1000;

type Receives = Tables['receives'];

const selectTaken = prepared((database, { position }: { position: number }) =>
  database
    .selectFrom('incoming_events')
    .select('position')
    .where('position', '=', position)
    .where('taken_by', 'is not', null),
);
const selectPresent = prepared((database, { topic, after, storedBy }: IncomingChanges['absent'][number]) =>
  database
    .selectFrom('incoming_events')
    .select('position')
    .where('topic', '=', topic)
    .where('taken_by', 'is', null)
    .where('position', '>', after)
    .where('stored_at', '<=', storedBy)
    .limit(sql.lit(1)),
);
/** The value is erased, because it may hold a secret. The run's log has it with the secrets masked. */
const markTaken = prepared((database, { position, runId }: { position: number; runId: string }) =>
  database.updateTable('incoming_events').set({ taken_by: runId, value: 'null' }).where('position', '=', position),
);
const upsertWait = prepared((database, row: Receives) =>
  database
    .insertInto('receives')
    .values(row)
    .onConflict((conflict) => conflict.columns(['run_id', 'id']).doUpdateSet({ after_position: row.after_position })),
);
const deleteWait = prepared((database, key: Pick<Receives, 'run_id' | 'id'>) =>
  database.deleteFrom('receives').where((where) => where.and(key)),
);
const deleteWaits = prepared((database, { runId }: { runId: string }) =>
  database.deleteFrom('receives').where('run_id', '=', runId),
);

/** Returns the queries that find a row if a commit's view of the stored events is out of date. */
export function incomingObstacles(database: Kysely<Tables>, { taken, absent }: IncomingChanges): CompiledQuery[] {
  return [
    ...taken.map((position) => selectTaken(database, { position })),
    ...absent.map((range) => selectPresent(database, range)),
  ];
}

export function incomingWrites(
  database: Kysely<Tables>,
  runId: string,
  { incoming, snapshot }: Commit,
): CompiledQuery[] {
  // A run that was cancelled while too large to read ends `unknown`, and does not know what it waited for.
  if (!incoming) return snapshot.status === 'unknown' ? [deleteWaits(database, { runId })] : [];
  const since = Date.now();
  return [
    ...incoming.taken.map((position) => markTaken(database, { position, runId })),
    ...incoming.ended.map((id) => deleteWait(database, { run_id: runId, id })),
    ...incoming.waits.map(({ id, topic, after }) =>
      upsertWait(database, { run_id: runId, id, topic, after_position: after, since }),
    ),
  ];
}

/** Selects the waits for which an untaken event is stored. */
export function readyWaits(database: Kysely<Tables>): SelectQueryBuilder<Tables, 'receives', Receives> {
  return database
    .selectFrom('receives')
    .selectAll('receives')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('incoming_events')
          .select('incoming_events.position')
          .whereRef('incoming_events.topic', '=', 'receives.topic')
          .where('taken_by', 'is', null)
          .whereRef('incoming_events.position', '>', 'receives.after_position'),
      ),
    );
}

export async function insertEvent(
  database: Kysely<Tables>,
  { mode, name, key, id, value, by }: NewEvent,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await database
    .insertInto('incoming_events')
    .values({
      mode,
      name,
      id,
      topic: topicOf(mode, name, key),
      value: JSON.stringify(value),
      sender: by ? JSON.stringify(by) : null,
      // The time is read when the statement is built, which the callers do only once they may write.
      stored_at: Date.now(),
    })
    .onConflict((conflict) => conflict.columns(['mode', 'name', 'id']).doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

async function untaken(
  database: Kysely<Tables>,
  topics: string[],
  after: number,
  limit: number,
): Promise<StoredEvent[]> {
  const events: StoredEvent[] = [];
  // An event that is stored between two of the queries could be missed although a later one is found.
  const upTo = topics.length > TOPICS_AT_ONCE ? await latest(database) : Number.MAX_SAFE_INTEGER;
  for (let start = 0; start < topics.length; start += TOPICS_AT_ONCE) {
    // A list is padded to one of two lengths, because SQLite keeps a statement for every length.
    const some = Array.from(
      { length: topics.length > 1 ? TOPICS_AT_ONCE : 1 },
      (_, index) => topics[start + index] ?? '',
    );
    const rows = await database
      .selectFrom('incoming_events')
      .select(['position', 'topic', 'id', 'value', 'sender', 'stored_at'])
      .where('topic', 'in', some)
      .where('taken_by', 'is', null)
      .where('position', '>', after)
      .where('position', '<=', upTo)
      .orderBy('position')
      .limit(limit)
      .execute();
    for (const { position, topic, id, value, sender, stored_at: storedAt } of rows)
      events.push({
        position,
        topic,
        id,
        storedAt,
        value: JSON.parse(value),
        ...(sender && { by: JSON.parse(sender) }),
      });
  }
  return events.sort((one, other) => one.position - other.position).slice(0, limit);
}

async function latest(database: Kysely<Tables>, before?: number): Promise<number> {
  let query = database.selectFrom('incoming_events').select('position');
  if (before !== undefined) query = query.where('stored_at', '<', before);
  return (await query.orderBy('position', 'desc').limit(1).executeTakeFirst())?.position ?? 0;
}

async function ready(database: Kysely<Tables>, topic?: string): Promise<RunRef[]> {
  const waits = readyWaits(database).$if(topic !== undefined, (query) =>
    query.where('receives.topic', '=', topic ?? ''),
  );
  const rows = await waits
    .innerJoin('runs', 'runs.id', 'receives.run_id')
    .select('runs.fingerprint')
    .orderBy('receives.since')
    .orderBy('runs.position')
    .execute();
  return [...new Map(rows.map(({ run_id: id, fingerprint }) => [id, { id, fingerprint }])).values()];
}

async function prune(database: Kysely<Tables>, time: number): Promise<void> {
  const oldestRun = await database
    .selectFrom('runs')
    .select(({ fn }) => fn.min('started_at').as('at'))
    .where('status', 'in', ['running', 'waiting'])
    .executeTakeFirst();
  const old = database
    .selectFrom('incoming_events')
    .select('position')
    .where('stored_at', '<', Math.min(time, oldestRun?.at ?? time))
    // The latest row stays, so that the numbering goes on from it after a move to another database.
    .where('position', '<', await latest(database))
    .limit(DELETED_AT_ONCE);
  const deletion = database.deleteFrom('incoming_events').where('position', 'in', old);
  while ((await deletion.executeTakeFirstOrThrow()).numDeletedRows >= DELETED_AT_ONCE) await setImmediate();
}

export function tableIncomingEvents(database: Kysely<Tables>): IncomingEvents {
  return {
    add: (event) => database.connection().execute((connection) => insertEvent(connection, event)),
    latest: (before) => latest(database, before),
    untaken: (topics, after, limit) => untaken(database, topics, after, limit),
    ready: (topic) => ready(database, topic),
    prune: (time) => prune(database, time),
  };
}
