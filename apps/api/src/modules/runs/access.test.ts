import { expect, it } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';

it("a service that repeats another's idempotency key is not shown that run", async () => {
  const team = await testTeam();
  const [shop, other] = [await team.service('shop', ['run']), await team.service('other', ['run'])];
  const route = `POST /graphs/${await team.admin.save()}/runs`;
  const start = (service) =>
    service.send(route, { input: { message: 'Send 5 to Priya' } }, { 'Idempotency-Key': 'one' });
  const { body: run } = await start(shop);
  expect([(await start(other)).status, (await start(shop)).body.id]).toEqual([403, run.id]);
});
