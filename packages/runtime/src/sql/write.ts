import type { Secrets } from '@interlock/engine';
import { isFinal } from '@interlock/shared';
import type { Kysely } from 'kysely';
import { type Commit, closedAt } from '../store/store.ts';
import { outboxRow } from './outbox.ts';
import { questionWrites } from './questions.ts';
import type { Tables } from './tables.ts';

/** False, with nothing written, where the run is not at the version expected. */
export type Write = (transaction: Kysely<Tables>) => Promise<boolean>;

/** Turns a commit into text at once, since its snapshot belongs to the caller. */
export function prepareWrite(
  id: string,
  expectedVersion: number,
  commit: Commit,
  secretsText: (secrets: Secrets) => string = JSON.stringify,
): Write {
  const { header, snapshot, wakeAt } = commit;
  const notice = commit.notice && outboxRow(commit.notice);
  const lastSeq = commit.events.at(-1)?.seq;
  const events = JSON.stringify(commit.events);
  const secrets = isFinal(snapshot.status) ? undefined : secretsText(commit.secrets);
  const questions = questionWrites(commit);
  const row = {
    status: snapshot.status,
    version: expectedVersion + 1,
    last_seq: lastSeq,
    wake_at: wakeAt,
    closed_at: closedAt(snapshot) ?? null,
    snapshot: JSON.stringify(snapshot),
  };
  const firstRow = header && {
    ...row,
    id,
    graph_id: header.graphId,
    fingerprint: header.fingerprint,
    started_at: header.startedAt,
    last_seq: lastSeq ?? 0,
    header: JSON.stringify(header),
  };

  return async (transaction) => {
    const statement =
      firstRow && expectedVersion === 0
        ? transaction
            .insertInto('runs')
            .values(firstRow)
            .onConflict((conflict) => conflict.column('id').doNothing())
        : transaction.updateTable('runs').set(row).where('id', '=', id).where('version', '=', expectedVersion);
    const { numAffectedRows } = await transaction.executeQuery(statement.compile());
    if (!numAffectedRows) return false;

    if (lastSeq !== undefined) {
      await transaction.insertInto('events').values({ run_id: id, last_seq: lastSeq, events }).execute();
    }
    for (const write of questions) await write(transaction);
    if (notice) await transaction.insertInto('outbox').values(notice).execute();
    if (secrets === undefined) await transaction.deleteFrom('secrets').where('run_id', '=', id).execute();
    else {
      await transaction
        .insertInto('secrets')
        .values({ run_id: id, secrets })
        .onConflict((conflict) => conflict.column('run_id').doUpdateSet({ secrets }))
        .execute();
    }
    return true;
  };
}
