// A running run's snapshot is stored in `patches`. It grows and shrinks, which in `runs` would leave pages half empty.
import type { Snapshot } from '@interlock/engine';
import { type CompiledQuery, type Kysely, sql } from 'kysely';
import { prepared } from '../sql/prepared.ts';
import type { Tables } from '../sql/tables.ts';
import { Baseline } from './baseline.ts';
import { applyChanges } from './patch.ts';

/** Below this length, writing a snapshot whole is quicker than finding its changes. */
const PATCH_FROM = 16_000;
const WHOLE = 0;

/** The state from which a large snapshot's next patch is made. */
export interface Patching {
  baseline: Baseline;
  /** How many more characters of patches may be written before the snapshot is written whole again. */
  room: number;
}

const putPatch = prepared((database, row: Tables['patches']) =>
  database
    .insertInto('patches')
    .values(row)
    .onConflict((conflict) => conflict.columns(['run_id', 'version']).doUpdateSet({ patch: row.patch })),
);

export const deletePatches = prepared((database, { id }: { id: string }) =>
  database.deleteFrom('patches').where('run_id', '=', id),
);

/** Serializes a running snapshot, whole or as a patch. It changes `earlier`, which must not be used again. */
export function prepareSnapshot(
  database: Kysely<Tables>,
  id: string,
  version: number,
  snapshot: Snapshot,
  earlier?: Patching,
): { write: CompiledQuery; isWhole: boolean; patching?: Patching } {
  if (earlier && earlier.room > 0) {
    const patch = JSON.stringify(earlier.baseline.update(snapshot));
    earlier.room -= patch.length;
    return { write: putPatch(database, { run_id: id, version, patch }), isWhole: false, patching: earlier };
  }
  const patch = JSON.stringify(snapshot);
  const patching = patch.length < PATCH_FROM ? undefined : { baseline: new Baseline(snapshot), room: patch.length };
  return { write: putPatch(database, { run_id: id, version: WHOLE, patch }), isWhole: true, patching };
}

/** Returns the number of bytes that `readSnapshot` would parse. */
export async function patchedBytes(transaction: Kysely<Tables>, id: string): Promise<number> {
  const query = transaction.selectFrom('patches').where('run_id', '=', id);
  return (await query.select(sql<number>`total(octet_length(patch))`.as('bytes')).executeTakeFirstOrThrow()).bytes;
}

/** Reads the snapshot of a run whose status is `running`. */
export async function readSnapshot(transaction: Kysely<Tables>, id: string): Promise<Snapshot> {
  const query = transaction.selectFrom('patches').select('patch').where('run_id', '=', id).orderBy('version');
  const [snapshot, ...patches] = (await query.execute()).map(({ patch }) => JSON.parse(patch));
  for (const changes of patches) applyChanges(snapshot, changes);
  return snapshot;
}
