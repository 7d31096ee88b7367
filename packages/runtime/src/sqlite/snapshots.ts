// A running run's snapshot is kept in `patches`. It swells and shrinks, which in `runs` would leave pages half empty.
import { copyJson, type Snapshot } from '@interlock/engine';
import type { CompiledQuery, Kysely } from 'kysely';
import { prepared } from '../sql/prepared.ts';
import type { Tables } from '../sql/tables.ts';
import { applyChanges, changesBetween } from './patch.ts';

/** A smaller snapshot is written whole more quickly than its changes are found. */
const PATCH_FROM = 16_000;
const WHOLE = 0;

/** What a large snapshot's next patch is made from. */
export interface Baseline {
  copy: Snapshot;
  /** How much more its patches may take before it is written whole again. */
  room: number;
  /** The branches that were over when they were copied, and so never change again. */
  settled: Set<unknown>;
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

const settledIn = ({ scopes }: Snapshot): Set<unknown> => new Set(Object.values(scopes).filter(({ result }) => result));

/** Turns a running snapshot into text at once. `earlier` is used up. */
export function prepareSnapshot(
  database: Kysely<Tables>,
  id: string,
  version: number,
  snapshot: Snapshot,
  earlier?: Baseline,
): { write: CompiledQuery; isWhole: boolean; baseline?: Baseline } {
  if (earlier && earlier.room > 0) {
    const changes = changesBetween(earlier.copy, snapshot, earlier.settled);
    const patch = JSON.stringify(changes);
    applyChanges(earlier.copy, changes);
    earlier.room -= patch.length;
    for (const [[part, scopeId = '']] of changes) {
      const scope = part === 'scopes' ? snapshot.scopes[scopeId] : undefined;
      if (scope?.result) earlier.settled.add(scope);
    }
    return {
      write: putPatch(database, { run_id: id, version, patch }),
      isWhole: false,
      baseline: earlier,
    };
  }
  const patch = JSON.stringify(snapshot);
  return {
    write: putPatch(database, { run_id: id, version: WHOLE, patch }),
    isWhole: true,
    baseline:
      patch.length < PATCH_FROM
        ? undefined
        : { copy: copyJson(snapshot), room: patch.length, settled: settledIn(snapshot) },
  };
}

/** Undefined for a run that an earlier version left running, whose snapshot is in `runs`. */
export async function readSnapshot(transaction: Kysely<Tables>, id: string): Promise<Snapshot | undefined> {
  const query = transaction.selectFrom('patches').select('patch').where('run_id', '=', id).orderBy('version');
  const [snapshot, ...patches] = (await query.execute()).map(({ patch }) => JSON.parse(patch));
  for (const changes of patches) applyChanges(snapshot, changes);
  return snapshot;
}
