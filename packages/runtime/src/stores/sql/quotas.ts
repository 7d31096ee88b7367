// Each count of a quota is one row with its total, so that a check reads none of the reservations that still count.
// Whoever changes a count's reservations holds the lock on that row, and changes the total in the same transaction.
import { counterOf, type Decimal, minus, type Share } from '@interlock/engine';
import type { RunMode } from '@interlock/shared';
import { type CompiledQuery, type Kysely, type QueryResult, sql } from 'kysely';
import { type QuotaChanges, QuotaDraft, type QuotaReading, type QuotaStore } from '../quotas.ts';
import { prepared } from './prepared.ts';
import type { Tables } from './tables.ts';

/**
 * Statements that depend on each other's results. They are yielded and not awaited, because SQLite's commits run in a
 * synchronous transaction and PostgreSQL's do not.
 */
export type Statements<Result> = Generator<CompiledQuery, Result, QueryResult<unknown>>;

export async function runStatements<Result>(transaction: Kysely<Tables>, steps: Statements<Result>): Promise<Result> {
  let step = steps.next();
  while (!step.done) step = steps.next(await transaction.executeQuery(step.value));
  return step.value;
}

export function runStatementsNow<Result>(
  execute: (query: CompiledQuery) => QueryResult<unknown>,
  steps: Statements<Result>,
): Result {
  let step = steps.next();
  while (!step.done) step = steps.next(execute(step.value));
  return step.value;
}

function* rowsOf<Row>(query: CompiledQuery<Row>): Statements<Row[]> {
  return (yield query).rows as Row[];
}

type Count = Pick<Tables['quota_counts'], 'mode' | 'quota' | 'counter'>;
type ReservationKey = Pick<Tables['quota_reservations'], 'id' | 'quota'>;

/** An insert locks the row whether or not it was there. */
const lockCount = prepared((database, row: Count & Pick<Tables['quota_counts'], 'label'>) =>
  database
    .insertInto('quota_counts')
    .values({ ...row, total: '0' })
    .onConflict((conflict) =>
      conflict.columns(['mode', 'quota', 'counter']).doUpdateSet(({ ref }) => ({ total: ref('quota_counts.total') })),
    )
    .returning('total'),
);
const updateCount = prepared((database, { total, ...count }: Count & { total: Decimal }) =>
  database
    .updateTable('quota_counts')
    .set({ total })
    .where(({ and }) => and(count)),
);
const deleteCount = prepared((database, count: Count) =>
  database.deleteFrom('quota_counts').where(({ and }) => and(count)),
);
const deleteExpired = prepared((database, { until, ...count }: Count & { until: number }) =>
  database
    .deleteFrom('quota_reservations')
    .where(({ and }) => and(count))
    .where('expires_at', '<=', until)
    .returning('amount'),
);
const selectReservation = prepared((database, key: ReservationKey) =>
  database
    .selectFrom('quota_reservations')
    .select('id')
    .where(({ and }) => and(key)),
);
const insertReservation = prepared((database, row: Tables['quota_reservations']) =>
  database.insertInto('quota_reservations').values(row),
);
const deleteReservation = prepared((database, key: ReservationKey) =>
  database.deleteFrom('quota_reservations').where(({ and }) => and(key)),
);

/** Locks a count, deletes its reservations that expire by `until`, and returns its total, which must then be saved. */
function* openCount(database: Kysely<Tables>, count: Count, until: number, by?: string): Statements<Decimal> {
  const label = by === undefined ? null : JSON.stringify(by);
  const [row] = yield* rowsOf(lockCount(database, { ...count, label }));
  const expired = yield* rowsOf(deleteExpired(database, { ...count, until }));
  return expired.reduce((total, { amount }) => minus(total, amount), row?.total ?? '0');
}

const saveCount = (database: Kysely<Tables>, count: Count, total: Decimal): CompiledQuery =>
  total === '0' ? deleteCount(database, count) : updateCount(database, { ...count, total });

/** One share for each count that the changes name. Every process locks them in this order, so none can deadlock. */
function sharesToLock({ changes }: QuotaChanges): Share[] {
  const shares = new Map(changes.flatMap((change) => change.shares).map((share) => [counterOf(share), share]));
  return [...shares].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, share]) => share);
}

const countOf = (mode: RunMode, { quota, counter }: Share): Count => ({ mode, quota, counter });

function* open(database: Kysely<Tables>, changed: QuotaChanges): Statements<QuotaReading> {
  const totals = new Map<string, Decimal>();
  for (const share of sharesToLock(changed))
    totals.set(counterOf(share), yield* openCount(database, countOf(changed.mode, share), Date.now(), share.by));
  const held = new Set<string>();
  for (const change of changed.changes) {
    if (change.type !== 'release') continue;
    for (const { quota } of change.shares) {
      const found = yield* rowsOf(selectReservation(database, { id: change.id, quota }));
      if (found.length > 0) held.add(`${change.id} ${quota}`);
    }
  }
  return {
    totalOf: (share) => totals.get(counterOf(share)) ?? '0',
    holds: (id, { quota }) => held.has(`${id} ${quota}`),
  };
}

function* save(
  database: Kysely<Tables>,
  changed: QuotaChanges,
  totals: Pick<QuotaReading, 'totalOf'>,
): Statements<void> {
  for (const share of sharesToLock(changed))
    yield saveCount(database, countOf(changed.mode, share), totals.totalOf(share));
}

function* writeReservations(database: Kysely<Tables>, { mode, changes }: QuotaChanges): Statements<void> {
  for (const change of changes) {
    if (change.type === 'check') continue;
    const { id } = change;
    for (const { quota, counter, amount, windowMs = 0 } of change.shares) {
      const expires_at = Math.min(Date.now() + windowMs, Number.MAX_SAFE_INTEGER);
      yield change.type === 'reserve'
        ? insertReservation(database, { id, mode, quota, counter, amount, expires_at })
        : deleteReservation(database, { id, quota });
    }
  }
}

/**
 * Runs `guard` if the quotas have the room that a run relied on, and stores the run's changes to them if `guard`
 * changes a row. Returns whether it did.
 */
export function* guardedByQuotas(
  database: Kysely<Tables>,
  guard: CompiledQuery,
  changed: QuotaChanges | undefined,
): Statements<boolean> {
  if (!changed) return Boolean((yield guard).numAffectedRows);
  const reading = yield* open(database, changed);
  const draft = new QuotaDraft(reading);
  const isTaken = draft.replay(changed.changes) && Boolean((yield guard).numAffectedRows);
  if (isTaken) yield* writeReservations(database, changed);
  yield* save(database, changed, isTaken ? draft : reading);
  return isTaken;
}

function* read(database: Kysely<Tables>, changed: QuotaChanges): Statements<QuotaReading> {
  const reading = yield* open(database, changed);
  yield* save(database, changed, reading);
  return reading;
}

function* expire(database: Kysely<Tables>, counts: Count[], until: number): Statements<void> {
  const inOrder = counts.toSorted((one, other) => (counterOf(one) < counterOf(other) ? -1 : 1));
  for (const count of inOrder) yield saveCount(database, count, yield* openCount(database, count, until));
}

/** Each transaction of a sweep holds up the commits that need its counts, so it is kept small. */
const COUNTS_AT_ONCE = 100;

export function tableQuotas(database: Kysely<Tables>): QuotaStore {
  const transact = <Result>(steps: Statements<Result>): Promise<Result> =>
    database.transaction().execute((transaction) => runStatements(transaction, steps));

  async function expireAll(among: Partial<Count> & Pick<Count, 'mode'>, until: number): Promise<void> {
    const due = database
      .selectFrom('quota_reservations')
      .select(['mode', 'quota', 'counter'])
      .distinct()
      .where(({ and }) => and(among))
      .where('expires_at', '<=', until);
    const counts = await due.execute();
    for (let start = 0; start < counts.length; start += COUNTS_AT_ONCE)
      await transact(expire(database, counts.slice(start, start + COUNTS_AT_ONCE), until));
  }

  return {
    read: (changed) => transact(read(database, changed)),
    async counts({ limit, counter, ...quota }) {
      const among = counter === undefined ? quota : { ...quota, counter };
      await expireAll(among, Date.now());
      const rows = await database
        .selectFrom('quota_counts')
        .select(['quota', 'counter', 'label', 'total'])
        .where(({ and }) => and(among))
        .orderBy(sql`cast(total as numeric)`, 'desc')
        .limit(limit)
        .execute();
      return rows.map(({ label, ...count }) => ({ ...count, by: label === null ? undefined : JSON.parse(label) }));
    },
    async sweep() {
      for (const mode of ['live', 'sandbox'] as const) await expireAll({ mode }, Date.now());
    },
    clear: (mode) => expireAll({ mode }, Number.MAX_SAFE_INTEGER),
  };
}
