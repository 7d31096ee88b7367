import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSqliteStore, parseConfig } from '@interlock/runtime';
import { startBank, transferBy } from '@interlock/test-support/bank';
import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it, onTestFinished } from 'vitest';
import { testServer } from '../../testing/server.ts';

const CODE = 'code-493817';

describe('a one-time code', () => {
  it('is in no file of the data directory once its run has ended, while the server runs on', async () => {
    const [bank, dataDir] = [await startBank(), temporaryDirectory()];
    onTestFinished(() => bank.close());
    const { api, server } = await testServer({ dataDir, config: parseConfig(bank.config) });
    const holders = () => readdirSync(dataDir).filter((name) => readFileSync(join(dataDir, name)).includes(CODE));
    const graphId = await api.save(transferBy('execute_transfer'));
    const run = await api.transfer(graphId, 'Send 500 to new payee', 'waiting');
    await bank.hold({ operation: 'execute_transfer', beneficiary: 'new payee', when: 'before' });
    await api.answer(run, { port: 'approved', value: { otp: CODE } });
    await bank.reached('new payee');
    // The end of another run that had a secret moves the log into the database, and the code with it.
    const other = await api.transfer(graphId, 'Send 500 to new neighbour', 'waiting');
    await api.answer(other, { port: 'approved', value: { otp: 'another code' } });
    await expect.poll(holders, { timeout: 30_000 }).toEqual(['runs.db']);

    await bank.release('new payee');
    await api.until(run.id, 'succeeded');
    await expect.poll(holders, { timeout: 30_000 }).toEqual([]);
    // An ended run's events and snapshot are packed, so a search of the files would not find it there.
    await server.close();
    const store = await openSqliteStore(join(dataDir, 'runs.db'));
    onTestFinished(() => store.close());
    const stored = JSON.stringify([await store.load(run.id), await store.events(run.id, 0)]);
    expect([stored.includes('verify_otp'), stored.includes(CODE)]).toEqual([true, false]);
  });
});
