import { compile, simulate } from '@interlock/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RunStore } from './run.ts';
import { blankOverlay, paint } from './run-overlay.ts';
import { stepAt } from './trace.ts';

const { plan } = compile({
  interlock: 1,
  name: 'Rounds',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'rounds', kind: 'loop', max: 400 },
    { id: 'hello', kind: 'say', text: 'Hello' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'rounds' },
    { from: 'rounds', port: 'again', to: 'hello' },
    { from: 'hello', port: 'next', to: 'rounds' },
    { from: 'rounds', port: 'exhausted', to: 'done' },
  ],
});

test('wherever the cursor has been, the overlay is that of the events before it', () => {
  const { events } = simulate(plan, { name: 'Long' });
  expect(events.length).toBeGreaterThan(2000);
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(events.length), fc.constantFrom(499, 500, 1000))), (cursors) => {
      const run = new RunStore();
      run.show({ type: 'simulation' }, events);
      for (const cursor of cursors) {
        run.moveCursor(cursor);
        const { overlay, trace } = run.state;
        expect(overlay).toEqual(events.slice(0, cursor).reduce(paint, blankOverlay()));
        expect(stepAt(trace, cursor)).toBe(trace.steps.findLastIndex(({ from }) => from < cursor));
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});
