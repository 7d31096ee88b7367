import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { GraphDocument, SavedGraph } from '../../packages/shared/src/index.ts';
import { canvasReady, card, centreOf, drag, exportAs, openGraph, pick, port, SOON, saveStateIs } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';

const app = setUpApp();
const BLANK: GraphDocument = { interlock: 1, name: 'Blank', nodes: [{ id: 'start', kind: 'start' }], edges: [] };
const wiring = ({ edges }: GraphDocument) => edges.map(({ from, port, to }) => `${from}.${port} ${to}`).sort();
const focused = (page: Page, id: string) => page.locator(`[data-testid="rf__node-${id}"]:focus`).waitFor();

test('nodes are added, wired, inserted, reconnected, moved and deleted with the pointer, one undo step each', async () => {
  const { page, stored } = await openGraph(app, BLANK);
  const wired = (...edges: string[]) => expect.poll(async () => wiring(await stored()), SOON).toEqual(edges);
  const start = await centreOf(port(page, 'start', 'next'));

  await drag(page, start, { x: start.x, y: start.y + 240 });
  await pick(page, 'End');
  await wired('start.next end');

  await page.mouse.click(start.x, start.y + 100);
  await page.getByRole('button', { name: 'Insert a node' }).click();
  await pick(page, 'Loop');
  await wired('loop.again end', 'start.next loop');

  await page
    .getByRole('button', { name: 'Add End' })
    .dragTo(page.locator('.canvas'), { targetPosition: { x: 720, y: 480 } });
  await card(page, 'loop').click();
  await drag(page, await centreOf(port(page, 'loop', 'exhausted')), await centreOf(card(page, 'end_2')));
  await wired('loop.again end', 'loop.exhausted end_2', 'start.next loop');

  await page.mouse.click(start.x, start.y + 180);
  await drag(
    page,
    await centreOf(page.locator('.react-flow__edgeupdater-target')),
    await centreOf(card(page, 'end_2')),
  );
  await wired('loop.again end_2', 'loop.exhausted end_2', 'start.next loop');

  await drag(page, await centreOf(page.locator('.wire-grip').first()), await centreOf(port(page, 'loop', 'exhausted')));
  await wired('loop.exhausted end_2', 'start.next loop');
  await page.keyboard.press('ControlOrMeta+z');
  await wired('loop.again end_2', 'loop.exhausted end_2', 'start.next loop');

  const before = await stored();
  const end = await centreOf(card(page, 'end'));
  await drag(page, end, { x: end.x - 200, y: end.y + 80 });
  await expect.poll(async () => (await stored()).layout?.end?.x, SOON).toBeLessThan((before.layout?.end?.x ?? 0) - 100);

  await card(page, 'loop').click();
  await card(page, 'end_2').click({ modifiers: ['Shift'] });
  await page.keyboard.press('Delete');
  await wired();
  for (let step = 0; step < 2; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(stored, SOON).toEqual(before);
  for (let step = 0; step < 5; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(stored, SOON).toEqual(BLANK);
});

test('a graph is built and wired by keyboard alone, and each step is announced', async () => {
  const { page, stored } = await openGraph(app, BLANK);
  const { keyboard } = page;
  const find = async (title: string, id: string) => {
    await keyboard.press('/');
    await pick(page, title);
    await focused(page, id);
  };
  await find('Start', 'start');
  for (const [title, id] of [
    ['Loop', 'loop'],
    ['Approval', 'approval'],
    ['End', 'end'],
  ] as const) {
    await keyboard.press('a');
    await pick(page, title);
    await focused(page, id);
  }
  await keyboard.press('Shift+Tab');
  await focused(page, 'approval');
  await keyboard.press('c');
  await pick(page, 'rejected');
  await pick(page, 'Go to Loop');
  expect(await page.getByTestId('announcer').textContent()).toBe('Connected Approval, rejected, to Loop');

  await focused(page, 'approval');
  await keyboard.press('Enter');
  await page.locator('#right-panel :focus').waitFor();
  await keyboard.press('Escape');
  await focused(page, 'approval');
  await keyboard.press('n');
  await page.locator('.note:focus').waitFor();
  await keyboard.type('Ask at most three times');
  await keyboard.press('Escape');

  await saveStateIs(page);
  expect(wiring(await stored())).toEqual([
    'approval.approved end',
    'approval.rejected loop',
    'loop.again approval',
    'start.next loop',
  ]);
  expect((await stored()).notes).toMatchObject([{ text: 'Ask at most three times' }]);
  await page.getByRole('tab', { name: 'Outline' }).click();
  await page.getByRole('button', { name: 'Approval, rejected goes to Loop' }).waitFor();
});

test('nodes pasted into another graph bring their fields and tools', async () => {
  const { page } = await openGraph(app, 'transfer');
  await card(page, 'get_balance').click();
  await card(page, 'funds').click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+c');
  await page.getByRole('link', { name: 'All graphs' }).click();
  await page.getByRole('button', { name: 'Blank graph' }).click();
  await canvasReady(page);
  await page.keyboard.press('ControlOrMeta+v');
  await focused(page, 'get_balance');
  await page.keyboard.press('ControlOrMeta+d');
  await card(page, 'funds_2').waitFor();
  await saveStateIs(page);

  const { document } = await app.api<SavedGraph>('GET', new URL(page.url()).pathname);
  expect(wiring(document)).toEqual(['get_balance.ok funds', 'get_balance_2.ok funds_2', 'start.next done']);
  expect(Object.keys(document.tools ?? {})).toEqual(['check_balance']);
  expect(Object.keys(document.state ?? {}).sort()).toEqual(['amount', 'balance']);
});

test.each(['drop', 'paste'])('a graph is imported by %s, listed, and deleted', async (how) => {
  const page = await app.open('/');
  const name = `By ${how} <b>`;
  await page.getByRole('heading', { name: 'Your graphs' }).evaluate(
    (target, [type, text]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([text], 'graph.json'));
      else data.setData('text/plain', text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      target.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [how, JSON.stringify({ ...(await readFixture<GraphDocument>('overview')), name })] as const,
  );
  await card(page, 'gathered').waitFor();
  await page.goBack();
  await page.getByRole('button', { name: `Delete ${name}` }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(() => page.getByRole('link', { name }).count(), SOON).toBe(0);
});

test('a problem inside a subgraph clicks through to its card, and the breadcrumb leads back', async () => {
  const { page, stored } = await openGraph(app, {
    ...BLANK,
    nodes: [
      ...BLANK.nodes,
      { id: 'child', kind: 'subgraph', graph: 'inner' },
      { id: 'done', kind: 'end', outcome: 'succeeded' },
    ],
    edges: [
      { from: 'start', port: 'next', to: 'child' },
      { from: 'child', port: 'succeeded', to: 'done' },
    ],
    subgraphs: { inner: { ...BLANK, name: 'Inner', nodes: [{ id: 'begin', kind: 'start' }] } },
  });
  await page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: 'Inner › Begin' }).click();
  await card(page, 'begin').locator('[data-mark="error"]').waitFor();
  await page.getByRole('button', { name: 'Connect…' }).click();
  await pick(page, 'End');
  await page.getByText('No problems').waitFor();
  await expect.poll(async () => (await stored()).subgraphs?.inner?.edges, SOON).toHaveLength(1);

  await page.getByRole('navigation').getByRole('button', { name: 'Blank' }).click();
  await card(page, 'child').dblclick();
  await card(page, 'begin').waitFor();
});

test('a subgraph that another subgraph runs is entered from there, and left to there', async () => {
  const running = (id: string, graph: string): GraphDocument => ({
    ...BLANK,
    nodes: [...BLANK.nodes, { id, kind: 'subgraph', graph }],
    edges: [{ from: 'start', port: 'next', to: id }],
  });
  const { page } = await openGraph(app, {
    ...running('pay', 'payment'),
    subgraphs: { payment: running('check', 'checks'), checks: { ...BLANK, nodes: [{ id: 'begin', kind: 'start' }] } },
  });
  await card(page, 'pay').dblclick();
  await card(page, 'check').dblclick();
  await card(page, 'begin').waitFor();
  await page.keyboard.press('u');
  await card(page, 'check').waitFor();
  expect(await card(page, 'pay').count()).toBe(0);
});

test('the JSON view applies a change, and says what is wrong with a bad one', async () => {
  const { page, stored } = await openGraph(app, BLANK);
  await page.keyboard.press('ControlOrMeta+k');
  await pick(page, 'View as JSON');
  const box = page.getByRole('textbox', { name: 'The graph as JSON' });
  const text = await box.inputValue();
  await box.fill(text.replace('"Blank"', 'Blank'));
  await page.getByRole('button', { name: 'Apply', exact: true }).click();
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toMatch(/line 3/i);
  await box.fill(text.replace('Blank', 'Renamed'));
  await page.getByRole('button', { name: 'Apply', exact: true }).click();
  await expect.poll(stored, SOON).toEqual({ ...BLANK, name: 'Renamed' });
});

test('the canvas exports as a vector drawing and as a picture of it', async () => {
  const chain = await readFixture<GraphDocument>('chain');
  const { page } = await openGraph(app, { ...chain, notes: [{ text: 'a < b & <script>', x: 400, y: 0 }] });
  const drawing = await page.evaluate((svg) => {
    const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
    const texts = [...root.querySelectorAll('text')].map((text) => text.textContent);
    return {
      texts,
      foreign: root.querySelectorAll('foreignObject, image, script, parsererror').length,
      width: root.getAttribute('width'),
    };
  }, (await exportAs(page, 'SVG')).toString());
  expect(drawing.texts).toEqual(expect.arrayContaining(['Get balance', 'Irreversible', 'unknown', 'a < b & <script>']));
  expect(drawing.foreign).toBe(0);

  const png = await exportAs(page, 'PNG');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(2 * Number(drawing.width));
});

test.each(['light', 'dark'] as const)(
  'axe finds nothing serious in the gallery, the editor or its dialogs (%s)',
  async (colorScheme) => {
    const page = await app.open('/', { colorScheme, reducedMotion: 'reduce' });
    const check = async () => {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    };
    await page.locator('svg rect').first().waitFor();
    await check();
    await page.getByRole('button', { name: 'Funds transfer', exact: true }).click();
    await canvasReady(page);
    await page.getByRole('button', { name: 'Add Router' }).click();
    await card(page, 'execute').click();
    await page.keyboard.press('m');
    await check();
    await page.getByRole('tab', { name: 'Outline' }).click();
    await check();
    for (const keys of ['?', 'ControlOrMeta+k']) {
      await page.keyboard.press(keys);
      await page.getByRole('dialog').waitFor();
      await check();
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
  },
);
