import { isFinal } from '@interlock/shared';
import type { Insertable, Kysely, Updateable } from 'kysely';
import { type Commit, closedAt } from '../store/store.ts';
import { outboxRow } from './outbox.ts';
import type { StoredJson } from './packed.ts';
import { prepared } from './prepared.ts';
import { questionWrites } from './questions.ts';
import type { Tables } from './tables.ts';

/** False, with nothing written, where the run is not at the version expected. */
export type Write = (transaction: Kysely<Tables>) => Promise<boolean>;

/** A commit as it is stored. What is undefined stays as it was. */
export interface Encoded {
  snapshot: StoredJson | undefined;
  events: StoredJson;
  secrets: string | undefined;
  /** The run was `running` and still is, so the indexes of its status need not be touched. */
  stillRunning?: boolean;
  /** What else the encoding needs done, once the run is known to be at the version expected. */
  before?(transaction: Kysely<Tables>): Promise<void>;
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
const updateRun = prepared((database, { id, expected, ...row }: Updateable<Runs> & { id: string; expected: number }) =>
  database.updateTable('runs').set(row).where('id', '=', id).where('version', '=', expected),
);
const insertEvents = prepared((database, row: Tables['events']) => database.insertInto('events').values(row));
const keepSecrets = prepared((database, row: Tables['secrets']) =>
  database
    .insertInto('secrets')
    .values(row)
    .onConflict((conflict) => conflict.column('run_id').doUpdateSet({ secrets: row.secrets })),
);
const deleteSecrets = prepared((database, { id }: { id: string }) =>
  database.deleteFrom('secrets').where('run_id', '=', id),
);

/** Turns a commit into text at once, since its snapshot belongs to the caller. */
export function prepareWrite(id: string, expectedVersion: number, commit: Commit, encoded = plainly(commit)): Write {
  const { header, snapshot } = commit;
  const { events, secrets, stillRunning } = encoded;
  const notice = commit.notice && outboxRow(commit.notice);
  const lastSeq = commit.events.at(-1)?.seq;
  const ends = isFinal(snapshot.status);
  const questions = questionWrites(commit);
  const change = {
    id,
    expected: expectedVersion,
    status: stillRunning ? undefined : snapshot.status,
    version: expectedVersion + 1,
    last_seq: lastSeq,
    wake_at: commit.wakeAt,
    closed_at: closedAt(snapshot),
    snapshot: encoded.snapshot,
  };
  const firstRow = header &&
    expectedVersion === 0 && {
      id,
      graph_id: header.graphId,
      fingerprint: header.fingerprint,
      started_at: header.startedAt,
      status: snapshot.status,
      version: 1,
      last_seq: lastSeq ?? 0,
      wake_at: change.wake_at,
      closed_at: change.closed_at,
      header: JSON.stringify(header),
      snapshot: encoded.snapshot ?? JSON.stringify(snapshot),
    };

  return async (transaction) => {
    const { numAffectedRows } = await (firstRow ? insertRun(transaction, firstRow) : updateRun(transaction, change));
    if (!numAffectedRows) return false;

    await encoded.before?.(transaction);
    if (lastSeq !== undefined) await insertEvents(transaction, { run_id: id, last_seq: lastSeq, events });
    for (const write of questions) await write(transaction);
    if (notice) await transaction.insertInto('outbox').values(notice).execute();
    if (ends) await deleteSecrets(transaction, { id });
    else if (secrets !== undefined) await keepSecrets(transaction, { run_id: id, secrets });
    return true;
  };
}
