import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { testStore } from '../../testing/runtimes.ts';
import { temporaryDirectory } from '../../testing/temporary.ts';

const PAYER = fileURLToPath(new URL('../../testing/payer.ts', import.meta.url));
const payer = (directory, act) => promisify(execFile)(process.execPath, ['--import', 'tsx', PAYER, directory, act]);
const debits = (directory) => readFileSync(join(directory, 'ledger'), 'utf8').trim().split('\n');

describe('a process', () => {
  it('stays alive while a run is running, and ends by itself afterwards', async () => {
    expect(await payer(temporaryDirectory(), 'pay')).toEqual({ stdout: 'succeeded\n', stderr: '' });
  });

  it('is not held open by a run that waits, even for a year', async () => {
    expect(await payer(temporaryDirectory(), 'ask')).toEqual({ stdout: 'waiting\n', stderr: '' });
  });

  it('that is killed between the debit and its record pays once, and the next one finishes the run', async () => {
    const directory = temporaryDirectory();
    await expect(payer(directory, 'die')).rejects.toMatchObject({ signal: 'SIGKILL', stdout: '' });
    expect(debits(directory)).toHaveLength(1);
    expect((await payer(directory, 'pay')).stdout).toBe('succeeded\n');
    expect(debits(directory)).toHaveLength(1);
  });

  it('is refused a store that another has open', async () => {
    const directory = temporaryDirectory();
    await testStore(join(directory, 'runs.db'));
    await expect(payer(directory, 'pay')).rejects.toMatchObject({ stderr: expect.stringContaining('is in use') });
  });
});
