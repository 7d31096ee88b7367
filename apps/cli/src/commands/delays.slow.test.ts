import { expect, test } from 'vitest';
import { changedTransfer, interlock, newDirectory } from '../testing/command.ts';

const INPUT = JSON.stringify({ message: 'Send ₹500 to Priya' });

const delayedBy = (time) =>
  changedTransfer(({ nodes, edges }) => {
    const first = edges.find(({ from }) => from === 'start');
    nodes.push({ id: 'cool', kind: 'delay', for: `duration('${time}')` });
    edges.push({ ...first, from: 'cool' });
    first.to = 'cool';
  });

test('interlock run stays for a short delay', async () => {
  const { status, stderr } = await interlock('run', delayedBy('300ms'), '--data', newDirectory(), '--input', INPUT);
  expect([status, stderr]).toEqual([0, expect.stringContaining('cool waits 300 ms')]);
});

test('it parks a run in a long delay, unless it is to skip that', async () => {
  const [data, file] = [newDirectory(), delayedBy('24h')];
  const parked = await interlock('run', file, '--data', data, '--input', INPUT);
  expect(parked).toMatchObject({ status: 1, stdout: expect.stringContaining('at cool for a delay to end') });
  const [, id] = /To take it up later: interlock answer (\S+)/.exec(parked.stdout);
  expect(JSON.parse((await interlock('answer', id, '--data', data, '--json')).stdout).status).toBe('waiting');
  const skipped = await interlock('run', file, '--data', data, '--input', INPUT, '--skip-delays');
  expect([skipped.status, skipped.stderr]).toEqual([0, expect.stringContaining('cool is skipped')]);
});
