// Puppeteer drives an ordinary Firefox over WebDriver BiDi. Playwright sends it commands that the ESR releases lack.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, launch } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { exportJson, exportMermaid, exportScenariosCsv } from '../../packages/engine/src/index.ts';
import { findFirefox } from './browsers.ts';
import { readFixture } from './harness.ts';
import { type Server, startServer } from './server.ts';

const directory = mkdtempSync(join(tmpdir(), 'interlock-firefox-'));
const pageErrors = [];
const pages = [];
let server: Server;
let browser: Browser;

beforeAll(async () => {
  server = await startServer(join(directory, 'data'));
  browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': directory,
      'browser.download.alwaysOpenPanel': false,
    },
  });
});

afterEach(async () => {
  await Promise.all(pages.splice(0).map((page) => page.close()));
  expect(pageErrors.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await server?.kill();
  rmSync(directory, { recursive: true, force: true });
});

async function api(path, body) {
  const request = body && { method: 'POST', body: JSON.stringify(body) };
  return (await fetch(`${server.url}/api${path}`, request)).json();
}

async function openGraph(document, query = async () => '') {
  const { id } = await api('/graphs', { document });
  const page = await browser.newPage();
  pages.push(page);
  page.on('pageerror', (error) => pageErrors.push(String(error)));
  await page.goto(`${server.url}/graphs/${id}${await query(id)}`);
  await page.waitForSelector('.canvas[data-ready="true"]');
  return { page, stored: async () => (await api(`/graphs/${id}`)).document };
}

const card = (id) => `[data-testid="rf__node-${id}"]`;
const click = (page, selector, text) => page.locator(text ? `${selector}::-p-text(${text})` : selector).click();
const pressButton = (page, name) => click(page, `::-p-xpath(//button[normalize-space()="${name}"])`);

async function pressWithControl(page, key) {
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

async function chooseExport(page, format) {
  await pressButton(page, 'Export');
  await click(page, '[role=menuitem] ', `Export ${format}`);
}

/** Firefox first makes an empty file, and writes beside it under a name that ends in `.part`. */
async function downloaded(name) {
  const isDone = (names) => names.includes(name) && !names.some((other) => other.endsWith('.part'));
  await expect.poll(() => isDone(readdirSync(directory)) && statSync(join(directory, name)).size > 0).toBe(true);
  return readFileSync(join(directory, name));
}

test('after a click in a form, a card is selected by Shift-drag, copied, cut, and pasted here and in another tab', async () => {
  const chain = await readFixture('chain');
  const { page, stored } = await openGraph(chain);
  const added = async () => (await stored()).nodes.slice(chain.nodes.length).map(({ id }) => id);
  await click(page, card('start'));
  await click(page, '[role=tab]', 'Inspect');
  await click(page, '[aria-label=Inspector] input');
  const { x, y, width, height } = await (await page.$(card('parse'))).boundingBox();
  await page.keyboard.down('Shift');
  await page.mouse.move(x - 30, y - 8);
  await page.mouse.down();
  await page.mouse.move(x + width + 8, y + height + 8, { steps: 8 });
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await pressWithControl(page, 'c');
  await pressWithControl(page, 'v');
  await expect.poll(added).toContain('parse_2');

  await pressWithControl(page, 'x');
  await expect.poll(added).toEqual([]);
  const other = await openGraph({ interlock: 1, name: 'Other', nodes: [{ id: 'start', kind: 'start' }], edges: [] });
  await click(other.page, card('start'));
  await pressWithControl(other.page, 'v');
  await expect.poll(async () => (await other.stored()).nodes.map(({ id }) => id)).toContain('parse_2');
});

test('the JSON, Mermaid, CSV and code arrive whole, and the code is copied whole', async () => {
  const transfer = await readFixture('transfer');
  const { page } = await openGraph(transfer);
  await chooseExport(page, 'JSON');
  expect(String(await downloaded('funds-transfer.json'))).toBe(exportJson(transfer));
  await chooseExport(page, 'Mermaid');
  expect(String(await downloaded('funds-transfer.mmd'))).toBe(exportMermaid(transfer));
  await click(page, '[role=tab]', 'Scenarios');
  await pressButton(page, 'Export CSV');
  expect(String(await downloaded('funds-transfer-scenarios.csv'))).toBe(exportScenariosCsv(transfer));

  await chooseExport(page, 'code');
  await pressButton(page, 'Save');
  const code = await page.$eval('[role=dialog] pre', (pre) => pre.textContent);
  expect(String(await downloaded('service.mjs'))).toBe(code);
  await pressButton(page, 'Copy');
  await page.waitForSelector('::-p-text(Copied.)');
  await pressButton(page, 'Done');
  await click(page, '[role=tab]', 'Inspect');
  await click(page, '[aria-label=Inspector] textarea');
  await pressWithControl(page, 'a');
  await pressWithControl(page, 'v');
  await expect.poll(() => page.evaluate(() => document.activeElement.value)).toBe(code);
});

test('the SVG has every card, and the PNG shows the same at twice the size', async () => {
  const transfer = await readFixture('transfer');
  const { page } = await openGraph(transfer);
  await chooseExport(page, 'SVG');
  const svg = await downloaded('funds-transfer.svg');
  await chooseExport(page, 'PNG');
  const png = await downloaded('funds-transfer.png');
  const seen = await page.evaluate(
    async (markup, base64) => {
      const root = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const hasInk = (top) =>
        canvas.getImageData(0, top, image.width, image.height / 4).data.some((red, at) => at % 4 === 0 && red < 99);
      return {
        root: root.localName,
        text: root.textContent,
        scale: [image.width / root.getAttribute('width'), image.height / root.getAttribute('height')],
        quarters: [0, 1, 2, 3].map((quarter) => hasInk((quarter * image.height) / 4)),
      };
    },
    String(svg),
    png.toString('base64'),
  );
  expect(seen).toMatchObject({
    root: 'svg',
    scale: [expect.closeTo(2, 1), expect.closeTo(2, 1)],
    quarters: [true, true, true, true],
  });
  for (const { label = '' } of transfer.nodes) expect(seen.text).toContain(label);
  expect(String(png.subarray(-8, -4))).toBe('IEND');
});

test('a run is followed over the shared stream', async () => {
  const { page } = await openGraph(await readFixture('transfer'), async (id) => {
    const run = await api(`/graphs/${id}/runs`, { input: { message: 'Send ₹75,000 to Priya' } });
    return `?run=${run.id}`;
  });
  await pressButton(page, 'Approve');
  await expect.poll(() => page.$eval('[aria-label="This run"]', (run) => run.textContent)).toContain('Succeeded');
});
