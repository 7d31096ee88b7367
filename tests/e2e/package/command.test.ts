import { expect, test } from 'vitest';
import { interlock, TRANSFER } from './project.ts';

const FLAWED = 'node_modules/interlock/templates/transfer-flawed.json';

test.each([
  [['check', TRANSFER], 0, 'rules proved'],
  [['check', FLAWED], 1, '1 rule broken'],
  [['cover', TRANSFER, '--json'], 0, '{"scenarios":[{'],
  [['diff', TRANSFER, FLAWED], 1, 'of runs that differ'],
  [['test', TRANSFER], 0, 'scenarios passed'],
])('interlock %j exits %i', (args, status, text) => {
  expect(interlock(...args)).toMatchObject({ status, stdout: expect.stringContaining(text) });
});

test('a run that stops waiting is listed, and goes on with its answer', () => {
  expect(interlock('run', TRANSFER, '--input', '{"message": "Send ₹75,000 to Priya"}').status).toBe(1);
  const [{ id, interrupts }] = JSON.parse(interlock('runs', '--json').stdout).items;
  expect(interlock('answer', id, interrupts[0].id, 'approved')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('₹75,000 sent to Priya'),
  });
});
