import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { card, drag, openGraph, SOON } from './canvas.ts';
import { button, control, inspector } from './forms.ts';
import { setUpApp } from './harness.ts';

const app = setUpApp();

const greeting = {
  interlock: 1,
  name: 'Greeting',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'hello', kind: 'say', text: 'Hello' },
    { id: 'bye', kind: 'say', text: 'Goodbye' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: ['start', 'hello', 'bye'].map((from, index) => ({ from, port: 'next', to: ['hello', 'bye', 'done'][index] })),
  layout: { start: { x: 0, y: 0 }, hello: { x: 0, y: 96 }, bye: { x: 48, y: 192 }, done: { x: 0, y: 288 } },
};

async function cardsUnder(page: Page, popup: Locator): Promise<number> {
  const a = await popup.boundingBox();
  const cards = await Promise.all((await page.locator('.card').all()).map((one) => one.boundingBox()));
  return cards.filter((b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height)
    .length;
}

test('after a click in a form, Shift-drag selects cards and no text, so they are copied', async () => {
  const { page } = await openGraph(app, greeting);
  await card(page, 'start').click();
  await control(inspector(page), 'Label').click();
  const [first, last] = [await card(page, 'hello').boundingBox(), await card(page, 'bye').boundingBox()];
  await page.keyboard.down('Shift');
  await drag(page, { x: first.x - 60, y: first.y + 4 }, { x: last.x + 80, y: last.y + 12 });
  await page.keyboard.up('Shift');
  expect(await page.evaluate(() => getSelection().toString())).toBe('');
  await page.keyboard.press('ControlOrMeta+c');
  await page.keyboard.press('ControlOrMeta+v');
  await card(page, 'hello_2').waitFor();
  await card(page, 'bye_2').waitFor();
});

test('the toolbar aligns a selection and makes a subgraph of it, and covers no card', async () => {
  const { page, stored } = await openGraph(app, greeting);
  await card(page, 'hello').click();
  await card(page, 'bye').click({ modifiers: ['Shift'] });
  const toolbar = page.getByRole('toolbar', { name: 'Selection' });
  expect(await cardsUnder(page, toolbar)).toBe(0);
  await button(toolbar, 'Align in a column').click();
  await expect.poll(async () => (await stored()).layout.bye.x, SOON).toBe(0);
  const aligned = await stored();

  await button(toolbar, 'Make a subgraph of this').click();
  await control(page.getByRole('dialog'), 'Name').fill('Be polite');
  await page.keyboard.press('Enter');
  await card(page, 'be_polite').dblclick();
  await card(page, 'hello').waitFor();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(stored, SOON).toEqual(aligned);
});

test('a card, an edge and the empty canvas each have a menu, also by keyboard, which covers no card', async () => {
  const { page, stored } = await openGraph(app, greeting);
  const [menu, item] = [page.getByRole('menu'), (name: string) => page.getByRole('menuitem', { name })];
  await card(page, 'hello').click({ button: 'right' });
  await item('Duplicate').waitFor();
  expect(await cardsUnder(page, menu)).toBe(0);
  await item('Duplicate').click();
  await card(page, 'hello_2').and(page.locator(':focus')).waitFor();

  await page.keyboard.press('Shift+F10');
  await item('Delete').waitFor();
  await page.keyboard.press('End');
  await item('Delete').and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Enter');
  await card(page, 'hello_2').waitFor({ state: 'detached' });

  const start = await card(page, 'start').boundingBox();
  const hello = await card(page, 'hello').boundingBox();
  await page.mouse.click(start.x + 24, hello.y - 14, { button: 'right' });
  await item('Add a node').click();
  expect(await cardsUnder(page, page.getByRole('dialog'))).toBe(0);
  await page.getByRole('option', { name: /^Retry/ }).click();
  await card(page, 'try_again').waitFor();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(stored, SOON).toEqual(greeting);

  await page.locator('.canvas').click({ button: 'right', position: { x: 30, y: 30 } });
  await item('Add a note').click();
  await page.locator('.note:focus').waitFor();
});
