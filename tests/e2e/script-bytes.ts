import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';

const QUIET_MS = 1000;

const sizesOf = (page: Page): Promise<number[]> =>
  page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js') && !name.includes('hub-worker'))
      .map(({ encodedBodySize }) => encodedBodySize),
  );

/** Every script that the page has fetched, by the bytes that came over the wire. The shared worker's 1 kB is left out. */
export async function scriptBytes(page: Page): Promise<number> {
  // Playwright's `networkidle` never comes, because it does not see the request for a shared worker's script end.
  let [before, sizes] = [-1, await sizesOf(page)];
  while (sizes.length > before) {
    await page.waitForTimeout(QUIET_MS);
    [before, sizes] = [sizes.length, await sizesOf(page)];
  }
  assert(Math.min(...sizes) > 0, 'The size of a script is not known.');
  assert.deepEqual(page.workers(), [], 'A worker’s scripts would not be counted.');
  return sizes.reduce((sum, size) => sum + size);
}
