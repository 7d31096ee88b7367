// A real PostgreSQL, and a server, three workers and a bank, each in a process of its own.
import { startBank, transferBy } from '@interlock/test-support/bank';
import { COMMAND_FROM_SOURCE } from '@interlock/test-support/processes';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Cluster } from './cluster.ts';
import { Faults } from './faults.ts';
import { post, Transfer } from './transfer.ts';

async function setUp(maxConcurrent) {
  const bank = await startBank({ maxConcurrent });
  onTestFinished(() => bank.close());
  const cluster = await Cluster.start(COMMAND_FROM_SOURCE, bank.config);
  onTestFinished(() => cluster.close());
  return { bank, cluster };
}

describe('workers on PostgreSQL', { timeout: 900_000 }, () => {
  it('end every run and pay none twice, while they are killed and frozen and the database crashes', async () => {
    const { bank, cluster } = await setUp(32);
    const faults = new Faults(cluster, bank);
    const ended = await faults.run(50);
    expect(ended).toHaveLength(55);
    expect(ended.filter(({ fault }) => fault).map(({ status }) => status)).toEqual([
      'succeeded',
      'succeeded',
      'succeeded',
      'unknown',
      'unknown',
    ]);
    const payouts = (await faults.payouts(40)).map(({ status, reply }) => `${status} ${reply}`.trim());
    expect(payouts).toEqual(expect.arrayContaining(['succeeded', 'refused quota']));
  });

  it("keep to a connection's limit together", async () => {
    const { bank, cluster } = await setUp(3);
    await Promise.all([bank.slowDown(100), cluster.addWorker(['--calls', '3']), cluster.addWorker(['--calls', '3'])]);
    const { id: graphId } = await post(cluster, '/graphs', { document: transferBy('wire') });
    const order = (_, index) => new Transfer(cluster, { payment: 'wire', graphId, payee: `payee ${index}`, amount: 5 });
    const runs = await Promise.all(Array.from({ length: 12 }, order).map((transfer) => transfer.finish()));
    expect(new Set(runs.map(({ status }) => status))).toEqual(new Set(['succeeded']));
    expect((await bank.books()).busiest).toBeLessThanOrEqual(3);
  });
});
