// Drag, pan and lighting a step at 1,000 nodes, in the editor and in stock React Flow.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import type { Point } from '../../packages/shared/src/index.ts';
import { against, figure, median, printHead, printRow } from '../support/report.ts';
import { meterGraph, pathThrough } from './graphs.ts';
import { boxOf, cardOf, mainThreadMs, openEditor, openStock, painted, simulate } from './stage.ts';

const ROUNDS = 2;
const FRAMES = 24;
/** The steps of one stage, after which the editor pans to follow the run if it is zoomed in. */
const STEPS = 8;
/** In pixels of the screen. Odd rounds go back. */
const TRAVEL = { drag: { x: 180, y: 60 }, pan: { x: -300, y: -240 } };

const graph = meterGraph(1000);

interface Side {
  page: Page;
  /** Whether the page shows this node as done. */
  isLit(id: string): Promise<boolean>;
}

async function viewportOf(page: Page): Promise<Point & { zoom: number }> {
  const transform = await page.locator('.react-flow__viewport').evaluate(({ style }) => style.transform);
  const [x = 0, y = 0, zoom = 1] = transform.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  return { x, y, zoom };
}

/** Press, one move in each frame, and release. */
async function stroke(page: Page, from: Point, by: Point): Promise<number> {
  await page.mouse.move(from.x, from.y);
  const spent = await mainThreadMs(page, async () => {
    await page.mouse.down();
    for (let frame = 1; frame <= FRAMES; frame++) {
      await page.mouse.move(from.x + (by.x * frame) / FRAMES, from.y + (by.y * frame) / FRAMES);
      await painted(page);
    }
    await page.mouse.up();
  });
  return spent / FRAMES;
}

const turned = ({ x, y }: Point, round: number): Point => (round % 2 ? { x: -x, y: -y } : { x, y });

function assertMoved(what: string, from: Point, to: Point, by: Point): void {
  const miss = Math.hypot(to.x - from.x - by.x, to.y - from.y - by.y);
  assert(miss < 16, `${what} ended ${miss} px from where it was dragged to.`);
}

async function drag({ page }: Side, round: number): Promise<number> {
  const start = await boxOf(cardOf(page, 'start'));
  // `look_0` is a row below the start, at first. From afar the editor draws it as a card only once it is pointed at.
  if (round === 0) await page.mouse.move(start.x + start.height, start.y + 2.5 * start.height);
  const card = cardOf(page, 'look_0');
  const [before, by] = [await boxOf(card), turned(TRAVEL.drag, round)];
  const spent = await stroke(page, { x: before.x + before.width / 2, y: before.y + before.height / 2 }, by);
  assertMoved('The card', before, await boxOf(card), by);
  return spent;
}

async function pan({ page }: Side, round: number, grip: Point): Promise<number> {
  const pane = await boxOf(page.locator('.react-flow__pane'));
  const [before, by] = [await viewportOf(page), turned(TRAVEL.pan, round)];
  const from = { x: pane.x + before.x + grip.x * before.zoom, y: pane.y + before.y + grip.y * before.zoom };
  const spent = await stroke(page, from, by);
  assertMoved('The canvas', before, await viewportOf(page), by);
  return spent;
}

async function light({ page, isLit }: Side, round: number): Promise<number> {
  const spent = await mainThreadMs(page, async () => {
    for (let step = 0; step < STEPS; step++) {
      await page.keyboard.press('.');
      await painted(page);
    }
  });
  assert(await isLit(`joined_${round}`), 'The steps were not lit.');
  return spent / STEPS;
}

/** A point of the graph in the lower right of the canvas, with no card or edge under it. */
async function emptySpot(pages: Page[]): Promise<Point> {
  const [stock] = pages;
  assert(stock);
  const { x, y, zoom } = await viewportOf(stock);
  const { width, height } = await boxOf(stock.locator('.react-flow__pane'));
  for (let inset = 48; inset < height / 2; inset += 3) {
    const spot = { x: width - inset, y: height - inset };
    const isFree = async (page: Page): Promise<boolean> => {
      const pane = await boxOf(page.locator('.react-flow__pane'));
      const around = [-4, 0, 4].map((offset) => [pane.x + spot.x + offset, pane.y + spot.y + offset]);
      return page.evaluate(
        `${JSON.stringify(around)}.every((at) => document.elementFromPoint(...at).matches('.react-flow__pane'))`,
      );
    };
    if ((await Promise.all(pages.map(isFree))).every(Boolean))
      return { x: (spot.x - x) / zoom, y: (spot.y - y) / zoom };
  }
  throw new Error('The canvas has no empty spot to pan by.');
}

const isCardLit = async (page: Page, id: string): Promise<boolean> =>
  (await cardOf(page, id).locator('[data-run="done"]').count()) === 1;

async function editorSide(isZoomedIn: boolean): Promise<Side> {
  const page = await openEditor(graph);
  await simulate(page);
  if (isZoomedIn) {
    await page.keyboard.press('0');
    // The canvas follows the run back to its start.
    for (const key of '.,') await page.keyboard.press(key).then(() => painted(page));
    return { page, isLit: (id) => isCardLit(page, id) };
  }
  await page.keyboard.press('f');
  // The overview has one rectangle for each card that is done, and the start is the first.
  const lit = async (): Promise<number> =>
    (await page.locator('.overview [data-run="done"]').getAttribute('d'))?.match(/z/g)?.length ?? 0;
  return { page, isLit: async (id) => (await lit()) > pathThrough(ROUNDS).indexOf(id) + 1 };
}

async function compareIn(view: string, isZoomedIn: boolean): Promise<void> {
  const ours = await editorSide(isZoomedIn);
  await painted(ours.page);
  const { width, height } = await boxOf(ours.page.locator('.canvas'));
  const setting = { graph, size: { width, height }, viewport: await viewportOf(ours.page), path: pathThrough(ROUNDS) };
  const page = await openStock(setting);
  const stock: Side = { page, isLit: (id) => isCardLit(page, id) };
  const grip = await emptySpot([page, ours.page]);

  const works: [string, (side: Side, round: number) => Promise<number>][] = [
    ['Pan', (side, round) => pan(side, round, grip)],
    ['Drag a card', drag],
    ['Light a step', light],
  ];
  for (const [name, work] of works) {
    const [our, their]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      our.push(await work(ours, round));
      their.push(await work(stock, round));
    }
    const [a, b] = [median(our), median(their)];
    printRow([`${name}, ${view}`, figure(a), figure(b), ...against(a / b, { atMost: 0.25 })]);
  }
  await Promise.all([ours.page.close(), page.close()]);
}

export async function compareGestures(): Promise<void> {
  printHead(['1,000 nodes, ms a frame', 'Interlock', 'Stock React Flow', 'Ratio', 'Target']);
  await compareIn('zoomed in', true);
  await compareIn('whole graph', false);
}
