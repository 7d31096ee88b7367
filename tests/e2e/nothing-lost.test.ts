import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { GraphDocument, SavedGraph } from '../../packages/shared/src/index.ts';
import { canvasReady, card, exportAs, importFile, openGraph, SOON, saveStateIs } from './canvas.ts';
import { control, inspector, openDefinition, selectNode } from './forms.ts';
import { readFixture, setUpApp } from './harness.ts';

const app = setUpApp();
const nameBox = (page: Page) => page.getByRole('textbox', { name: 'Graph name' });

async function secondTab(page: Page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await canvasReady(tab);
  return tab;
}

test('an edit survives closing the tab before it is saved', async () => {
  const { page, stored } = await openGraph(app, 'chain');
  // However slow this machine is, the tab closes before a save gets through.
  await page.route('**/api/graphs/*', () => {});
  await nameBox(page).fill('Typed just before closing');
  await page.close();
  expect((await stored()).name).toBe('Transfer chain');

  const reopened = await secondTab(page);
  expect(await nameBox(reopened).inputValue()).toBe('Typed just before closing');
  await expect.poll(async () => (await stored()).name, SOON).toBe('Typed just before closing');
});

test('a name that is still in its box is saved when the browser’s history leaves the editor', async () => {
  const { page, stored } = await openGraph(app, 'chain');
  await page.getByRole('link', { name: 'All graphs' }).click();
  await page.goBack();
  await canvasReady(page);
  await selectNode(page, 'parse');
  await control(inspector(page), 'ID').fill('read');
  await page.goForward();
  await expect.poll(async () => (await stored()).nodes.map(({ id }) => id), SOON).toContain('read');
});

test('the Undo of a toast never takes back a later edit', async () => {
  const { page } = await openGraph(app, 'transfer');
  await openDefinition(page, 'new-payee-otp');
  await inspector(page)
    .getByRole('button', { name: /^Delete/ })
    .click();
  const name = await nameBox(page).inputValue();
  await nameBox(page).fill('Typed and taken back');
  await nameBox(page).fill(name);
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await page.getByText('The graph has changed since.').first().waitFor();
});

test('edits made while the server is down are saved when it is back', async () => {
  const { page, stored } = await openGraph(app, 'chain');
  await app.killServer();
  await nameBox(page).fill('Edited offline');
  await saveStateIs(page, /kept in this browser/);
  await card(page, 'later').click();
  await page.keyboard.press('Delete');

  await app.restartServer();
  await saveStateIs(page);
  const { name, nodes } = await stored();
  expect(name).toBe('Edited offline');
  expect(nodes.map(({ id }) => id)).not.toContain('later');
});

test('a save whose reply is lost is not mistaken for another tab’s', async () => {
  const { page, stored } = await openGraph(app, 'chain');
  await page.route(
    '**/api/graphs/*',
    async (route) => {
      await route.fetch();
      await nameBox(page).fill('Second');
      await route.abort();
    },
    { times: 1 },
  );
  await nameBox(page).fill('First');
  await expect.poll(async () => (await stored()).name, SOON).toBe('Second');
});

async function conflictingTabs() {
  const opened = await openGraph(app, 'chain');
  const second = await secondTab(opened.page);
  await nameBox(opened.page).fill('From the first tab');
  await saveStateIs(opened.page);
  await nameBox(second).fill('From the second tab');
  await second.getByRole('dialog', { name: 'changed somewhere else' }).waitFor();
  expect((await opened.stored()).name).toBe('From the first tab');
  return { ...opened, second };
}

test('a second tab cannot overwrite the first, and can keep its edits as a copy', async () => {
  const { second, id, stored } = await conflictingTabs();
  await second.getByRole('button', { name: 'Save mine as a copy' }).dblclick();
  await second.waitForURL((url) => !url.pathname.endsWith(id));
  const copy = await app.api<SavedGraph>('GET', new URL(second.url()).pathname);
  expect(copy.document.name).toBe('From the second tab (copy)');
  expect((await app.api('GET', '/graph-summaries?search=(copy)')).items).toHaveLength(1);
  expect((await stored()).name).toBe('From the first tab');
});

test('the choice does not take the keys of someone who is typing', async () => {
  const { second, stored } = await conflictingTabs();
  await second.keyboard.type(' and more');
  expect(await nameBox(second).inputValue()).toBe('From the second tab and more');
  await second.getByRole('button', { name: 'Choose…' }).press('Enter');
  await second.keyboard.press('Space');
  await second.getByRole('button', { name: 'Replace with mine' }).click();
  await expect.poll(async () => (await stored()).name, SOON).toBe('From the second tab and more');
});

test('a second tab can take the first’s version, and undo brings its own back', async () => {
  const { second } = await conflictingTabs();
  await second.getByRole('button', { name: 'Use theirs' }).click();
  expect(await nameBox(second).inputValue()).toBe('From the first tab');
  await second.getByRole('button', { name: 'Undo', exact: true }).click();
  expect(await nameBox(second).inputValue()).toBe('From the second tab');
});

test('the choice is offered again after a reload, and replacing is the user’s to choose', async () => {
  const { second, stored } = await conflictingTabs();
  await second.reload();
  await second.getByRole('button', { name: 'Replace with mine' }).click();
  await expect.poll(async () => (await stored()).name, SOON).toBe('From the second tab');
});

test('a move by arrow keys is saved, and undone', async () => {
  const { page, original, stored } = await openGraph(app, 'chain');
  const offset = async () => {
    const { layout } = await stored();
    return (layout?.parse?.x ?? Number.NaN) - (layout?.start?.x ?? Number.NaN);
  };
  await card(page, 'parse').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Shift+ArrowRight');
  await expect.poll(offset, SOON).toBe(48);

  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(offset, SOON).toBe(8);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(stored, SOON).toEqual(original);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect.poll(offset, SOON).toBe(8);
});

test.each([
  ['broken.json', '{\n  "interlock": 1,\n  "name": oops\n}', /line 3/i],
  ['n8n.json', '{"name":"My workflow","nodes":[{"type":"n8n-nodes-base.set"}],"connections":{}}', /interlock/i],
  ['newer.json', '{"interlock":2,"name":"","nodes":[],"edges":[]}', /version/i],
])('importing %s names the cause and leaves the open graph untouched', async (name, text, cause) => {
  const { page, id, original, stored } = await openGraph(app, 'chain');
  await importFile(page, name, Buffer.from(text));
  expect(await page.getByText(`${name} was not imported`).first().textContent()).toMatch(cause);
  expect(page.url()).toContain(id);
  expect(await page.locator('.react-flow__node').count()).toBe(original.nodes.length);
  expect(await stored()).toEqual(original);
});

test('export, import and export again give the same bytes, with nothing dropped', async () => {
  const transfer = await readFixture<GraphDocument>('transfer');
  const extras = { 'x-owner': 'risk', notes: [{ text: 'Signed off', x: -240, y: 0 }] };
  const { page, id, original } = await openGraph(app, { ...transfer, ...extras });
  const exported = await exportAs(page, 'JSON');
  expect(JSON.parse(exported.toString())).toEqual(original);

  await importFile(page, 'again.json', exported);
  await page.waitForURL((url) => !url.pathname.endsWith(id));
  await canvasReady(page);
  // Ports that lead to one place are drawn as one edge.
  expect(await page.locator('.wire').count()).toBe(new Set(original.edges.map(({ from, to }) => `${from} ${to}`)).size);
  expect((await exportAs(page, 'JSON')).toString()).toBe(exported.toString());
});

test('a graph with errors is saved and opens again as it was', async () => {
  const { page, stored } = await openGraph(app, 'chain');
  await page.getByRole('button', { name: 'Add Router' }).click();
  await card(page, 'sent').click();
  await page.keyboard.press('Delete');
  await saveStateIs(page);
  const problems = () => page.getByRole('list', { name: 'Problems' }).getByRole('listitem').allTextContents();
  const before = await problems();
  expect(before).not.toEqual([]);

  await page.reload();
  await card(page, 'router').waitFor();
  expect(await problems()).toEqual(before);
  expect((await stored()).nodes.at(-1)).toMatchObject({ kind: 'router', cases: [{ when: '' }] });
});

test('tidying needs no server, and is saved once there is one', async () => {
  const { nodes, ...chain } = await readFixture<GraphDocument>('chain');
  const layout = Object.fromEntries(nodes.map(({ id }, index) => [id, { x: 240 * index, y: 0 }]));
  const { page, stored } = await openGraph(app, { ...chain, nodes, layout });
  const tidy = page.getByRole('button', { name: 'Tidy the layout' });
  await app.killServer();
  await tidy.click();
  await page.getByTestId('announcer').getByText('Tidied the layout').waitFor({ state: 'attached' });
  await app.restartServer();
  await expect.poll(async () => (await stored()).layout?.parse, SOON).toEqual({ x: 0, y: 80 });
});

test('"Try again" brings a part whose code did not arrive, and keeps an edit that was not saved yet', async () => {
  const { id } = await app.api('POST', '/graphs', { document: await readFixture('chain') });
  const page = await app.open('/');
  await page.route('**/assets/Timeline-*', (route) => route.fulfill({ status: 404 }));
  await page.goto(`/graphs/${id}`);
  await page.getByRole('tab', { name: 'Timeline' }).click();
  const notice = page.getByRole('alert').filter({ hasText: 'did not load' });
  await notice.waitFor();

  await app.killServer();
  await nameBox(page).fill('Edited meanwhile');
  await notice.getByRole('button', { name: 'Try again' }).click();
  await notice.getByText('The server cannot be reached').waitFor();
  await app.restartServer();
  // As after an upgrade, the file stays missing for as long as the old page is open.
  page.once('domcontentloaded', () => page.unrouteAll());
  await expect.poll(() => notice.textContent()).not.toContain('cannot be reached');
  await notice.getByRole('button', { name: 'Try again' }).click();
  await notice.waitFor({ state: 'detached' });
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expect.poll(() => page.getByRole('tabpanel', { name: 'Timeline' }).textContent()).toMatch(/run/i);
  expect(await notice.count()).toBe(0);
  expect(await nameBox(page).inputValue()).toBe('Edited meanwhile');
  await expect.poll(async () => (await app.api('GET', `/graphs/${id}`)).document.name).toBe('Edited meanwhile');
});

test('a graph and the list of graphs that could not be fetched appear once the server is back', async () => {
  const { page, original } = await openGraph(app, 'chain');
  await app.killServer();
  await page.getByRole('link', { name: 'All graphs' }).click();
  await page.getByText('The server cannot be reached').waitFor();
  await app.restartServer();
  await page.getByRole('link', { name: original.name }).first().waitFor();

  await app.killServer();
  await page.goBack();
  await page.getByText('The server cannot be reached').waitFor();
  await app.restartServer();
  await canvasReady(page);
  expect(await page.getByText('The server cannot be reached').count()).toBe(0);
});

test('a double click on a menu’s item neither acts twice nor reaches what lies under the menu', async () => {
  const { page } = await openGraph(app, 'chain');
  await card(page, 'parse').click();
  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await page.getByRole('banner').getByRole('button', { name: 'Export' }).dblclick();
  await page.getByRole('menuitem', { name: 'Export Mermaid' }).dblclick();
  await expect.poll(() => downloads).toEqual(['transfer-chain.mmd']);

  await card(page, 'parse').press('?');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).dblclick();
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(await card(page, 'parse').getAttribute('class')).toContain('selected');
  expect(downloads).toHaveLength(1);
});

test('a rename that is still in its box survives closing the tab', async () => {
  const { page, stored } = await openGraph(app, 'chain');
  await selectNode(page, 'parse');
  await control(inspector(page), 'ID').fill('read');
  await saveStateIs(page, /Press Enter/);
  await page.close();
  await secondTab(page);
  await expect.poll(async () => (await stored()).nodes.map(({ id }) => id), SOON).toContain('read');
});

test('the keys for undo and redo change a name’s box and the graph together', async () => {
  const { page, stored } = await openGraph(app, 'chain');
  const box = control(inspector(page), 'ID');
  await selectNode(page, 'parse');
  await box.selectText();
  await page.keyboard.type('read\n');
  for (const [keys, id] of [
    ['ControlOrMeta+z', 'parse'],
    ['ControlOrMeta+Shift+Z', 'read'],
  ]) {
    await page.keyboard.press(keys);
    await saveStateIs(page);
    expect([await box.inputValue(), (await stored()).nodes[1].id]).toEqual([id, id]);
  }
});

test('the browser asks before it drops JSON that was not applied', async () => {
  const { page } = await openGraph(app, 'chain');
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('menuitem', { name: /JSON/ }).last().click();
  await page.getByLabel('The graph as JSON').fill('{');
  const asked: string[] = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    dialog.accept();
  });
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
});
