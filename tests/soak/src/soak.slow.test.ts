import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBank } from '@interlock/test-support/bank';
import { COMMAND_FROM_SOURCE } from '@interlock/test-support/processes';
import { beforeAll, describe, expect, it } from 'vitest';
import { POINTS } from './points.ts';
import { Soak } from './soak.ts';
import { oneServer, type Target } from './target.ts';

const RESTART_MS = 180_000;

describe('a server that is killed with kill -9', () => {
  let soak: Soak;
  let target: Target;
  beforeAll(async () => {
    const [directory, bank] = [mkdtempSync(join(tmpdir(), 'interlock-soak-')), await startBank()];
    target = oneServer(COMMAND_FROM_SOURCE, directory, bank.config);
    soak = new Soak(target, bank);
    await soak.start();
    return async () => {
      await Promise.all([target.stop('SIGKILL'), bank.close()]);
      rmSync(directory, { recursive: true });
    };
  }, RESTART_MS);

  it.each(POINTS.map(({ name }, seed) => [name, seed]))(
    '%s finishes every run, with at most one debit and none behind a failure',
    async (point, seed) => {
      const [keyed, unkeyed] = await soak.kill(seed);
      expect([keyed, unkeyed]).toMatchObject([
        { point, payment: 'execute_transfer' },
        { point, payment: 'wire' },
      ]);
    },
    RESTART_MS,
  );

  it('keeps payouts that start at once within their daily limit', async () => {
    const ends = (await soak.payouts(40)).map(({ status, reply }) => `${status} ${reply}`.trim());
    expect(ends).toEqual(expect.arrayContaining(['succeeded', 'refused quota']));
  });

  it('leaves a sound database', async () => {
    await target.stop('SIGKILL');
    expect(target.checkIntegrity).not.toThrow();
  });
});
