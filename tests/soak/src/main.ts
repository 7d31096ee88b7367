// `npm run soak -- [--seeds N] [--from N]` kills the built command once for each seed.
// `npm run soak -- --workers [--transfers N]` breaks a cluster of it on PostgreSQL. Both end with `--payouts N` at once,
// and print how the runs ended.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { startBank } from '@interlock/test-support/bank';
import { Cluster } from './cluster.ts';
import { Faults } from './faults.ts';
import { Soak } from './soak.ts';
import { oneServer } from './target.ts';

const BUILT_COMMAND = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '200' },
    from: { type: 'string', default: '0' },
    workers: { type: 'boolean' },
    transfers: { type: 'string', default: '2000' },
    payouts: { type: 'string', default: '200' },
  },
});
if (
  ![values.seeds, values.transfers, values.payouts].every((count) => /^[1-9]\d*$/.test(count)) ||
  !/^\d+$/.test(values.from)
) {
  throw new RangeError('--seeds, --transfers and --payouts are whole numbers from 1, and --from one from 0.');
}

async function killOneServer(seeds: number, from: number): Promise<object[]> {
  const directory = mkdtempSync(join(tmpdir(), 'interlock-soak-'));
  const bank = await startBank();
  const target = oneServer([BUILT_COMMAND], directory, bank.config);
  const soak = new Soak(target, bank);
  const outcomes: object[] = [];
  await soak.start();
  for (let seed = from; seed < from + seeds; seed++) {
    const found = await soak.kill(seed).catch((cause: unknown) => {
      throw new Error(`Seed ${seed} failed. Its data is in ${directory}.`, { cause });
    });
    outcomes.push(...found);
    console.error(`Seed ${seed}: ${found[0]?.point}`);
  }
  outcomes.push(...(await soak.payouts(Number(values.payouts))));
  await target.stop('SIGTERM');
  await bank.close();
  target.checkIntegrity();
  rmSync(directory, { recursive: true });
  return outcomes;
}

async function breakCluster(transfers: number): Promise<object[]> {
  const bank = await startBank({ maxConcurrent: 32 });
  const cluster = await Cluster.start([BUILT_COMMAND], bank.config);
  const faults = new Faults(cluster, bank);
  try {
    return [...(await faults.run(transfers)), ...(await faults.payouts(Number(values.payouts)))];
  } finally {
    await Promise.all([cluster.close(), bank.close()]);
  }
}

const outcomes = values.workers
  ? await breakCluster(Number(values.transfers))
  : await killOneServer(Number(values.seeds), Number(values.from));
const tally = new Map<string, { runs: number }>();
for (const outcome of outcomes) {
  const kind = Object.values(outcome).join();
  tally.set(kind, { ...outcome, runs: (tally.get(kind)?.runs ?? 0) + 1 });
}
console.table([...tally.keys()].sort().map((kind) => tally.get(kind)));
console.log(`${outcomes.length} runs, and no promise broken.`);
