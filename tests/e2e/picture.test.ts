import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { SavedGraph } from '../../packages/shared/src/index.ts';
import { card, centreOf, drag, exportAs, openGraph, port, SOON, saveStateIs } from './canvas.ts';
import { setUpApp } from './harness.ts';

const app = setUpApp();
const TEMPLATES = join(import.meta.dirname, '../../templates');

/** Lists what is wrong with the canvas: text that is small, cut off or covered, and ports that are hard to hit. */
function faultsOf(page: Page): Promise<string[]> {
  return page.locator('.canvas').evaluate(async (canvas) => {
    await document.fonts.ready;
    const all = (selector: string) => [...canvas.querySelectorAll<HTMLElement>(selector)];
    const zoom = new DOMMatrix(all('.react-flow__viewport')[0]?.style.transform).a;
    const faults: string[] = [];
    for (const element of all('.react-flow__viewport *')) {
      const hasText = [...element.childNodes].some((child) => child instanceof Text && child.data.trim());
      if (hasText && Number.parseFloat(getComputedStyle(element).fontSize) * zoom < 11)
        faults.push(`${element.textContent} is small`);
    }
    for (const { scrollWidth, clientWidth, textContent } of all('.card-title, .card-summary, .card-chip, .card-policy'))
      if (scrollWidth > clientWidth) faults.push(`${textContent} is cut off`);

    const shapes = all('.card, .card-port span, .note').map((element) => ({
      element,
      box: element.getBoundingClientRect(),
    }));
    for (const { element, box: a } of shapes) {
      for (const { element: other, box: b } of shapes) {
        const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        if (meet && element !== other) faults.push(`${element.textContent} covers ${other.textContent}`);
      }
    }

    const frame = canvas.getBoundingClientRect();
    for (const handle of all('.card-port')) {
      const { x, y, width, height } = handle.getBoundingClientRect();
      const [left, top] = [x + width / 2 - 12, y + height / 2 - 6];
      if (left < frame.left || left + 24 > frame.right - 80 || top < frame.top || top + 24 > frame.bottom) continue;
      const corners = [0.5, 23.5].flatMap((dx) =>
        [0.5, 23.5].map((dy) => document.elementFromPoint(left + dx, top + dy)),
      );
      if (!corners.every((hit) => handle.contains(hit))) faults.push(`${handle.textContent} is a small target`);
    }
    return faults;
  });
}

test.each(readdirSync(TEMPLATES))('at 1280×720 %s opens at its start, readable, and unchanged', async (file) => {
  const document = JSON.parse(readFileSync(join(TEMPLATES, file), 'utf8'));
  const { id } = await app.api<SavedGraph>('POST', '/graphs', { document });
  const page = await app.open(`/graphs/${id}`, { viewport: { width: 1280, height: 720 } });
  await page.locator('.canvas[data-ready="true"]').waitFor();
  await expect.poll(() => faultsOf(page), SOON).toEqual([]);

  const start = await centreOf(card(page, 'start'));
  await page.mouse.click(start.x, start.y);
  await card(page, 'start').and(page.locator('.selected')).waitFor();
  await saveStateIs(page);
  expect((await app.api<SavedGraph>('GET', `/graphs/${id}`)).revision).toBe(1);
});

const LABELS = [
  '送金の内容を確認して担当者に承認を依頼します',
  'भुगतान से पहले किसी व्यक्ति से स्वीकृति माँगें',
  'اطلب موافقة أحد الموظفين قبل تحويل المبلغ',
  '💸👩‍👩‍👧🇮🇳💸💸💸💸💸💸💸💸💸💸',
  'Donaudampfschifffahrtsgesellschaftskapitän',
  'WWWWWWWW MMMMMMMM WWWWWWWWWWWWWWWW',
  'ЩЖШЮЩЖШЮЩЖШЮЩЖШЮЩЖШЮ',
];

test('text stays inside its card in any script, on the canvas and in an exported drawing', async () => {
  const nodes = LABELS.map((label, index) => ({ id: `say_${index}`, kind: 'say' as const, label, text: label }));
  // The stored places are those of cards with one line of title.
  const layout = Object.fromEntries(
    nodes.map(({ id }, index) => [id, { x: (index % 3) * 216, y: Math.floor(index / 3) * 80 }]),
  );
  const { page } = await openGraph(app, { interlock: 1, name: 'Scripts', nodes, edges: [], layout });
  await expect.poll(() => faultsOf(page), SOON).toEqual([]);
  const titles = await page.locator('.card-title').allTextContents();
  const squeezed = (text: string) => text.replace(/\s/g, '');
  expect(titles.map(squeezed).sort()).toEqual(LABELS.map(squeezed).sort());

  const svg = (await exportAs(page, 'SVG')).toString();
  await page.goto('about:blank');
  await page.setContent(svg);
  const drawn = await page.evaluate(async () => {
    await document.fonts.ready;
    return [...document.querySelectorAll<SVGTextElement>('g[transform] > text')].map((text) => {
      const { x, width } = text.getBBox();
      const fits = x + width <= Number(text.parentElement?.querySelector('rect')?.getAttribute('width'));
      return { line: text.textContent, fits };
    });
  });
  expect(drawn.filter(({ fits }) => !fits)).toEqual([]);
  expect(drawn.map(({ line }) => line)).toEqual(expect.arrayContaining(titles.flatMap((title) => title.split('\n'))));
});

test('ports that lead to one node are one edge, and each can be selected and rewired', async () => {
  const { page, stored } = await openGraph(app, 'transfer');
  const targets = async () =>
    (await stored()).edges.flatMap(({ from, port, to }) => (from === 'confirm' ? `${port} ${to}` : [])).sort();
  const wires = page.locator('.react-flow__edge[data-id^="confirm."]');
  expect(await wires.count()).toBe(1);

  await drag(page, await centreOf(port(page, 'confirm', 'unknown')), await centreOf(card(page, 'pending')));
  await expect.poll(targets, SOON).toEqual(['* sent', 'ok sent', 'unknown pending']);
  expect(await wires.count()).toBe(2);

  await port(page, 'confirm', '*').click();
  await page.keyboard.press('Delete');
  await expect.poll(targets, SOON).toEqual(['ok sent', 'unknown pending']);
});
