import { randomUUID } from 'node:crypto';
import { closeDatabase, openDatabase } from '@interlock/runtime/database';
import type { GraphDocument, Page, RevisionSummary, SavedGraph } from '@interlock/shared';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { type Database, MIGRATIONS, type Tables } from './tables.ts';

export type Revision = Omit<SavedGraph, 'diagnostics'>;

type Row = Selectable<Tables['revisions']>;

function revisionOf(row: Row): Revision {
  return { id: row.graph_id, revision: row.revision, updatedAt: row.saved_at, document: JSON.parse(row.document) };
}

/** Saved graphs. A revision never changes, so a run can keep the one that it started on. */
export class GraphStore {
  readonly database: Database;

  private constructor(database: Database) {
    this.database = database;
  }

  static async open(path: string): Promise<GraphStore> {
    return new GraphStore(await openDatabase<Tables>(path, MIGRATIONS));
  }

  create(document: GraphDocument): Promise<Revision> {
    return this.database.transaction().execute(async (transaction) => {
      const saved = { id: randomUUID(), revision: 1, updatedAt: Date.now(), document };
      const latest = await insertRevision(transaction, saved);
      await transaction.insertInto('graphs').values({ id: saved.id, latest }).execute();
      return saved;
    });
  }

  /** Saves the revision after `expected`, unless that is not the latest or the graph is gone. */
  revise(id: string, expected: number, document: GraphDocument): Promise<Revision | undefined> {
    return this.database.transaction().execute(async (transaction) => {
      const current = await latestRevisions(transaction).where('id', '=', id).select('revision').executeTakeFirst();
      if (current?.revision !== expected) return undefined;
      const saved = { id, revision: expected + 1, updatedAt: Date.now(), document };
      const latest = await insertRevision(transaction, saved);
      await transaction.updateTable('graphs').set({ latest }).where('id', '=', id).execute();
      return saved;
    });
  }

  async latest(id: string): Promise<Revision | undefined> {
    const row = await latestRevisions(this.database).where('id', '=', id).selectAll('revisions').executeTakeFirst();
    return row && revisionOf(row);
  }

  /** Also of a graph that is deleted. */
  async revision(id: string, revision: number): Promise<Revision | undefined> {
    const row = await this.database
      .selectFrom('revisions')
      .selectAll()
      .where('graph_id', '=', id)
      .where('revision', '=', revision)
      .executeTakeFirst();
    return row && revisionOf(row);
  }

  /** The graph that was saved last comes first. */
  async list({ cursor, limit }: { cursor?: string; limit: number }): Promise<Page<Revision>> {
    const rows = await latestRevisions(this.database)
      .selectAll('revisions')
      .where('latest', '<', Number(cursor ?? Number.MAX_SAFE_INTEGER))
      .orderBy('latest', 'desc')
      .limit(limit + 1)
      .execute();
    const next = rows.length > limit ? String(rows[limit - 1]?.position) : undefined;
    return { items: rows.slice(0, limit).map(revisionOf), next };
  }

  /** The latest comes first. */
  async revisions(id: string, { cursor, limit }: { cursor?: string; limit: number }): Promise<Page<RevisionSummary>> {
    const rows = await this.database
      .selectFrom('revisions')
      .select(['revision', 'saved_at as updatedAt'])
      .where('graph_id', '=', id)
      .where('revision', '<', Number(cursor ?? Number.MAX_SAFE_INTEGER))
      .orderBy('revision', 'desc')
      .limit(limit + 1)
      .execute();
    return { items: rows.slice(0, limit), next: rows.length > limit ? String(rows[limit - 1]?.revision) : undefined };
  }

  async delete(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.database.deleteFrom('graphs').where('id', '=', id).executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  }

  close(): Promise<void> {
    return closeDatabase(this.database);
  }
}

function latestRevisions(database: Database): SelectQueryBuilder<Tables, keyof Tables, object> {
  return database.selectFrom('graphs').innerJoin('revisions', 'revisions.position', 'graphs.latest');
}

/** Gives the new row's position. */
async function insertRevision(database: Database, saved: Revision): Promise<number> {
  const { id, revision, updatedAt, document } = saved;
  const { position } = await database
    .insertInto('revisions')
    .values({ graph_id: id, revision, saved_at: updatedAt, document: JSON.stringify(document) })
    .returning('position')
    .executeTakeFirstOrThrow();
  return position;
}
