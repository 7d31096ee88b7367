// Drag, pan and lighting a step at 1,000 nodes, in the editor and in stock React Flow.
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import type { Point } from '../../packages/shared/src/index.ts';
import { against, figure, median, printHead, printRow } from '../support/report.ts';
import { FIRST_STAGE, meterGraph } from './graphs.ts';
import {
  boxOf,
  cardOf,
  mainThreadMs,
  openEditor,
  openStock,
  pressInTurn,
  shapesIn,
  simulate,
  strokeMs,
} from './stage.ts';

/** Timed rounds, after one to warm up. Panning has few because the stock page is slow. Odd counts end where they began. */
const ROUNDS = { light: 7, pan: 3, drag: 9 };
const FRAMES = 30;
/** The shortcuts that show and hide the right and the bottom panel. */
const PANELS = [']', '\\'];
/** How far a gesture moves, in screen pixels. Odd rounds move back. */
const TRAVEL = { drag: { x: 180, y: 60 }, pan: { x: -300, y: -240 } };

const DRAGGED = 'look_0';

const graph = meterGraph(1000);

interface Side {
  page: Page;
  /** How many nodes the page shows as done. */
  litNodes(): Promise<number>;
}

async function viewportOf(page: Page): Promise<Point & { zoom: number }> {
  const transform = await page.locator('.react-flow__viewport').evaluate(({ style }) => style.transform);
  const [x = 0, y = 0, zoom = 1] = transform.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  return { x, y, zoom };
}

const turned = ({ x, y }: Point, round: number): Point => (round % 2 ? { x: -x, y: -y } : { x, y });

function assertMoved(what: string, from: Point, to: Point, by: Point): void {
  const miss = Math.hypot(to.x - from.x - by.x, to.y - from.y - by.y);
  assert(miss < 20, `${what} ended ${miss} px from where it was dragged to.`);
}

async function drag({ page }: Side, round: number): Promise<number> {
  const card = cardOf(page, DRAGGED);
  const [before, by] = [await boxOf(card), turned(TRAVEL.drag, round)];
  const spent = await strokeMs(page, { x: before.x + before.width / 2, y: before.y + before.height / 2 }, by, FRAMES);
  assertMoved('The card', before, await boxOf(card), by);
  return spent;
}

async function pan({ page }: Side, round: number, grip: Point): Promise<number> {
  const pane = await boxOf(page.locator('.react-flow__pane'));
  const [before, by] = [await viewportOf(page), turned(TRAVEL.pan, round)];
  const from = { x: pane.x + before.x + grip.x * before.zoom, y: pane.y + before.y + grip.y * before.zoom };
  const spent = await strokeMs(page, from, by, FRAMES);
  assertMoved('The canvas', before, await viewportOf(page), by);
  return spent;
}

async function light({ page, litNodes }: Side): Promise<number> {
  await pressInTurn(page, '<');
  const before = await litNodes();
  const spent = await mainThreadMs(page, () => pressInTurn(page, '.'.repeat(FIRST_STAGE.length)));
  assert.equal((await litNodes()) - before, FIRST_STAGE.length, 'Not every step was lit.');
  return spent / FIRST_STAGE.length;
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

const litCards = (page: Page): Promise<number> => page.locator('.card[data-run="done"]').count();

/** The stock page is a canvas and nothing else, so the editor's right and bottom panels start out hidden. */
async function editorSide(isZoomedIn: boolean): Promise<Side> {
  const page = await openEditor(graph);
  await simulate(page);
  await pressInTurn(page, PANELS);
  // Keep the pointer off the canvas, as in the stock page: after each layout the browser looks up what is under it.
  await page.mouse.move(1, 1);
  if (isZoomedIn) {
    // The canvas follows the run back to its start.
    await pressInTurn(page, '0.,');
    return { page, litNodes: () => litCards(page) };
  }
  // Zoom out one more step, since a drag near the canvas's edge would pan it.
  await pressInTurn(page, 'f-');
  return { page, litNodes: () => shapesIn(page.locator('.overview [data-run="done"]')) };
}

async function compareIn(view: string, isZoomedIn: boolean): Promise<void> {
  const ours = await editorSide(isZoomedIn);
  const { width, height } = await boxOf(ours.page.locator('.canvas'));
  const setting = { graph, size: { width, height }, viewport: await viewportOf(ours.page), path: FIRST_STAGE };
  const page = await openStock(setting);
  const stock: Side = { page, litNodes: () => litCards(page) };

  async function compare(
    name: string,
    rounds: number,
    work: (side: Side, round: number) => Promise<number>,
  ): Promise<void> {
    const [our, their]: [number[], number[]] = [[], []];
    for (let round = 0; round <= rounds; round++) {
      our.push(await work(ours, round));
      their.push(await work(stock, round));
    }
    const [a, b] = [median(our.slice(1)), median(their.slice(1))];
    printRow([`${name}, ${view}`, figure(a), figure(b), ...against(a / b, { atMost: 0.25 })]);
  }

  await compare('Light a step', ROUNDS.light, light);
  const grip = await emptySpot([page, ours.page]);
  await compare('Pan', ROUNDS.pan, (side, round) => pan(side, round, grip));
  // Zoomed out, the editor renders a card only once it is pointed at, so its position is read from the stock page.
  const [card, pane] = [await boxOf(cardOf(page, DRAGGED)), await boxOf(ours.page.locator('.canvas'))];
  await ours.page.mouse.move(pane.x + card.x + card.width / 2, pane.y + card.y + card.height / 2);
  await compare('Drag a card', ROUNDS.drag, drag);
  await page.close();

  await pressInTurn(ours.page, PANELS);
  const withPanels: number[] = [];
  for (let round = 0; round < ROUNDS.light; round++) withPanels.push(await light(ours));
  printRow([`Light a step and explain it in both panels, ${view}`, figure(median(withPanels)), '', '', '']);
  await ours.page.close();
}

export async function compareGestures(): Promise<void> {
  printHead(['1,000 nodes, ms a frame', 'Interlock', 'Stock React Flow', 'Ratio', 'Target']);
  await compareIn('zoomed in', true);
  await compareIn('whole graph', false);
}
