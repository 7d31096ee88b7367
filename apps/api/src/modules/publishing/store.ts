import type { Plan } from '@interlock/engine';
import { lockedTransaction } from '@interlock/runtime/locks';
import type { Actor, Dossier, Obstacle, Page, VersionSummary } from '@interlock/shared';
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { type PageQuery, readPage } from '../../platform/db/page.ts';
import { actorText, type Database, type Tables } from '../../platform/db/schema.ts';
import type { AuditLog } from '../audit/store.ts';
import { requireLatestRevision } from './latest-revision.ts';
import { quotaClashes, requireNoQuotaClash } from './shared-quotas.ts';

export interface NewVersion extends Pick<VersionSummary, 'graphId' | 'revision' | 'name' | 'fingerprint' | 'note'> {
  who: Actor;
  reviewHash: string;
  dossier: Dossier;
  plan?: Plan;
  /** If given, the version is refused unless this is still the latest revision. */
  latest?: number;
}

type Row = Omit<Selectable<Tables['versions']>, 'dossier' | 'substance'> & { live_version: number | null };

const SUMMARY = ['graph_id', 'version', 'revision', 'name', 'fingerprint', 'at', 'who', 'note'] as const;

function summaryOf({ graph_id, at, who, live_version, ...rest }: Row): VersionSummary {
  return {
    graphId: graph_id,
    ...rest,
    publishedAt: at,
    publishedBy: JSON.parse(who),
    live: live_version === rest.version,
  };
}

/** Changes a graph's live version. Returns false if it is no longer `from`, or the graph is deleted. */
async function moveLive(database: Database, id: string, from: number | undefined, to: number): Promise<boolean> {
  const moved = await database
    .updateTable('graphs')
    .set({ live_version: to })
    .where('id', '=', id)
    .where('live_version', from === undefined ? 'is' : '=', from ?? null)
    .returning('id')
    .execute();
  return moved.length > 0;
}

/** Stores published versions, which never change. Each write is one transaction with its audit entries. */
export class VersionStore {
  readonly #database: Database;
  readonly #audit: AuditLog;

  constructor(database: Database, audit: AuditLog) {
    this.#database = database;
    this.#audit = audit;
  }

  requireLatestRevision(graphId: string, expected?: number): Promise<void> {
    return requireLatestRevision(this.#database, graphId, expected);
  }

  quotaClashes(graphId: string, plan: Plan): Promise<Obstacle[]> {
    return quotaClashes(this.#database, graphId, plan);
  }

  /** Returns the new version's number, or undefined if `dossier.replaced` is no longer the live version. */
  publish({ graphId, who, dossier, plan, latest, reviewHash, ...columns }: NewVersion): Promise<number | undefined> {
    return lockedTransaction(this.#database, `graph ${graphId}`, async (transaction) => {
      await requireLatestRevision(transaction, graphId, latest);
      await requireNoQuotaClash(transaction, graphId, plan);
      const { last } = await transaction
        .selectFrom('versions')
        .select(({ fn }) => fn.max<number | null>('version').as('last'))
        .where('graph_id', '=', graphId)
        .executeTakeFirstOrThrow();
      const version = (last ?? 0) + 1;
      if (!(await moveLive(transaction, graphId, dossier.replaced, version))) return undefined;
      const row = { graph_id: graphId, version, at: Date.now(), who: actorText(who), dossier: JSON.stringify(dossier) };
      await transaction
        .insertInto('versions')
        .values({ ...columns, ...row, substance: reviewHash })
        .execute();

      const about = { who, graphId, version };
      for (const override of dossier.overrides) {
        await this.#audit.record({ ...about, action: 'rule.overridden', detail: override }, transaction);
      }
      const detail = { ...columns, replaced: dossier.replaced ?? null };
      await this.#audit.record({ ...about, action: 'version.published', detail }, transaction);
      return version;
    });
  }

  /** Makes a version live in place of `replaced`, unless that is no longer the live one. */
  reinstate(
    { graphId, version, name }: VersionSummary,
    replaced: number,
    who: Actor,
    reason: string,
    plan?: Plan,
  ): Promise<boolean> {
    return lockedTransaction(this.#database, `graph ${graphId}`, async (transaction) => {
      await requireNoQuotaClash(transaction, graphId, plan);
      if (!(await moveLive(transaction, graphId, replaced, version))) return false;
      const detail = { name, replaced, reason };
      await this.#audit.record({ who, action: 'version.reinstated', graphId, version, detail }, transaction);
      return true;
    });
  }

  /** Finds a version, even if its graph is deleted. */
  async find(graphId: string, version: number): Promise<{ summary: VersionSummary; dossier: Dossier } | undefined> {
    const row = await this.#of(graphId).select('dossier').where('version', '=', version).executeTakeFirst();
    if (!row) return undefined;
    const { dossier, ...summary } = row;
    return { summary: summaryOf(summary), dossier: JSON.parse(dossier) };
  }

  /** Lists a graph's versions, newest first. */
  list(graphId: string, page: PageQuery): Promise<Page<VersionSummary>> {
    return readPage(this.#of(graphId), 'version', page, summaryOf);
  }

  #of(graphId: string): SelectQueryBuilder<Tables, 'versions', Row> {
    return this.#database
      .selectFrom('versions')
      .select(SUMMARY)
      .select((versions) =>
        versions.selectFrom('graphs').select('live_version').whereRef('id', '=', 'graph_id').as('live_version'),
      )
      .where('graph_id', '=', graphId);
  }
}
