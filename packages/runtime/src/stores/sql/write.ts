import { isFinal } from '@interlock/shared';
import type { CompiledQuery, Insertable, Kysely, UpdateQueryBuilder, UpdateResult } from 'kysely';
import { type Commit, closedAt } from '../store.ts';
import { outboxRow } from './outbox.ts';
import type { StoredJson } from './packed.ts';
import { prepared } from './prepared.ts';
import { questionWrites } from './questions.ts';
import type { Tables } from './tables.ts';

/** The statements of a commit. Where the `guard` changes no row the run is not at the version expected, and the rest must not run. */
export interface Write {
  guard: CompiledQuery;
  rest: CompiledQuery[];
}

/** A commit as it is stored. */
export interface Encoded {
  /** Undefined where the run was `running` and still is, and its snapshot is kept elsewhere. */
  snapshot: StoredJson | undefined;
  events: StoredJson;
  /** Undefined where they are as they were. */
  secrets: string | undefined;
  /** What else the encoding needs done, before the events are added. */
  before?: CompiledQuery[];
}

const plainly = ({ snapshot, events, secrets }: Commit): Encoded => ({
  snapshot: JSON.stringify(snapshot),
  events: JSON.stringify(events),
  secrets: JSON.stringify(secrets),
});

type Runs = Tables['runs'];

const insertRun = prepared((database, row: Insertable<Runs>) =>
  database
    .insertInto('runs')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doNothing()),
);
type Move = Pick<Runs, 'id' | 'version' | 'wake_at'> & { expected: number; lastSeq: number | null };

const moving = (
  database: Kysely<Tables>,
  { id, expected, version, lastSeq, wake_at }: Move,
): UpdateQueryBuilder<Tables, 'runs', 'runs', UpdateResult> =>
  database
    .updateTable('runs')
    .set(({ fn, val }) => ({ version, wake_at, last_seq: fn.coalesce(val(lastSeq), 'last_seq') }))
    .where('id', '=', id)
    .where('version', '=', expected);
/** Leaves the indexes of the run's status alone. */
const moveRun = prepared(moving);
const updateRun = prepared((database, row: Move & Pick<Runs, 'status' | 'cause' | 'closed_at' | 'snapshot'>) =>
  moving(database, row).set({ status: row.status, cause: row.cause, closed_at: row.closed_at, snapshot: row.snapshot }),
);
const insertEvents = prepared((database, row: Tables['events']) => database.insertInto('events').values(row));
const insertNotice = prepared((database, row: Tables['outbox']) => database.insertInto('outbox').values(row));
const keepSecrets = prepared((database, row: Tables['secrets']) =>
  database
    .insertInto('secrets')
    .values(row)
    .onConflict((conflict) => conflict.column('run_id').doUpdateSet({ secrets: row.secrets })),
);
const deleteSecrets = prepared((database, { id }: { id: string }) =>
  database.deleteFrom('secrets').where('run_id', '=', id),
);

function guardOf(
  database: Kysely<Tables>,
  id: string,
  expected: number,
  commit: Commit,
  snapshot: Encoded['snapshot'],
): CompiledQuery {
  const { header, wakeAt: wake_at } = commit;
  const version = expected + 1;
  const lastSeq = commit.events.at(-1)?.seq ?? null;
  if (snapshot === undefined) return moveRun(database, { id, expected, version, lastSeq, wake_at });
  const { status } = commit.snapshot;
  const cause = commit.snapshot.ending?.cause ?? null;
  const closed_at = closedAt(commit.snapshot) ?? null;
  if (!header || expected > 0)
    return updateRun(database, { id, expected, version, lastSeq, wake_at, status, cause, closed_at, snapshot });
  return insertRun(database, {
    id,
    graph_id: header.graphId,
    fingerprint: header.fingerprint,
    started_at: header.startedAt,
    status,
    cause,
    version,
    last_seq: lastSeq ?? 0,
    wake_at,
    closed_at,
    header: JSON.stringify(header),
    snapshot,
  });
}

/** Turns a commit into text at once, since its snapshot belongs to the caller. */
export function prepareWrite(
  database: Kysely<Tables>,
  id: string,
  expectedVersion: number,
  commit: Commit,
  { snapshot, events, secrets, before = [] } = plainly(commit),
): Write {
  const rest = before.concat(questionWrites(database, commit));
  const last = commit.events.at(-1);
  if (last) rest.push(insertEvents(database, { run_id: id, last_seq: last.seq, events }));
  if (commit.notice) rest.push(insertNotice(database, outboxRow(commit.notice)));
  if (isFinal(commit.snapshot.status)) rest.push(deleteSecrets(database, { id }));
  else if (secrets !== undefined) rest.push(keepSecrets(database, { run_id: id, secrets }));
  return { guard: guardOf(database, id, expectedVersion, commit, snapshot), rest };
}
