import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { GraphDocument, SavedGraph } from '../../packages/shared/src/index.ts';
import { type App, readFixture } from './harness.ts';

export const SOON = { timeout: 20_000 };

export const card = (page: Page, id: string): Locator => page.getByTestId(`rf__node-${id}`);

export function port(page: Page, id: string, name: string): Locator {
  return card(page, id).locator(`.source[data-handleid="${name}"]`);
}

/** Waits for the graph, and brings all of it into view at once, since it may open showing only its start. */
export async function canvasReady(page: Page): Promise<void> {
  await page.locator('.canvas[data-ready="true"]').waitFor();
  const isReduced = await page.evaluate(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // A real click would count as the first use, which fetches the rest of the editor.
  await page.locator('[aria-label="Fit to the window"]').dispatchEvent('click');
  if (!isReduced) await page.emulateMedia({ reducedMotion: 'no-preference' });
}

export interface Opened {
  page: Page;
  id: string;
  original: GraphDocument;
  /** The document that the server has. */
  stored(): Promise<GraphDocument>;
}

/** Saves a fixture, or the document given, as a new graph and opens it. */
export async function openGraph(app: App, source: string | GraphDocument): Promise<Opened> {
  const original = typeof source === 'string' ? await readFixture<GraphDocument>(source) : source;
  const { id } = await app.api<SavedGraph>('POST', '/graphs', { document: original });
  const page = await app.open(`/graphs/${id}`);
  await canvasReady(page);
  return { page, id, original, stored: async () => (await app.api<SavedGraph>('GET', `/graphs/${id}`)).document };
}

export async function saveStateIs(page: Page, text: RegExp = /^Saved$/): Promise<void> {
  await expect.poll(() => page.getByTestId('save-state').textContent(), SOON).toMatch(text);
}

export async function centreOf(locator: Locator): Promise<{ x: number; y: number }> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not visible.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await page.mouse.up();
}

/** Types into the picker that is open, and takes its best match. */
export async function pick(page: Page, text: string): Promise<void> {
  await page.locator('[cmdk-input]:focus').waitFor();
  await page.keyboard.type(text);
  await page.getByRole('option', { name: text, selected: true }).waitFor();
  await page.keyboard.press('Enter');
}

export async function exportAs(page: Page, format: string): Promise<Buffer> {
  await page.getByRole('banner').getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: `Export ${format}` }).click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray());
}

export async function importFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.getByRole('banner').getByRole('button', { name: 'More' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('menuitem', { name: 'Import a graph' }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer });
}
