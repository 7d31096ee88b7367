import { expect, it } from 'vitest';
import { soon } from './time-slice.ts';

it('lets the event loop turn, however many callbacks follow one another', async () => {
  let hasRung = false;
  setTimeout(() => {
    hasRung = true;
  });
  for (let passes = 0; !hasRung && passes < 1e7; passes++) await new Promise(soon);
  expect(hasRung).toBe(true);
});
