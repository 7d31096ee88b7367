import { randomUUID } from 'node:crypto';
import { lockedTransaction } from '@interlock/runtime/locks';
import type { Actor, GraphDocument, Page, RevisionSummary, SavedGraph } from '@interlock/shared';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { type PageQuery, readPage } from '../../platform/db/page.ts';
import { actorText, type Database, type Tables } from '../../platform/db/schema.ts';

export type Revision = Omit<SavedGraph, 'diagnostics'>;

/** A graph's latest revision, which is its draft, and its live version. */
export type Head = Pick<SavedGraph, 'id' | 'revision' | 'live'>;

export interface Edit {
  document: GraphDocument;
  /** A document with errors has no review hash. */
  reviewHash?: string;
  who: Actor;
  restoredFrom?: number;
}

interface HeadRow extends Pick<Selectable<Tables['revisions']>, 'graph_id' | 'revision'> {
  live_version?: number | null;
  live_revision?: number | null;
}

function headOf({ graph_id: id, revision, live_version: version, live_revision }: HeadRow): Head {
  return { id, revision, ...(version && live_revision && { live: { version, revision: live_revision } }) };
}

function revisionOf(row: HeadRow & { saved_at: number; document: string }): Revision {
  return { ...headOf(row), updatedAt: row.saved_at, document: JSON.parse(row.document) };
}

/** Stores graphs. A revision never changes, so a run can always read the one that it started on. */
export class GraphStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Returns undefined if a graph has the id, or had it before it was deleted. */
  create(edit: Edit, id: string = randomUUID()): Promise<Revision | undefined> {
    return lockedTransaction(this.#database, `graph ${id}`, async (transaction) => {
      const earlier = transaction.selectFrom('revisions').select('revision').where('graph_id', '=', id).limit(1);
      if (await earlier.executeTakeFirst()) return undefined;
      const saved = { id, revision: 1, updatedAt: Date.now(), document: edit.document };
      const latest = await insertRevision(transaction, saved, edit, false);
      await transaction.insertInto('graphs').values({ id: saved.id, latest }).execute();
      return saved;
    });
  }

  /** Saves the next revision. Returns undefined if `expected` is not the latest revision, or the graph is deleted. */
  revise(id: string, expected: number, edit: Edit): Promise<Revision | undefined> {
    return lockedTransaction(this.#database, `graph ${id}`, async (transaction) => {
      const current = await heads(transaction).where('id', '=', id).select('substance').executeTakeFirst();
      if (current?.revision !== expected) return undefined;
      const saved = { ...headOf(current), revision: expected + 1, updatedAt: Date.now(), document: edit.document };
      const latest = await insertRevision(transaction, saved, edit, edit.reviewHash === current.substance);
      await transaction.updateTable('graphs').set({ latest }).where('id', '=', id).execute();
      return saved;
    });
  }

  async head(id: string): Promise<Head | undefined> {
    const row = await heads(this.#database).where('id', '=', id).executeTakeFirst();
    return row && headOf(row);
  }

  async latest(id: string): Promise<Revision | undefined> {
    const row = await heads(this.#database).where('id', '=', id).select(['saved_at', 'document']).executeTakeFirst();
    return row && revisionOf(row);
  }

  /** Finds a revision, even if its graph is deleted. */
  async revision(id: string, revision: number): Promise<Revision | undefined> {
    const row = await this.#database
      .selectFrom('revisions')
      .selectAll()
      .where('graph_id', '=', id)
      .where('revision', '=', revision)
      .executeTakeFirst();
    return row && revisionOf(row);
  }

  /** Lists graphs, the most recently saved first. */
  list(page: PageQuery): Promise<Page<Revision>> {
    return readPage(heads(this.#database).select(['latest', 'saved_at', 'document']), 'latest', page, revisionOf);
  }

  /** Lists graphs in the same order, without reading their documents. `cursor` continues the list after that graph. */
  listHeads(page: PageQuery): Promise<Page<Omit<Revision, 'document'> & { cursor: string }>> {
    return readPage(heads(this.#database).select(['latest', 'saved_at']), 'latest', page, (row) => ({
      ...headOf(row),
      updatedAt: row.saved_at,
      cursor: String(row.latest),
    }));
  }

  async idsAfter(after: string, limit: number): Promise<string[]> {
    const graphs = this.#database.selectFrom('graphs').select('id').where('id', '>', after);
    return (await graphs.orderBy('id').limit(limit).execute()).map(({ id }) => id);
  }

  /** Lists a graph's revisions, newest first. */
  revisions(id: string, page: PageQuery): Promise<Page<RevisionSummary>> {
    const revisions = this.#database
      .selectFrom('revisions')
      .select(['revision', 'saved_at', 'who', 'cosmetic', 'restored_from'])
      .where('graph_id', '=', id);
    return readPage(revisions, 'revision', page, (row) => ({
      revision: row.revision,
      updatedAt: row.saved_at,
      savedBy: JSON.parse(row.who),
      cosmetic: row.cosmetic === 1,
      restoredFrom: row.restored_from ?? undefined,
    }));
  }

  /** Deletes a graph. `beforeDelete` runs in the same transaction, and can stop the deletion by throwing. */
  delete(id: string, beforeDelete: (last: Revision, transaction: Database) => Promise<void>): Promise<boolean> {
    return lockedTransaction(this.#database, `graph ${id}`, async (transaction) => {
      const row = await heads(transaction).where('id', '=', id).select(['saved_at', 'document']).executeTakeFirst();
      if (!row) return false;
      await beforeDelete(revisionOf(row), transaction);
      await transaction.deleteFrom('graphs').where('id', '=', id).execute();
      return true;
    });
  }
}

function heads(database: Database): SelectQueryBuilder<Tables, 'graphs' | 'revisions', HeadRow> {
  return database
    .selectFrom('graphs')
    .innerJoin('revisions', 'revisions.position', 'graphs.latest')
    .select(['graph_id', 'revision', 'live_version'])
    .select((graphs) =>
      graphs
        .selectFrom('versions')
        .select('versions.revision')
        .whereRef('versions.graph_id', '=', 'graphs.id')
        .whereRef('versions.version', '=', 'graphs.live_version')
        .as('live_revision'),
    );
}

/** Returns the new row's position. */
async function insertRevision(database: Database, saved: Revision, edit: Edit, cosmetic: boolean): Promise<number> {
  const { position } = await database
    .insertInto('revisions')
    .values({
      graph_id: saved.id,
      revision: saved.revision,
      saved_at: saved.updatedAt,
      document: JSON.stringify(edit.document),
      who: actorText(edit.who),
      substance: edit.reviewHash ?? null,
      cosmetic: Number(cosmetic),
      restored_from: edit.restoredFrom ?? null,
    })
    .returning('position')
    .executeTakeFirstOrThrow();
  return position;
}
