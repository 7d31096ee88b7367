import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { longRunGraph, meterGraph, SCENARIO } from '../../bench/editor/graphs.ts';
import { card, drag, openGraph, pick, SOON } from './canvas.ts';
import { setUpApp } from './harness.ts';
import { timeline } from './runs.ts';

const app = setUpApp();
const GRAPH = meterGraph(200);

const cardsInPage = (page: Page) => page.locator('.react-flow__node').count();

/** How many shapes one of the overview's paths has. */
async function shapes(page: Page, selector: string) {
  return (await page.locator(`.overview ${selector}`).first().getAttribute('d'))?.match(/M/g)?.length ?? 0;
}

test('from afar a large graph is an overview, in which cards are selected and dragged', async () => {
  const { page, stored } = await openGraph(app, GRAPH);
  await expect.poll(() => shapes(page, '.overview-cards'), SOON).toBe(200);
  expect(await cardsInPage(page)).toBe(1);

  // Away from the canvas's sides, near which a drag pans.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (let step = 0; step < 2; step++) await page.getByRole('button', { name: 'Zoom out' }).click();
  const start = await card(page, 'start').boundingBox();
  const row = (rows: number) => ({ x: start.x + start.width / 2, y: start.y + start.height * (2 * rows + 0.5) });
  await page.mouse.click(row(2).x, row(2).y);
  await page.getByRole('tab', { name: 'Inspect', selected: true }).waitFor();
  await expect.poll(() => page.getByLabel('ID', { exact: true }).inputValue(), SOON).toBe('route_0');

  // A box around the start and the four rows below it.
  await page.keyboard.down('Shift');
  await drag(page, { x: start.x - 6, y: start.y - 6 }, row(4));
  await page.keyboard.up('Shift');
  await expect.poll(() => shapes(page, '[data-mark="selected"]'), SOON).toBe(5);

  await page.keyboard.press('ControlOrMeta+a');
  await drag(page, row(1), { x: row(1).x + 60, y: row(1).y });
  await expect.poll(async () => (await stored()).layout?.start?.x, SOON).toBeGreaterThan(100);
  const { layout } = await stored();
  expect(Math.min(...Object.values(layout).map(({ x }) => x))).toBe(layout.start.x);
  expect(layout.sum_0.x).toBe(layout.start.x);
  expect(await cardsInPage(page)).toBeLessThan(5);

  await page.mouse.click(row(2).x + 60, row(2).y);
  await page.mouse.click(start.x - 6, start.y - 6);
  await expect.poll(() => shapes(page, '[data-mark="selected"]'), SOON).toBe(0);
});

test('close up, a dragged card takes its edges along, and they are routed at the drop', async () => {
  const { page, stored } = await openGraph(app, GRAPH);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.keyboard.press('/');
  await pick(page, 'Add 4');
  await expect.poll(() => cardsInPage(page), SOON).toBeGreaterThan(10);
  const edges = page.locator('.react-flow__edge[aria-label*="Add 4"]');
  expect(await edges.count()).toBe(2);

  const before = await card(page, 'add_4').boundingBox();
  const shift = async () => (await card(page, 'add_4').boundingBox()).x - before.x;
  await card(page, 'add_4').hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 80, before.y + before.height / 2, { steps: 20 });
  await expect.poll(shift, SOON).toBeGreaterThan(60);
  const midway = await shift();
  expect(await edges.count()).toBe(0);
  expect((await page.locator('.lifted .wire-line').getAttribute('d')).match(/M/g)).toHaveLength(2);

  await page.mouse.up();
  await expect.poll(async () => (await stored()).layout?.add_4, SOON).toBeDefined();
  expect(await shift()).toBeCloseTo(midway);
  expect(await edges.count()).toBe(2);
  expect(await page.locator('.lifted').count()).toBe(0);

  // A card that is deleted on the way is never dropped.
  await page.mouse.down();
  await page.mouse.move(before.x, before.y, { steps: 4 });
  await page.keyboard.press('Delete');
  await card(page, 'add_4').waitFor({ state: 'detached' });
  await page.mouse.move(before.x + 20, before.y);
  await page.mouse.up();
  await card(page, 'route_4').click();
  expect(await page.locator('.lifted').count()).toBe(0);
});

test('the overview shows a run’s path and the problems, and the keyboard leads into the cards', async () => {
  const { page } = await openGraph(app, GRAPH);
  await page.getByRole('tab', { name: 'Simulate' }).click();
  await page.getByRole('button', { name: SCENARIO }).click();
  await page.getByRole('button', { name: 'Skip to a breakpoint or the end' }).click();
  // Eight nodes in each of twenty stages, the start and the end. Each fan-out adds one edge.
  await expect.poll(() => shapes(page, '[data-run="done"]'), SOON).toBe(162);
  expect(await shapes(page, '[data-mark="taken"]')).toBe(181);

  await card(page, 'start').press('Shift+Tab');
  await page.keyboard.press('Tab');
  await card(page, 'look_0').waitFor();
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Look 0, tool: read_meter');
  expect(await cardsInPage(page)).toBeLessThan(150);

  await page.keyboard.press('/');
  await pick(page, 'Sum 18');
  await card(page, 'sum_18').press('Delete');
  await page.keyboard.press('f');
  await expect.poll(() => shapes(page, '[data-mark="error"]'), SOON).toBeGreaterThan(0);
});

test('the timeline of a long run has few rows in the page, and they fill the panel at any step', async () => {
  const { page } = await openGraph(app, longRunGraph(1000));
  await page.getByRole('tab', { name: 'Simulate' }).click();
  await page.getByRole('button', { name: SCENARIO }).click();
  await page.getByRole('button', { name: 'Back to the first step' }).click();
  const panel = await page.getByRole('tabpanel', { name: 'Timeline' }).boundingBox();
  const rows = timeline(page).getByRole('listitem');
  async function fillsPanel() {
    const { top, bottom } = await timeline(page).evaluate((list) => ({
      top: list.firstElementChild.getBoundingClientRect().top,
      bottom: list.lastElementChild.getBoundingClientRect().bottom,
    }));
    return top <= panel.y && bottom >= panel.y + panel.height;
  }
  for (const step of ['700', '701', '702', '300']) {
    await page.getByRole('slider', { name: 'Step' }).fill(step);
    await timeline(page).locator('[aria-current="step"]').waitFor();
    await expect.poll(fillsPanel, SOON).toBe(true);
    expect(await rows.count()).toBeLessThan(15);
  }
});
