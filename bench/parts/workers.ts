// Compares one worker with three, on their own PostgreSQL and HTTP bank, and measures what a run costs the database.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster } from '../../tests/soak/src/cluster.ts';
import { post } from '../../tests/soak/src/transfer.ts';
import { startBank, transferBy } from '../../tests/support/src/bank.ts';
import { commitsPerSecond, type Writes, writesSoFar } from '../growth/postgres.ts';
import { timed } from '../growth/rows.ts';
import { numbersBelow } from '../support/graphs.ts';
import { fromRoot } from '../support/paths.ts';
import { against, figure, printHead, printRow } from '../support/report.ts';

const CLIENTS = 4;
const CALLS = 4;

const bank = await startBank({ maxConcurrent: 1000 });
const cluster = await Cluster.start([fromRoot('dist/cli.js')], bank.config).catch(async (error: unknown) => {
  await bank.close();
  throw error;
});
let started = 0;

async function isAnyRunning(): Promise<boolean> {
  const response = await fetch(`${cluster.url()}/api/runs?status=running&limit=1`);
  return ((await response.json()) as { items: unknown[] }).items.length > 0;
}

/** Times a load, from the first request until the last run has ended. */
async function transfersPerSecond(graphId: string, runs: number): Promise<number> {
  const last = started + runs;
  const client = async (): Promise<void> => {
    while (started < last)
      await post(cluster, `/graphs/${graphId}/runs`, { input: { message: `Send 500 to payee ${started++}` } });
  };
  const ms = await timed(async () => {
    await Promise.all(numbersBelow(CLIENTS).map(client));
    while (await isAnyRunning()) await sleep(100);
  });
  assert.deepEqual(await cluster.query('select distinct status from interlock_runs.runs'), [{ status: 'succeeded' }]);
  assert.equal((await bank.books()).debits, started);
  return (1000 * runs) / ms;
}

/** Adds workers until there are `workers`, and gives each the same number of runs: a few to warm up, and those that count. */
async function withWorkers(graphId: string, workers: number): Promise<number> {
  const missing = numbersBelow(workers - cluster.workers.size);
  await Promise.all(missing.map(() => cluster.addWorker(['--calls', String(CALLS)])));
  await transfersPerSecond(graphId, 6 * workers);
  const perSecond = await transfersPerSecond(graphId, 40 * workers);
  assert.equal((await bank.books()).busiest, workers * CALLS);
  return perSecond;
}

const stopWorkers = (): Promise<unknown> =>
  Promise.all([...cluster.workers].map((worker) => cluster.stopWorker(worker, 'SIGTERM')));

try {
  const { id } = await post<{ id: string }>(cluster, '/graphs', { document: transferBy('execute_transfer') });
  const before = await writesSoFar(cluster);
  await bank.slowDown(200);
  const [one, three] = [await withWorkers(id, 1), await withWorkers(id, 3)];
  printHead(['Transfers a second', 'One worker', 'Three workers', 'Ratio', 'Target']);
  const load = 'Tools of 200 ms, four calls at a time per worker';
  printRow([load, figure(one), figure(three), ...against(three / one, { atLeast: 2.5 })]);

  await stopWorkers();
  const after = await writesSoFar(cluster);
  const each = (name: keyof Writes, unit = 1): string => figure((after[name] - before[name]) / started / unit);
  console.log();
  printHead(['', 'Writing transactions', "Interlock's rows", "DBOS's rows", 'WAL, kB', 'Tables and indexes, kB']);
  const rows = [each('ownRows'), each('dbosRows')];
  printRow(['Each of those transfers', each('transactions'), ...rows, each('walBytes', 1000), each('keptBytes', 1000)]);

  await bank.slowDown(0);
  await cluster.addWorker([]);
  await transfersPerSecond(id, 50);
  console.log();
  printHead(['As fast as this machine goes', 'A second']);
  printRow(['Transfers with instant tools, on one worker', figure(await transfersPerSecond(id, 200))]);
  await stopWorkers();
  printRow(['Commits of one row, from 16 connections', figure(await commitsPerSecond(cluster))]);
  printRow(['The same, each with a `NOTIFY`', figure(await commitsPerSecond(cluster, 'notify benchmark;'))]);
} finally {
  await Promise.all([cluster.close(), bank.close()]);
}
