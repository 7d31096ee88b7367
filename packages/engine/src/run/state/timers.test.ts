import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRun } from './snapshot.ts';
import { clearTimer, nextTimer, setTimer } from './timers.ts';

const change = fc.record({ owner: fc.integer({ min: 0, max: 30 }), at: fc.option(fc.integer({ min: 0, max: 9 })) });

it('gives the earliest timer that is set, and at one time that of the first branch', () => {
  const property = fc.property(fc.array(change, { maxLength: 200, size: 'max' }), (changes) => {
    const { snapshot } = createRun('run-1', 'test key');
    const set = new Map();
    const first = () => [...set].sort(([a, aAt], [b, bAt]) => aAt - bAt || a - b)[0]?.[0];
    const apply = ({ owner, at }) => {
      snapshot.pending[owner] ??= { id: owner };
      if (at === null) clearTimer(snapshot, 'pending', snapshot.pending[owner]);
      else setTimer(snapshot, 'pending', snapshot.pending[owner], [owner], at);
      if (at === null) set.delete(owner);
      else set.set(owner, at);
      expect(nextTimer(snapshot)?.owner).toBe(first());
    };
    changes.forEach(apply);
    while (set.size > 0) apply({ owner: first(), at: null });
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
