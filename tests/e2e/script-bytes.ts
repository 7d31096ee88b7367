import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';

/** Every script that the page has fetched, by the bytes that came over the wire. */
export async function scriptBytes(page: Page): Promise<number> {
  await page.waitForLoadState('networkidle');
  const sizes = await page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  assert(Math.min(...sizes) > 0, 'The size of a script is not known.');
  assert.deepEqual(page.workers(), [], 'A worker’s scripts would not be counted.');
  return sizes.reduce((sum, size) => sum + size);
}
