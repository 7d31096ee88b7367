import type { Locator, Page } from 'playwright-core';
import { card } from './canvas.ts';

export const sidePanel = (page: Page): Locator => page.getByRole('complementary', { name: 'Details' });
export const timeline = (page: Page): Locator => page.getByRole('list', { name: 'Steps' });

/** The form in which a question is answered, whichever panel shows it. */
export function questionForm(page: Page, question: RegExp): Locator {
  return page.getByRole('form', { name: question });
}

/** The state in which the displayed run shows a card, or null if the run has not reached it. */
export function cardState(page: Page, id: string): Promise<string | null> {
  return card(page, id).locator('.card').getAttribute('data-run');
}

export async function run(page: Page, message: string): Promise<void> {
  await sidePanel(page).getByRole('textbox', { name: 'message' }).fill(message);
  await page.getByRole('button', { name: 'Run in Sandbox' }).click();
}
