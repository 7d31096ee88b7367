import { Client } from '@interlock/api/testing/server';
import { startBank, transferBy } from '@interlock/test-support/bank';
import { temporaryDirectory } from '@interlock/test-support/files';
import { COMMAND_FROM_SOURCE } from '@interlock/test-support/processes';
import { describe, expect, it, onTestFinished } from 'vitest';
import { oneServer } from './target.ts';

const TWO_STARTS_MS = 240_000;

/** A server with a payment in flight that must not be sent again. */
async function paying(grace) {
  const bank = await startBank();
  const target = oneServer(COMMAND_FROM_SOURCE, temporaryDirectory(), bank.config, ['--grace', grace]);
  onTestFinished(() => Promise.all([target.stop('SIGKILL'), bank.close()]));
  await target.start();
  const api = new Client(target.url());
  await bank.hold({ operation: 'wire', beneficiary: 'payee', when: 'after' });
  const { id } = await api.transfer(await api.save(transferBy('wire')), 'Send 500 to payee', 'running');
  await bank.reached('payee');
  return { bank, target, api, id };
}

describe('SIGTERM', { timeout: TWO_STARTS_MS }, () => {
  it('takes no more requests, lets a payment in flight finish, and ends its event stream', async () => {
    const { bank, target, api, id } = await paying('600');
    const stream = await api.stream(id);
    const stopped = target.stop('SIGTERM');
    const isRefused = () =>
      api.send('GET /health').then(
        () => false,
        () => true,
      );
    await expect.poll(isRefused, { timeout: 60_000 }).toBe(true);

    await bank.release('payee');
    expect(await stream.text()).toMatch(/"type":"run.ended","status":"succeeded"/);
    expect(await stopped).toBe(0);
  });

  it('leaves a run that outlasts the grace to the next start, which does not pay again', async () => {
    const { bank, target, id } = await paying('0.1');
    expect(await target.stop('SIGTERM')).toBe(0);
    await target.start();
    await new Client(target.url()).until(id, 'unknown');
    expect((await bank.statement('payee')).requests).toBe(1);
  });
});
