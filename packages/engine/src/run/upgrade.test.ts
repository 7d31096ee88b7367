import { expect, it } from 'vitest';
import { planOf } from '../../test/graphs.ts';
import stored from '../../test/run-version-1.json' with { type: 'json' };
import { advance } from './step.ts';
import { upgrade } from './upgrade.ts';

it('keeps the timers of a snapshot of version 1, and revives none that was cleared', () => {
  // Questions a, b and c expire at 100, 200 and 500, and their fan-out at 400. The one at b has been answered.
  const plan = planOf(stored.document);
  const run = structuredClone(stored.run);
  upgrade(plan, run, []);
  const tick = (now) => {
    const { events, wakeAt } = advance(plan, run, { type: 'tick', now });
    return [events.filter(({ type }) => type === 'node.left').map(({ node, port }) => `${node}.${port}`), wakeAt];
  };
  expect(tick(50)).toEqual([[], 100]);
  expect(tick(100)).toEqual([['a.expired'], 400]);
  expect(tick(400)).toEqual([['met.partial'], null]);
  expect(run.snapshot).toMatchObject({ version: 3, status: 'succeeded' });
});
