// One worker beside three, on a PostgreSQL of their own and an HTTP bank, and what a run costs that database.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBank, transferBy } from '../../apps/api/src/soak/bank.ts';
import { Cluster } from '../../apps/api/src/soak/cluster.ts';
import { post } from '../../apps/api/src/soak/transfer.ts';
import { fromRoot } from '../support/paths.ts';
import { against, figure, printHead, printRow } from '../support/report.ts';

interface Load {
  workers: number;
  calls: number;
  toolMs: number;
  runs: number;
}

interface Writes {
  transactions: number;
  rows: number;
  walBytes: number;
  keptBytes: number;
}

const CLIENTS = 4;
/** PostgreSQL reports a connection's counters when it closes, or once it has been idle for ten seconds. */
const COUNTERS_MS = 11_000;

async function writesSoFar(cluster: Cluster): Promise<Writes> {
  const [writes] = await cluster.query<Writes>(
    `select pg_snapshot_xmax(pg_current_snapshot())::text::float as transactions,
       sum(n_tup_ins + n_tup_upd + n_tup_del)::float as rows,
       (pg_current_wal_lsn() - '0/0')::float as "walBytes",
       sum(pg_total_relation_size(relid)) filter (where schemaname = 'interlock_runs')::float as "keptBytes"
     from pg_stat_user_tables`,
  );
  assert(writes);
  return writes;
}

/** From the first request until the last run has ended. */
async function measure(
  { workers, calls, toolMs, runs }: Load,
  countsWrites = false,
): Promise<{ perSecond: number; writes?: Writes }> {
  const bank = await startBank({ maxConcurrent: 1000 });
  const cluster = await Cluster.start([fromRoot('dist/cli.js')], bank.config);
  try {
    await bank.slowDown(toolMs);
    await Promise.all(Array.from({ length: workers }, () => cluster.addWorker(['--calls', String(calls)])));
    const { id } = await post<{ id: string }>(cluster, '/graphs', { document: transferBy('execute_transfer') });
    if (countsWrites) await sleep(COUNTERS_MS);
    const before = await writesSoFar(cluster);

    const began = performance.now();
    let next = 0;
    const client = async (): Promise<void> => {
      while (next < runs)
        await post(cluster, `/graphs/${id}/runs`, { input: { message: `Send 500 to payee ${next++}` } });
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    while ((await cluster.query("select from interlock_runs.runs where status = 'running' limit 1")).length > 0)
      await sleep(200);
    const perSecond = runs / ((performance.now() - began) / 1000);

    assert.deepEqual(await cluster.query('select distinct status from interlock_runs.runs'), [{ status: 'succeeded' }]);
    const { debits, busiest } = await bank.books();
    assert(
      debits === runs && busiest <= workers * calls,
      `The bank made ${debits} debits, ${busiest} calls at a time.`,
    );
    if (!countsWrites) return { perSecond };
    for (const worker of cluster.workers) await cluster.stopWorker(worker, 'SIGTERM');
    await sleep(COUNTERS_MS);
    const after = await writesSoFar(cluster);
    const each = (name: keyof Writes): number => (after[name] - before[name]) / runs;
    return {
      perSecond,
      writes: {
        transactions: each('transactions'),
        rows: each('rows'),
        walBytes: each('walBytes'),
        keptBytes: each('keptBytes'),
      },
    };
  } finally {
    await Promise.all([cluster.close(), bank.close()]);
  }
}

const slow = { calls: 4, toolMs: 200 };
const one = await measure({ ...slow, workers: 1, runs: 60 });
const three = await measure({ ...slow, workers: 3, runs: 180 });
printHead(['Transfers a second', 'One worker', 'Three workers', 'Ratio', 'Target']);
const ratio = against(three.perSecond / one.perSecond, { atLeast: 2.5 });
printRow([
  'Tools of 200 ms, four calls at a time per worker',
  figure(one.perSecond),
  figure(three.perSecond),
  ...ratio,
]);

const { perSecond, writes } = await measure({ workers: 1, calls: 32, toolMs: 0, runs: 600 }, true);
assert(writes);
console.log('\nWith instant tools, and the server, one worker, the bank and PostgreSQL on this one machine:\n');
printHead(['Transfers a second', 'Writing transactions each', 'Rows written', 'WAL, kB', 'Tables and indexes, kB']);
printRow([perSecond, writes.transactions, writes.rows, writes.walBytes / 1000, writes.keptBytes / 1000].map(figure));
