import { testTeam } from '@interlock/api/testing/accounts';
import { testServer } from '@interlock/api/testing/server';
import { describe, expect, test } from 'vitest';
import { interlock, newDirectory, write } from '../testing/command.ts';

const WAITING = {
  interlock: 1,
  name: 'Waiting',
  state: { outcome: { type: 'string' } },
  events: { settlement: { schema: { type: 'string' } } },
  nodes: [
    { id: 'start', kind: 'start' },
    {
      id: 'rail',
      kind: 'receive',
      event: 'settlement',
      key: "'T1'",
      save: { outcome: 'result' },
      timeoutMs: 3_600_000,
    },
    { id: 'done', kind: 'end', outcome: 'succeeded', output: { outcome: 'outcome' } },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'rail' },
    { from: 'rail', port: 'ok', to: 'done' },
  ],
};
const send = (id, value, ...more) => interlock('send', 'settlement', 'T1', '--id', id, '--value', value, ...more);

describe('interlock send', () => {
  test('takes a run that `interlock run` left waiting to its end', async () => {
    const data = newDirectory();
    const run = JSON.parse((await interlock('run', write(JSON.stringify(WAITING)), '--data', data, '--json')).stdout);
    expect(run.waitsFor).toMatchObject([{ type: 'event', key: 'T1' }]);
    const skipped = await send('e1', '5', '--run', run.id, '--data', data);
    expect(skipped).toMatchObject({ status: 1, stderr: expect.stringContaining('skips an event') });
    expect(skipped.stdout).toContain(`To send it: interlock send settlement T1 --id ID --value JSON --run ${run.id}`);
    const taken = await send('e2', '"settled"', '--run', run.id, '--data', data, '--json');
    expect([taken.status, JSON.parse(taken.stdout).output]).toEqual([0, { outcome: 'settled' }]);
  });

  test("stores an event once in a stopped server's directory, and the next server hands it out", async () => {
    const { admin, server, dataDir } = await testTeam();
    const { body } = await admin.send(`POST /graphs/${await admin.save(WAITING)}/runs`, { draft: true });
    await admin.until(body.id, 'waiting');
    await server.close();
    const sent = async () =>
      JSON.parse((await send('e1', '"settled"', '--sandbox', '--data', dataDir, '--json')).stdout);
    expect([(await sent()).duplicate, (await sent()).duplicate]).toEqual([false, true]);
    const { api } = await testServer({ dataDir });
    expect((await api.until(body.id, 'succeeded')).output).toEqual({ outcome: 'settled' });
  });
});
