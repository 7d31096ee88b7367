import type { Database } from '../../platform/db/schema.ts';
import { DomainError } from '../../platform/errors.ts';

/**
 * Refuses to go on if the caller has named a revision as the latest, and it is not. Saving takes the graph's turn
 * (see `lockedTransaction`), so within that turn no newer revision can appear after this check.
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
