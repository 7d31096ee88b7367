import type { Locator, Page } from 'playwright-core';

const MOST_PRESSES = 150;

/** Presses Tab, or Shift+Tab if the target comes earlier in the page, until it has the focus. */
async function tabTo(target: Locator): Promise<void> {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const key = await target.evaluate((element) => {
      const focused = document.activeElement ?? document.body;
      if (element === focused) return undefined;
      return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
    });
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`Tab does not reach ${target}.`);
}

export async function pressOn(target: Locator, key = 'Enter'): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

/** Replaces the text of a box, or in a drop-down chooses the entry that starts with `text`. */
export async function typeInto(target: Locator, text: string): Promise<void> {
  const { keyboard } = target.page();
  await tabTo(target);
  if (await target.evaluate(({ tagName }) => tagName !== 'SELECT')) await keyboard.press('ControlOrMeta+a');
  await keyboard.type(text);
}

/** Types into the picker that is open, goes down to an entry, and takes it. */
export async function pickEntry(page: Page, text: string, entry: string = text): Promise<void> {
  await page.locator('[cmdk-input]:focus').waitFor();
  await page.keyboard.type(text);
  const list = page.locator('[cmdk-list]');
  const wanted = list.getByRole('option', { name: entry }).first();
  while ((await wanted.getAttribute('aria-selected')) !== 'true') await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await list.waitFor({ state: 'detached' });
}
