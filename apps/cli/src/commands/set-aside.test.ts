import { testServer } from '@interlock/api/testing/server';
import { testStorage } from '@interlock/api/testing/storage';
import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it, vi } from 'vitest';
import { runsCommand } from './runs.ts';

/** A server with a transfer that waits for its approval, and has since been set aside. */
async function withRunSetAside() {
  const dataDir = temporaryDirectory();
  const before = await testServer({ dataDir });
  const run = await before.api.transfer(await before.api.save(), 'Send ₹75,000 to Priya', 'waiting');
  await before.server.close();
  const store = await (await testStorage(dataDir)).openRuns();
  await store.crashes.setAside(run.id, { at: 1, reason: 'It is a test.' });
  await store.close();
  const { api } = await testServer({ dataDir });
  const listed = async () => (await api.send('GET /runs?setAside=true')).body.items;
  return { api, run, listed };
}

describe('a run that is set aside', () => {
  it('is listed, takes no answer, and goes on after a retry', async () => {
    const { api, run, listed } = await withRunSetAside();
    expect(await listed()).toMatchObject([{ id: run.id, status: 'waiting', setAside: { reason: 'It is a test.' } }]);
    expect((await api.answer(run)).body).toMatchObject({ status: 409, detail: expect.stringContaining('set aside') });
    const print = vi.spyOn(console, 'log').mockReturnValue();
    await runsCommand({ url: api.url, status: 'waiting', limit: 10 });
    expect(print.mock.calls[0][0]).toMatch(/set aside.*It is a test\./);
    print.mockRestore();

    const retry = async () => (await api.send(`POST /runs/${run.id}/retry`)).status;
    expect([await retry(), await retry(), await listed()]).toEqual([200, 409, []]);
    await api.answer(run);
    await api.until(run.id, 'succeeded');
  });

  it('can be cancelled', async () => {
    const { api, run, listed } = await withRunSetAside();
    expect((await api.send(`POST /runs/${run.id}/cancel`)).body.status).toBe('cancelled');
    expect(await listed()).toEqual([]);
  });
});
