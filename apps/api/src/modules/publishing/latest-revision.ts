import type { Database } from '../../platform/db/schema.ts';
import { DomainError } from '../../platform/errors.ts';

/**
 * Throws if `expected` is given and is not the graph's latest revision. Saving takes the graph's lock (see
 * `lockedTransaction`), so no newer revision can appear after this check while that lock is held.
 */
export async function requireLatestRevision(database: Database, graphId: string, expected?: number): Promise<void> {
  if (expected === undefined) return;
  const { revision } = await database
    .selectFrom('revisions')
    .select(({ fn }) => fn.max<number>('revision').as('revision'))
    .where('graph_id', '=', graphId)
    .executeTakeFirstOrThrow();
  if (revision === expected) return;
  const detail = `The latest revision of this graph is ${revision}, not ${expected}. Look at what is newer, and try again.`;
  throw new DomainError('conflict', detail, { revision });
}
