import type { Locator, Page } from 'playwright-core';
import { card } from './canvas.ts';

export const sidePanel = (page: Page): Locator => page.getByRole('complementary', { name: 'Details' });
export const timeline = (page: Page): Locator => page.getByRole('list', { name: 'Steps' });

/** The form for a question that stands beside its card. */
export function onCanvas(page: Page, question: RegExp): Locator {
  return page.getByRole('region', { name: 'Canvas' }).getByRole('form', { name: question });
}

/** How the run on show has painted a card; null where it has not. */
export function cardState(page: Page, id: string): Promise<string | null> {
  return card(page, id).locator('.card').getAttribute('data-run');
}

export async function run(page: Page, message: string): Promise<void> {
  await sidePanel(page).getByRole('textbox', { name: 'message' }).fill(message);
  await page.getByRole('button', { name: 'Run in Sandbox' }).click();
}
