import { SANDBOX_SCHEMA, sandboxOn } from '@interlock/sandbox';
import { SHOP } from '@interlock/test-support/callers';
import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { AuditLog } from '../../modules/audit/store.ts';
import { testServer } from '../../testing/server.ts';
import { testDatabase, testStorage } from '../../testing/storage.ts';

describe('a storage', () => {
  it('lets many share a name, and one who wants it alone waits for them', async () => {
    const { lock } = await testStorage(temporaryDirectory());
    const order = [];
    let exclusive: Promise<unknown> | undefined;
    await lock('a', 'shared', async () => {
      await lock('a', 'shared', async () => order.push('shared'));
      exclusive = lock('a', 'exclusive', async () => order.push('exclusive'));
      await lock('b', 'exclusive', async () => order.push('other name'));
      order.push('first ends');
    });
    await exclusive;
    expect(order).toEqual(['shared', 'other name', 'first ends', 'exclusive']);
    await expect(lock('a', 'exclusive', () => Promise.reject(new Error('Failed')))).rejects.toThrow('Failed');
    expect(await lock('a', 'exclusive', async () => 'free again')).toBe('free again');
  });

  it('gives each payer a burst, says how long to wait, and then gives more', async () => {
    const { rateLimiter } = await testStorage(temporaryDirectory());
    const hour = 3_600_000;
    const waits = await Promise.all(Array.from({ length: 20 }, () => rateLimiter('shop', hour, 5)));
    expect(waits.filter((ms) => ms === 0)).toHaveLength(5);
    expect(waits.filter((ms) => ms > hour * 0.9 && ms <= hour)).toHaveLength(15);
    expect(await rateLimiter('desk', 20.5, 1)).toBe(0);
    await expect.poll(() => rateLimiter('desk', 20.5, 1), { timeout: 30_000 }).toBe(0);
  });

  it('keeps apart texts that differ in control characters', async () => {
    const audit = new AuditLog(await testDatabase(temporaryDirectory()));
    const ids = ['a', 'a\0', 'a\u0001', 'a\u0001\u0001', 'a\u0001\u0002', 'a\0\u0002'];
    for (const runId of ids)
      await audit.record({ who: { id: '', name: '', kind: 'local' }, action: '', runId, detail: { runId } });
    for (const runId of ids)
      expect((await audit.list({ runId, limit: 9 })).items).toMatchObject([{ detail: { runId } }]);
  });

  it('takes a payee whose name no index could hold', async () => {
    const { connection } = await sandboxOn(await (await testStorage(temporaryDirectory())).open(SANDBOX_SCHEMA));
    const beneficiary = Array.from({ length: 1000 }, () => crypto.randomUUID()).join('');
    expect(await connection.execute_transfer({ amount: 1, beneficiary }, { key: 'k' })).toEqual({
      reference: 'TXN-0001',
    });
  });

  it('finds nothing, and does not fail, for a NUL or a number of any size', async () => {
    const { api } = await testServer({ worker: false });
    const id = await api.save(SHOP);
    const run = await api.transfer(id, 'buy', 'waiting');
    await api.send(`POST /runs/${run.id}/cancel`);
    const big = '999999999999999';
    const missing = ['/runs/%00', '/graphs/%00', `/graphs/${id}/revisions/${big}`, `/graphs/${id}/versions/${big}`];
    for (const path of missing) expect((await api.send(`GET ${path}`)).status, path).toBe(404);
    const lists = ['/runs?graphId=%00', `/runs?from=${big}&cursor=${big}`, `/audit?who=%00&version=${big}`];
    for (const path of lists) expect((await api.send(`GET ${path}`)).body, path).toEqual({ items: [] });
    expect((await api.stream(run.id, big)).status).toBe(204);
  });
});
