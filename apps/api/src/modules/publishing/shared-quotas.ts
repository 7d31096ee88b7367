import { describeAllowance, haveSameLimit, type Plan } from '@interlock/engine';
import { lockAlso } from '@interlock/runtime/locks';
import { type GraphDocument, type Obstacle, type Quota, quoted, spaced } from '@interlock/shared';
import type { Database } from '../../platform/db/schema.ts';
import { refusal } from './gate.ts';

/** Lists the quotas of a document and its subgraphs, each with its own graph. */
function quotasIn(graph: GraphDocument): { name: string; quota: Quota; graph: GraphDocument }[] {
  return [
    ...Object.entries(graph.quotas ?? {}).map(([name, quota]) => ({ name, quota, graph })),
    ...Object.values(graph.subgraphs ?? {}).flatMap(quotasIn),
  ];
}

/** Quotas without a window share nothing, so two of those never clash. */
const clashes = (one: Quota, other: Quota): boolean =>
  (one.windowMs ?? other.windowMs) !== undefined && !haveSameLimit(one, other);

/** Lists the quotas of a plan whose names another live graph uses with another limit or window. */
export async function quotaClashes(database: Database, graphId: string, { quotas }: Plan): Promise<Obstacle[]> {
  if (quotas.size === 0) return [];
  const others = await database
    .selectFrom('graphs')
    .innerJoin('versions', (join) =>
      join.onRef('versions.graph_id', '=', 'graphs.id').onRef('versions.version', '=', 'graphs.live_version'),
    )
    .innerJoin('revisions', (join) =>
      join.onRef('revisions.graph_id', '=', 'graphs.id').onRef('revisions.revision', '=', 'versions.revision'),
    )
    .select(['versions.name', 'revisions.document'])
    .where('graphs.id', '!=', graphId)
    .where('revisions.document', 'like', '%"quotas":{"%')
    .execute();
  const found = new Map<string, Obstacle>();
  for (const other of others) {
    for (const { name, quota, graph } of quotasIn(JSON.parse(other.document))) {
      if (!clashes(quota, quotas.get(name) ?? quota)) continue;
      const message = `The live graph ${quoted(other.name)} has a quota ${quoted(spaced(name))} of ${describeAllowance(quota, graph)}. Graphs share a quota by its name, so give this one the same limit and window, or another name.`;
      found.set(name, { type: 'quota', name, message });
    }
  }
  return [...found.values()];
}

/** Throws if a plan's quotas clash. Until `transaction` ends, no other graph with a quota can go live. */
export async function requireNoQuotaClash(transaction: Database, graphId: string, plan?: Plan): Promise<void> {
  if (!plan || plan.quotas.size === 0) return;
  await lockAlso(transaction, 'live quotas');
  const obstacles = await quotaClashes(transaction, graphId, plan);
  if (obstacles.length > 0) throw refusal(obstacles);
}
