import { loopbackBank, onePayment } from '@interlock/test-support/payments';
import { expect, test } from 'vitest';
import { newDirectory, start, write } from '../testing/command.ts';

/** Starts `interlock run`, and waits until the bank has a payment that it will never answer. */
async function whilePaying(timeoutMs) {
  const bank = await loopbackBank(() => ({ status: 'hang' }));
  const config = write(JSON.stringify(bank.config), 'interlock.config.json');
  const graph = write(JSON.stringify(onePayment({ timeoutMs })));
  const command = start(['run', graph, '--config', config, '--data', newDirectory()]);
  await expect.poll(() => bank.debits, { timeout: 60_000 }).toHaveLength(1);
  return { ...command, key: bank.requests[0].key.replaceAll('"', '') };
}

const IN_DOUBT = 'Send money may or may not have been done (amount 500).';

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  'after %s, run awaits its payment and says what became of it',
  async (signal) => {
    const { child, ended } = await whilePaying(2000);
    child.kill(signal);
    expect(await ended).toMatchObject({ status: 1, stdout: expect.stringContaining(IN_DOUBT) });
  },
);

test('after a second Ctrl+C, run says which payment is in flight', async () => {
  const { child, shows, ended } = await whilePaying(600_000);
  child.kill('SIGINT');
  await shows(/Cancelling/);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Send money .*amount 500/),
    stderr: expect.stringContaining('Do not run it again'),
  });
});

test('a run that is killed has given the key of its payment', async () => {
  const { child, ended, key } = await whilePaying(600_000);
  child.kill('SIGKILL');
  expect((await ended).stderr).toContain(`send calls pay with the key ${key}`);
});
