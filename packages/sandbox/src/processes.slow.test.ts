import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { openSandbox } from './index.ts';

test('processes that open a new bank together never overdraw it or pay a key twice', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'interlock-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const shared = join(directory, 'shared');
  const script = `
    const { openSandbox } = await import(${JSON.stringify(new URL('index.ts', import.meta.url).href)});
    const sandbox = await openSandbox(process.argv[1]);
    for (let i = 0; i < 40; i++) {
      const context = { key: i % 2 ? 'both-' + i : process.pid + '-' + i, signal: new AbortController().signal };
      await sandbox.connection.execute_transfer({ amount: 3000, beneficiary: 'Priya' }, context);
    }
    await sandbox.close();`;
  const args = ['--import=tsx', '--input-type=module', '-e', script, shared];
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args)));
  const sandbox = await openSandbox(shared);
  const { balance, transfers } = await sandbox.view().finally(sandbox.close);
  expect([balance, transfers.length, new Set(transfers.map(({ key }) => key)).size]).toEqual([0, 50, 50]);
});
