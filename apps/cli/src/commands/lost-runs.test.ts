import { readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '@interlock/api/platform/db/backup';
import { testServer } from '@interlock/api/testing/server';
import { locationOf, testDatabase } from '@interlock/api/testing/storage';
import { closeDatabase, openDatabase } from '@interlock/runtime/database';
import { onPostgres } from '@interlock/runtime/testing/postgres';
import { query } from '@interlock/runtime/testing/postgres-server';
import { copyOfStored, temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sourcesIn } from '../clients/sources.ts';
import { forgetRunsCommand } from './forget-runs.ts';

const REFUSAL = /could be paid twice.*Restore a backup.*forget-runs/;

const fileIn = (dataDir) => join(dataDir, 'runs.db');
const remove = (dataDir) => {
  for (const suffix of ['', '-wal', '-shm']) rmSync(fileIn(dataDir) + suffix, { force: true });
};
const inPostgres = (text) => async (dataDir) => query((await locationOf(dataDir)).databaseUrl, text);

const LOSSES = onPostgres
  ? {
      dropped: inPostgres('drop schema interlock_runs cascade'),
      'without the table of runs': inPostgres('drop table interlock_runs.runs'),
      emptied: inPostgres('truncate interlock_runs.runs, interlock_runs.events, interlock_runs.settings'),
    }
  : {
      deleted: remove,
      emptied: (dataDir) => truncateSync(fileIn(dataDir)),
      async 'a database with no tables'(dataDir) {
        remove(dataDir);
        await closeDatabase(await openDatabase(fileIn(dataDir), { migrations: [] }));
      },
    };

async function usedDirectory() {
  const dataDir = temporaryDirectory();
  const { api, server } = await testServer({ dataDir });
  await api.transfer(await api.save(), 'Send ₹500 to Priya', 'succeeded');
  await server.close();
  return dataDir;
}

describe('a server', () => {
  it.each(Object.keys(LOSSES))('refuses to start, each time, when the store of its runs is %s', async (loss) => {
    const dataDir = await usedDirectory();
    await LOSSES[loss](dataDir);
    await expect(testServer({ dataDir })).rejects.toThrow(REFUSAL);
    await expect(testServer({ dataDir })).rejects.toThrow(REFUSAL);
  });

  it('starts with its graphs after forget-runs, which does nothing while the runs are there', async () => {
    const dataDir = await usedDirectory();
    vi.stubEnv('DATABASE_URL', (await locationOf(dataDir)).databaseUrl ?? '');
    onTestFinished(() => vi.unstubAllEnvs());
    await expect(forgetRunsCommand({ data: dataDir })).rejects.toThrow('no runs have been lost');
    await Object.values(LOSSES)[0](dataDir);
    await forgetRunsCommand({ data: dataDir });
    const { api } = await testServer({ dataDir });
    expect((await api.send('GET /graphs')).body.items).toHaveLength(1);
  });

  it('starts where the first start was cut short, or only an admin has been made', async () => {
    const dataDir = temporaryDirectory();
    await testDatabase(dataDir);
    await LOSSES[onPostgres ? 'dropped' : 'a database with no tables'](dataDir);
    expect((await (await testServer({ dataDir })).api.send('GET /runs')).body.items).toEqual([]);
  });
});

it.skipIf(onPostgres)('neither a server nor a command touches what is left of an emptied runs.db', async () => {
  const dataDir = copyOfStored();
  const log = readFileSync(`${fileIn(dataDir)}-wal`);
  truncateSync(fileIn(dataDir));
  await expect(sourcesIn({ data: dataDir })).rejects.toThrow(REFUSAL);
  await expect(backUp(dataDir, temporaryDirectory())).rejects.toThrow(REFUSAL);
  await expect(testServer({ dataDir })).rejects.toThrow(REFUSAL);
  expect(readFileSync(`${fileIn(dataDir)}-wal`).equals(log)).toBe(true);
});
