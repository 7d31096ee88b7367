import { createProver } from '@interlock/prover';
import { expect, onTestFinished, test } from 'vitest';
import { examine, obstaclesIn } from './gate.ts';

test('scenarios that together take too much work are not all played, and keep a revision from being published', async () => {
  const prover = createProver();
  onTestFinished(() => prover.close());
  // A match is counted at its worst, so each of these takes about 18 million units and very little time.
  const scenarios = Array.from({ length: 100 }, (_, index) => ({
    name: `${index}`,
    input: { text: 'x'.repeat(20_000) },
  }));
  const document = {
    interlock: 1,
    name: 'Costly',
    state: { text: { type: 'string' } },
    inputs: ['text'],
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'done', kind: 'end', outcome: 'succeeded', output: { found: "text.matches('a[ab]{900}')" } },
    ],
    edges: [{ from: 'start', port: 'next', to: 'done' }],
    scenarios,
  };
  const { evidence } = await examine(prover, document, new AbortController().signal);
  expect(evidence.scenarios.length).toBeLessThan(scenarios.length);
  expect(obstaclesIn(evidence)).toMatchObject([
    { type: 'scenario', message: expect.stringContaining('limit of 1,000,000,000 units of work') },
  ]);
}, 120_000);
