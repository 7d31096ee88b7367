import { expect, it } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { eventsOf } from '../../testing/server.ts';

it('an API key that is revoked works no more, and its open event stream ends', async () => {
  const { admin, service } = await testTeam();
  const app = await service('app', ['run']);
  const run = await app.transfer(await admin.save(), 'Send ₹75,000 to Priya', 'waiting');
  const [revoked, kept] = [await app.stream(run.id), await admin.stream(run.id)];
  await admin.send(`DELETE /keys/${app.id}`);
  expect((await app.send('GET /session')).status).toBe(401);
  expect((await eventsOf(revoked)).at(-1).type).toBe('interrupt.opened');
  await admin.send(`POST /runs/${run.id}/cancel`);
  expect((await eventsOf(kept)).at(-1).type).toBe('run.ended');
  const actions = (await admin.send('GET /audit')).body.items.map(({ action }) => action);
  expect(actions).toEqual(expect.arrayContaining(['key.made', 'key.revoked']));
});
