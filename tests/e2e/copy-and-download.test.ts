import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { exportJson, exportMermaid, exportScenariosCsv } from '../../packages/engine/src/index.ts';
import { launchChromium, launchFirefox } from './browsers.ts';
import { canvasReady, card, drag, openGraph, SOON } from './canvas.ts';
import { button, control, inspector, selectNode } from './forms.ts';
import { setUpApp } from './harness.ts';

async function downloaded(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

async function exportItem(page, format) {
  await button(page.getByRole('banner'), 'Export').click();
  return page.getByRole('menuitem', { name: `Export ${format}` });
}

describe.each([
  ['Chromium', launchChromium],
  ['Firefox', launchFirefox],
])('in %s', (_name, launch) => {
  const app = setUpApp([], launch);

  test('after a click in a form, cards are selected by Shift-drag, copied, and pasted here and in another tab', async () => {
    const { page, original, stored } = await openGraph(app, 'chain');
    await selectNode(page, 'parse');
    await control(inspector(page), 'Label').click();
    await inspector(page).getByText('Label', { exact: true }).click();
    const box = await card(page, 'parse').boundingBox();
    await page.keyboard.down('Shift');
    await drag(page, { x: box.x - 30, y: box.y - 8 }, { x: box.x + box.width + 8, y: box.y + box.height + 8 });
    await page.keyboard.up('Shift');
    await page.keyboard.press('ControlOrMeta+c');
    await page.keyboard.press('ControlOrMeta+v');
    const added = async () => (await stored()).nodes.slice(original.nodes.length).map(({ id }) => id);
    await expect.poll(added, SOON).toEqual(['parse_2']);

    await page.keyboard.press('ControlOrMeta+x');
    await expect.poll(added, SOON).toEqual([]);
    const blank = { interlock: 1, name: 'Other', nodes: [{ id: 'start', kind: 'start' }], edges: [] };
    const { id } = await app.api('POST', '/graphs', { document: blank });
    const other = await page.context().newPage();
    await other.goto(`/graphs/${id}`);
    await canvasReady(other);
    await card(other, 'start').click();
    await other.keyboard.press('ControlOrMeta+v');
    await card(other, 'parse_2').waitFor();
  });

  test('the JSON, Mermaid, CSV and code arrive whole, and the code is copied whole', async () => {
    const { page, original } = await openGraph(app, 'transfer');
    const text = async (trigger) => {
      const { name, bytes } = await downloaded(page, trigger);
      return [name, bytes.toString()];
    };
    expect(await text(await exportItem(page, 'JSON'))).toEqual(['funds-transfer.json', exportJson(original)]);
    expect(await text(await exportItem(page, 'Mermaid'))).toEqual(['funds-transfer.mmd', exportMermaid(original)]);
    await page.getByRole('tab', { name: 'Scenarios' }).click();
    const csv = ['funds-transfer-scenarios.csv', exportScenariosCsv(original)];
    expect(await text(button(page, 'Export CSV'))).toEqual(csv);

    await (await exportItem(page, 'code')).click();
    const dialog = page.getByRole('dialog');
    for (const [tab, name] of [
      [/TypeScript/, 'service.ts'],
      [/JavaScript/, 'service.mjs'],
    ]) {
      await dialog.getByRole('tab', { name: tab }).first().click();
      expect(await text(button(dialog, 'Save'))).toEqual([name, await dialog.locator('pre').textContent()]);
    }
    const code = await dialog.locator('pre').textContent();
    await button(dialog, 'Copy').click();
    await page.getByText('Copied.', { exact: true }).waitFor();
    await button(dialog, 'Done').click();
    await page.getByRole('tab', { name: 'Inspect' }).click();
    const description = control(inspector(page), 'Description');
    await description.press('ControlOrMeta+a');
    await description.press('ControlOrMeta+v');
    await expect.poll(() => description.inputValue()).toBe(code);
  });

  test('the SVG has every card, and the PNG shows the same at twice the size', async () => {
    const { page, original } = await openGraph(app, 'transfer');
    const svg = await downloaded(page, await exportItem(page, 'SVG'));
    const png = await downloaded(page, await exportItem(page, 'PNG'));
    expect([svg.name, png.name]).toEqual(['funds-transfer.svg', 'funds-transfer.png']);
    const seen = await page.evaluate(
      async ([markup, base64]) => {
        const root = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
        canvas.drawImage(image, 0, 0);
        const hasInk = (top) =>
          canvas
            .getImageData(0, top, image.width, image.height / 4)
            .data.some((value, at) => at % 4 === 0 && value < 99);
        return {
          isWellFormed: root.localName === 'svg' && !root.querySelector('parsererror'),
          text: root.textContent,
          scale: [image.width / root.getAttribute('width'), image.height / root.getAttribute('height')],
          quarters: [0, 1, 2, 3].map((quarter) => hasInk((quarter * image.height) / 4)),
        };
      },
      [svg.bytes.toString(), png.bytes.toString('base64')],
    );
    expect(seen).toMatchObject({
      isWellFormed: true,
      scale: [expect.closeTo(2, 1), expect.closeTo(2, 1)],
      quarters: [true, true, true, true],
    });
    for (const { label = '' } of original.nodes) expect(seen.text).toContain(label);
    expect(png.bytes.subarray(-8, -4).toString()).toBe('IEND');
  });
});
