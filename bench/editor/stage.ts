import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { type CDPSession, chromium, type Locator, type Page } from 'playwright-core';
import type { GraphDocument, Point, SavedGraph } from '../../packages/shared/src/index.ts';
import { findChromium } from '../../tests/e2e/browsers.ts';
import { startServer } from '../../tests/e2e/server.ts';
import { fromRoot, scratchDirectory } from '../support/paths.ts';
import { SCENARIO } from './graphs.ts';

const PATIENCE_MS = 60_000;

const server = await startServer(scratchDirectory());
const browser = await chromium.launch({ executablePath: findChromium() });
const sessions = new WeakMap<Page, CDPSession>();

export const browserVersion = browser.version();

export async function closeStage(): Promise<void> {
  await browser.close();
  await server.kill();
}

/** A page in a fresh profile. With reduced motion a jump of the viewport is one frame, as it is in the stock page. */
export async function newPage(): Promise<Page> {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  sessions.set(page, session);
  return page;
}

export const canvasOf = (page: Page): Locator => page.locator('.canvas[data-ready="true"]');
export const cardOf = (page: Page, id: string): Locator => page.locator(`.react-flow__node[data-id="${id}"]`);

export async function openEditor(document: GraphDocument): Promise<Page> {
  const page = await newPage();
  const saved: SavedGraph = await (await page.request.post('/api/graphs', { data: { document } })).json();
  await page.goto(`/graphs/${saved.id}`);
  await canvasOf(page).hover({ position: { x: 4, y: 4 } });
  await page.getByRole('tab', { name: 'Scenarios' }).locator('.text-ok').waitFor();
  return page;
}

/** Shows the graph's scenario in the simulator, paused at its first step. */
export async function simulate(page: Page): Promise<void> {
  await page.getByRole('tab', { name: 'Simulate' }).click();
  await page.getByRole('button', { name: SCENARIO }).click();
  await page.getByRole('button', { name: 'Back to the first step' }).click();
}

let stockSite: string | undefined;

function buildStockSite(): string {
  const site = scratchDirectory();
  const vite = fromRoot('bench/editor/stock/node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', fromRoot('bench/editor/stock'), '--outDir', site]);
  return site;
}

/** Opens the stock React Flow page. `setting` is passed to `show` in `stock/stock.tsx`. */
export async function openStock(setting: { graph: GraphDocument }): Promise<Page> {
  stockSite ??= buildStockSite();
  const site = stockSite;
  const page = await newPage();
  await page.route('**', (route) => route.fulfill({ path: join(site, new URL(route.request().url()).pathname) }));
  await page.goto('/index.html');
  await page.evaluate(`show(${JSON.stringify(setting)})`);
  await page.waitForFunction(`document.querySelectorAll('.react-flow__edge').length === ${setting.graph.edges.length}`);
  return page;
}

/** Resolves once what the page has changed so far is painted. */
export async function painted(page: Page): Promise<void> {
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
}

/**
 * Drags with the mouse, and gives the main thread's time for each frame. It uses the browser's own input, which
 * hands the page one move a frame. Playwright's mouse would also run scripts in the page at each move.
 */
export async function strokeMs(page: Page, from: Point, by: Point, frames: number): Promise<number> {
  const mouse = async (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased', frame: number): Promise<unknown> => {
    const [x, y] = [from.x + (by.x * frame) / frames, from.y + (by.y * frame) / frames];
    const buttons = Number(type !== 'mouseReleased');
    return sessions.get(page)?.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', buttons, clickCount: 1 });
  };
  await page.mouse.move(from.x, from.y);
  const spent = await mainThreadMs(page, async () => {
    await mouse('mousePressed', 0);
    for (let frame = 1; frame <= frames; frame++) await mouse('mouseMoved', frame);
    await mouse('mouseReleased', frames);
  });
  return spent / frames;
}

export async function pressInTurn(page: Page, keys: Iterable<string>): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await painted(page);
  }
}

async function threadMs(page: Page): Promise<number> {
  const { metrics = [] } = (await sessions.get(page)?.send('Performance.getMetrics')) ?? {};
  return (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN) * 1000;
}

/** The CPU time of the page's main thread, from the start of `work` to the paint after it. Other processes add nothing to it. */
export async function mainThreadMs(page: Page, work: () => Promise<unknown>): Promise<number> {
  await painted(page);
  const before = await threadMs(page);
  await work();
  await painted(page);
  return (await threadMs(page)) - before;
}

export async function boxOf(locator: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the screen.`);
  return box;
}

/** How many cards one of the overview's paths draws. */
export async function shapesIn(path: Locator): Promise<number> {
  return (await path.first().getAttribute('d'))?.match(/M/g)?.length ?? 0;
}
