import { isFinal } from '@interlock/shared';
import type { CompiledQuery, Insertable, Kysely, UpdateQueryBuilder, UpdateResult } from 'kysely';
import type { QuotaChanges } from '../quotas.ts';
import { type Commit, closedAt } from '../store.ts';
import { incomingObstacles, incomingWrites } from './incoming.ts';
import { outboxRow } from './outbox.ts';
import type { StoredJson } from './packed.ts';
import { prepared } from './prepared.ts';
import { questionWrites } from './questions.ts';
import { searchWrites } from './search.ts';
import type { Tables } from './tables.ts';

/**
 * The statements of a commit. If `guard` changes no row, the run is not at the expected version, and `rest` must not
 * run.
 */
export interface Write {
  /** If one of these finds a row, the step was made on an outdated view, and nothing may be written. */
  obstacles?: CompiledQuery[];
  guard: CompiledQuery;
  /** If there are any, `guard` must be run through `guardedByQuotas`. */
  quotas?: QuotaChanges;
  rest: CompiledQuery[];
}

/** The parts of a commit in the form in which they are stored. */
export interface Encoded {
  /** Undefined if the run stays `running` and its snapshot is stored outside `runs`. */
  snapshot: StoredJson | undefined;
  events: StoredJson;
  /** Undefined if the secrets have not changed. */
  secrets: string | undefined;
  /** Extra statements that the encoding needs. They run before the events are inserted. */
  before?: CompiledQuery[];
}

const encodeAsJson = ({ snapshot, events, secrets }: Commit): Encoded => ({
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
type VersionChange = Pick<Runs, 'id' | 'version' | 'wake_at'> & { expected: number; lastSeq: number | null };

const versionQuery = (
  database: Kysely<Tables>,
  { id, expected, version, lastSeq, wake_at }: VersionChange,
): UpdateQueryBuilder<Tables, 'runs', 'runs', UpdateResult> =>
  database
    .updateTable('runs')
    .set(({ fn, val }) => ({ version, wake_at, last_seq: fn.coalesce(val(lastSeq), 'last_seq') }))
    .where('id', '=', id)
    .where('version', '=', expected);
/** Updates a run without setting its status, which spares the database from updating the indexes on that column. */
const updateVersion = prepared(versionQuery);
const updateRun = prepared((database, row: VersionChange & Pick<Runs, 'status' | 'cause' | 'closed_at' | 'snapshot'>) =>
  versionQuery(database, row).set({
    status: row.status,
    cause: row.cause,
    closed_at: row.closed_at,
    snapshot: row.snapshot,
  }),
);
const updateHeader = prepared((database, { id, ...row }: Pick<Runs, 'id' | 'fingerprint' | 'header'>) =>
  database.updateTable('runs').set(row).where('id', '=', id),
);
const insertEvents = prepared((database, row: Tables['events']) => database.insertInto('events').values(row));
const insertNotice = prepared((database, row: Tables['outbox']) => database.insertInto('outbox').values(row));
const upsertSecrets = prepared((database, row: Tables['secrets']) =>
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
  if (snapshot === undefined) return updateVersion(database, { id, expected, version, lastSeq, wake_at });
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

/** Builds the statements of a commit. It serializes at once, because the caller goes on changing the snapshot. */
export function prepareWrite(
  database: Kysely<Tables>,
  id: string,
  expectedVersion: number,
  commit: Commit,
  { snapshot, events, secrets, before = [] } = encodeAsJson(commit),
): Write {
  const rest = before.concat(questionWrites(database, id, commit), incomingWrites(database, id, commit));
  rest.push(...searchWrites(database, id, commit));
  const { header } = commit;
  if (header && expectedVersion > 0)
    rest.push(updateHeader(database, { id, fingerprint: header.fingerprint, header: JSON.stringify(header) }));
  const last = commit.events.at(-1);
  if (last) rest.push(insertEvents(database, { run_id: id, last_seq: last.seq, events }));
  if (commit.notice) rest.push(insertNotice(database, outboxRow(commit.notice)));
  if (isFinal(commit.snapshot.status)) rest.push(deleteSecrets(database, { id }));
  else if (secrets !== undefined) rest.push(upsertSecrets(database, { run_id: id, secrets }));
  const obstacles = commit.incoming && incomingObstacles(database, commit.incoming);
  return { obstacles, guard: guardOf(database, id, expectedVersion, commit, snapshot), quotas: commit.quotas, rest };
}
