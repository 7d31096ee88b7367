import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Checks that axe finds nothing serious, and that neither the page nor a side panel scrolls sideways. */
export async function audit(page: Page, screen: string): Promise<void> {
  if (await page.evaluate('typeof axe === "undefined"')) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  const tooWide = await page
    .locator('html, aside [role=tabpanel]')
    .evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map(({ id, tagName }) => `too wide: ${tagName} ${id}`),
    );
  expect.soft([...serious, ...tooWide], screen).toEqual([]);
}
