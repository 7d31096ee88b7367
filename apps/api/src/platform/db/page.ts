import type { Page } from '@interlock/shared';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from './schema.ts';

export interface PageQuery {
  /** The `next` of the page before. */
  cursor?: string;
  limit: number;
}

/** Reads one page of a query, in descending order of `column`. That must be a unique number which the query selects. */
export async function readPage<Table extends keyof Tables, Row, Item>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  column: keyof Row & string,
  { cursor, limit }: PageQuery,
  itemOf: (row: Row) => Item,
): Promise<Page<Item>> {
  const rows = await query
    .where(sql.ref(column), '<', Number(cursor ?? Number.MAX_SAFE_INTEGER))
    .orderBy(sql.ref(column), 'desc')
    .limit(limit + 1)
    .execute();
  const next = rows.length > limit ? String(rows[limit - 1]?.[column]) : undefined;
  return { items: rows.slice(0, limit).map(itemOf), next };
}
