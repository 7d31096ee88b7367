import type { Locator, Page } from 'playwright-core';
import { card } from './canvas.ts';

export const inspector = (page: Page): Locator => page.getByRole('region', { name: 'Inspector' });
export const control = (within: Locator, label: string): Locator => within.getByLabel(label, { exact: true });
export const button = (within: Locator | Page, name: string): Locator =>
  within.getByRole('button', { name, exact: true });
export const group = (within: Locator, name: string): Locator => within.getByRole('group', { name, exact: true });

export async function selectNode(page: Page, id: string): Promise<void> {
  await page.getByRole('tab', { name: 'Inspect' }).click();
  await card(page, id).press('Enter');
}

/** Opens a field, tool, rule or subgraph from the left panel. */
export async function openDefinition(page: Page, name: string): Promise<void> {
  await page.locator('#left-panel').getByText(name, { exact: true }).click();
}

/** Presses "Add field", "Add argument" or the like, and gives the name that it asks for. */
export async function addNamed(within: Locator, noun: string, name: string): Promise<void> {
  await button(within, `Add ${noun}`).click();
  await fillAndEnter(control(within, `Name of the new ${noun}`), name);
}

export async function fillAndEnter(box: Locator, text: string): Promise<void> {
  await box.fill(text);
  await box.press('Enter');
}

/** Opens a picker and searches it. It takes the first entry, unless `option` names another. */
export async function choose(opener: Locator, text: string, option: string = text): Promise<void> {
  await opener.click();
  const list = opener.page().locator('[data-radix-popper-content-wrapper]');
  await list.getByRole('combobox').fill(text);
  await list.getByRole('option', { name: option }).first().click();
  await list.getByRole('combobox').waitFor({ state: 'detached' });
}

/** Fills in one clause of a condition: its subject, its comparison, and perhaps a number. */
export async function say(
  within: Locator,
  label: string,
  subject: string,
  test: string,
  value?: number,
): Promise<void> {
  await control(within, `${label}: subject`).selectOption(subject);
  await control(within, `${label}: test`).selectOption({ label: test });
  if (value !== undefined) await control(within, `${label}: value`).fill(String(value));
}
