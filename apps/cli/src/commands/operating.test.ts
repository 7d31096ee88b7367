import { testServer } from '@interlock/api/testing/server';
import { publish, revise } from '@interlock/api/testing/versions';
import { expect, it, onTestFinished, vi } from 'vitest';
import { moveRunsCommand } from './move-runs.ts';
import { runsCommand } from './runs.ts';
import { schedulesCommand } from './schedules.ts';

const cooling = (time) => ({
  interlock: 1,
  name: 'Cooling',
  state: { order: { type: 'string' } },
  inputs: ['order'],
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'cool', kind: 'delay', for: `duration('${time}')` },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'cool' },
    { from: 'cool', port: 'next', to: 'done' },
  ],
});

it('finds a run, says what it waits for, moves it only with --yes, and lists schedules', async () => {
  const { api } = await testServer();
  const graph = await api.save(cooling('24h'));
  await publish(api, graph, 1);
  const { id } = (await api.send(`POST /graphs/${graph}/runs`, { input: { order: 'ORD-17' } })).body;
  await publish(api, graph, await revise(api, graph, cooling('48h')));
  const print = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => print.mockRestore());
  const printed = async (command) => command.then(() => print.mock.lastCall[0]);
  const { url } = api;
  const version = async () => (await api.send(`GET /runs/${id}`)).body.version;

  expect(await printed(runsCommand({ url, find: 'ord-17', limit: 9 }))).toMatch(/at cool for a delay to end, \d{4}-/);
  expect(await printed(runsCommand({ url, find: 'ORD-18', limit: 9 }))).toBe('No run has the value "ORD-18".');

  expect(await printed(moveRunsCommand(graph, 2, { url, reason: '' }))).toMatch(/can move.*is longer.*Add --yes/s);
  await expect(moveRunsCommand(graph, 2, { url, yes: true, run: [id, 'x'] })).rejects.toThrow('Nothing was moved');
  expect(await version()).toBe(1);
  expect(await moveRunsCommand(graph, 2, { url, yes: true, reason: '' })).toBe(0);
  expect(await version()).toBe(2);

  await api.send(`POST /graphs/${graph}/schedules`, { cron: '0 0 29 2 *', timeZone: 'UTC', input: { order: 'A' } });
  expect(await printed(schedulesCommand({ url }))).toMatch(/0 0 29 2 \*.*-02-29T00:00:00Z Next/s);
});
