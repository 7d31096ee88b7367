import { expect, it } from 'vitest';
import { testTeam } from '../../testing/accounts.ts';
import { eventsOf, testServer } from '../../testing/server.ts';

const open = (client, query) => fetch(`${client.url}/api/events?${query}`, { headers: client.credentials });

async function messagesOf(response) {
  const lines = (await response.text()).split('\n').filter((line) => line.startsWith('data: '));
  return lines.map((line) => JSON.parse(line.slice('data: '.length)));
}

it('gives each run the events of its own stream, from its own place, and closes when all have ended', async () => {
  const { api } = await testServer();
  const graphId = await api.save();
  const ended = await api.transfer(graphId, 'Send 500 to Priya', 'succeeded');
  const waiting = await api.transfer(graphId, 'Send ₹75,000 to Priya', 'waiting');
  const response = await open(api, `runs=${ended.id}:3,${waiting.id}:0`);
  await api.answer(waiting);
  const messages = await messagesOf(response);
  const of = ({ id }) => messages.filter(({ runId }) => runId === id).map(({ event }) => event);
  expect(of(ended)).toEqual(await eventsOf(await api.stream(ended.id, 3)));
  expect(of(waiting)).toEqual(await eventsOf(await api.stream(waiting.id)));
  expect(of(waiting).at(-1)).toMatchObject({ type: 'run.ended', status: 'succeeded' });
  expect((await api.send('GET /events?runs=no-place')).status).toBe(400);
});

it('refuses a service the runs of others and all activity, and still gives it its own', async () => {
  const team = await testTeam();
  const [shop, other] = [await team.service('shop', ['run']), await team.service('other', ['run'])];
  const graphId = await team.admin.save();
  const own = await shop.transfer(graphId, 'Send 5 to Priya', 'succeeded');
  const foreign = await other.transfer(graphId, 'Send 6 to Priya', 'succeeded');
  const messages = await messagesOf(await open(shop, `activity=true&runs=${foreign.id}:0,missing:0,${own.id}:0`));
  const others = messages.filter(({ runId }) => runId !== own.id).map(({ type, runId }) => `${type} ${runId}`);
  expect(others.sort()).toEqual([`refused ${foreign.id}`, 'refused missing'].sort());
  expect(messages.findLast(({ runId }) => runId === own.id).event.type).toBe('run.ended');
});

it('reports activity when it opens, and again when a run that it does not follow moves', async () => {
  const { api } = await testServer();
  const reader = (await open(api, 'activity=true')).body.pipeThrough(new TextDecoderStream()).getReader();
  const nextReport = async () => /{.*}/.exec((await reader.read()).value)?.[0] ?? nextReport();
  expect(await nextReport()).toBe('{"type":"activity"}');
  await api.transfer(await api.save(), 'Send 500 to Priya', 'succeeded');
  expect(await nextReport()).toBe('{"type":"activity"}');
  await reader.cancel();
});
