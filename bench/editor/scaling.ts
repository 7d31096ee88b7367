// The same work in the editor at two sizes.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { against, figure, median, printHead, printRow } from '../support/report.ts';
import { longRunGraph, meterGraph } from './graphs.ts';
import { boxOf, canvasOf, cardOf, mainThreadMs, newPage, openEditor, shapesIn, simulate, strokeMs } from './stage.ts';

const KEYSTROKES = 24;
const SCRUB_FRAMES = 30;

/** Types a letter and deletes it, repeatedly. `isShown` runs in the page, and says whether the letter's effect is shown. */
async function typing(page: Page, isShown: string): Promise<number> {
  const samples: number[] = [];
  await page.keyboard.press('End');
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    const isLetter = stroke % 2 === 0;
    const sample = await mainThreadMs(page, () => page.keyboard.press(isLetter ? 'x' : 'Backspace'));
    assert.equal(await page.evaluate(isShown), isLetter, 'The next paint did not show the edit.');
    samples.push(sample);
  }
  // Typing and deleting each have a median, and the slower one counts.
  return Math.max(...[0, 1].map((kind) => median(samples.filter((_, stroke) => stroke % 2 === kind))));
}

async function editing(size: number): Promise<number[]> {
  const page = await openEditor(meterGraph(size));
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('Route 5');
  await page.getByRole('option', { name: /^Route 5(?!\d)/ }).click();
  await page.getByRole('tab', { name: 'Inspect' }).click();
  await cardOf(page, 'route_5').waitFor();
  const card = `document.querySelector('[data-id="route_5"]')`;

  await page.getByLabel('Label', { exact: true }).fill('Level');
  const label = await typing(page, `${card}.textContent.startsWith('Levelx')`);
  await page.keyboard.press('Escape');
  await cardOf(page, 'add_5').click();
  await page.getByRole('textbox', { name: 'Value of total' }).click();
  const error = await typing(page, `document.querySelector('[data-id="add_5"] [data-mark="error"]') !== null`);
  await page.close();
  return [label, error];
}

/** Drags the simulator's slider to the end of the run and back. */
async function scrubbing(steps: number): Promise<number[]> {
  const page = await openEditor(longRunGraph(steps));
  await simulate(page);
  const slider = page.getByRole('slider', { name: 'Step' });
  const { x, y, width, height } = await boxOf(slider);
  const sweep = async (from: number, to: number): Promise<number> => {
    const [start, length] = [{ x: x + 1 + from * (width - 2), y: y + height / 2 }, (to - from) * (width - 2)];
    const spent = await strokeMs(page, start, { x: length, y: 0 }, SCRUB_FRAMES);
    const reached = Number(await slider.inputValue());
    assert(to ? reached >= steps : reached === 1, `The slider stopped at step ${reached}.`);
    return spent;
  };
  const spent = [await sweep(0, 1), await sweep(1, 0)];
  await page.close();
  return spent;
}

/** The time from choosing the file until the graph is laid out, checked and drawn. */
async function importing(size: number): Promise<number[]> {
  const page = await newPage();
  await page.goto('/');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  // The click starts fetching the editor's code, which should not count as part of an import.
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('/OpenGraph-')),
  );
  const file = {
    name: 'graph.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(meterGraph(size))),
  };
  const spent = await mainThreadMs(page, async () => {
    await (await chooser).setFiles(file);
    await canvasOf(page).waitFor();
  });
  const cards = await shapesIn(page.locator('.overview-cards'));
  assert.equal(cards, size, 'Not every card was drawn.');
  await page.close();
  return [spent];
}

async function compare(
  names: string[],
  work: (size: number) => Promise<number[]>,
  size: number,
  atMost: number,
): Promise<void> {
  const [small, large] = [await work(size / 10), await work(size)];
  for (const [index, name] of names.entries()) {
    const [a = 0, b = 0] = [small[index], large[index]];
    printRow([name, figure(a), figure(b), ...against(b / a, { atMost })]);
  }
}

export async function compareSizes(): Promise<void> {
  printHead(['Work, ms', 'A tenth of the size', 'Full size', 'Ratio', 'Target']);
  await compare(
    ['A keystroke in a label, 1,000 nodes', 'A keystroke that makes or mends an error, 1,000 nodes'],
    editing,
    1000,
    3,
  );
  await compare(
    ['A frame of scrubbing forwards, 10,000 steps', 'A frame of scrubbing back, 10,000 steps'],
    scrubbing,
    10_000,
    3,
  );
  await compare(['Import, 5,000 nodes'], importing, 5000, 10);
}
