import { expect, it } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { greeter } from '../../testing/versions.ts';

it('says what is left of a quota, until the sandbox is reset', async () => {
  const { api } = await testServer();
  const daily = { tools: ['check_balance'], amount: '2', by: 'n', max: 3, windowMs: 1_000_000 };
  const id = await api.save(greeter('Hi', { quotas: { daily, each: { tools: ['check_balance'], max: 1 } } }));
  const run = async (status) => api.until((await api.send(`POST /graphs/${id}/runs`, {})).body.id, status);
  const quotas = async (query = '') => (await api.send(`GET /graphs/${id}/quotas${query}`)).body;
  await run('succeeded');
  expect((await run('refused')).problem.code).toBe('quota');

  const counts = [{ by: '1', used: 2, left: 1 }];
  expect(await quotas()).toEqual({
    items: [{ name: 'daily', mode: 'sandbox', max: 3, windowMs: 1_000_000, by: 'n', counts, hasMore: false }],
  });
  expect((await quotas('?by=2')).items[0].counts).toEqual([{ by: '2', used: 0, left: 3 }]);
  expect((await quotas('?limit=0')).status).toBe(400);

  await api.send('POST /sandbox/reset', {});
  expect((await quotas()).items[0].counts).toEqual([]);
  await run('succeeded');
});
