// Reads the statistics of a cluster's PostgreSQL.
import assert from 'node:assert/strict';
import type { Cluster } from '../../tests/soak/src/cluster.ts';
import { numbersBelow } from '../support/graphs.ts';
import { timed } from './rows.ts';

export interface Writes {
  transactions: number;
  ownRows: number;
  dbosRows: number;
  walBytes: number;
  keptBytes: number;
}

/** Ends every other connection, since each reports its counters only when it closes or has been idle for ten seconds. */
export async function writesSoFar(cluster: Cluster): Promise<Writes> {
  await cluster.query(
    `select pg_terminate_backend(pid, 10000) from pg_stat_activity
     where backend_type = 'client backend' and pid <> pg_backend_pid()`,
  );
  // DBOS deletes each row that it inserts a minute later, so those deletions are counted in advance.
  const [writes] = await cluster.query<Writes>(
    `select pg_snapshot_xmax(pg_current_snapshot())::text::float as transactions,
       sum(n_tup_ins + n_tup_upd + n_tup_del) filter (where schemaname <> 'interlock_dbos')::float as "ownRows",
       sum(2 * n_tup_ins + n_tup_upd) filter (where schemaname = 'interlock_dbos')::float as "dbosRows",
       (pg_current_wal_lsn() - '0/0')::float as "walBytes",
       sum(pg_total_relation_size(relid)) filter (where schemaname = 'interlock_runs')::float as "keptBytes"
     from pg_stat_user_tables`,
  );
  assert(writes);
  return writes;
}

const CONNECTIONS = 16;
const COMMITS_EACH = 400;

/** Measures transactions that insert one row and then do `more`. They loop inside the database, so no client slows them. */
export async function commitsPerSecond(cluster: Cluster, more = ''): Promise<number> {
  await cluster.query('create table if not exists commits (number integer)');
  const loop = `do $$ begin for number in 1..${COMMITS_EACH} loop insert into commits values (number); ${more} commit; end loop; end $$`;
  const ms = await timed(() => Promise.all(numbersBelow(CONNECTIONS).map(() => cluster.query(loop))));
  return (1000 * CONNECTIONS * COMMITS_EACH) / ms;
}
