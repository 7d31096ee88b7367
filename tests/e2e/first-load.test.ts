import { expect, test } from 'vitest';
import type { GraphDocument } from '../../packages/shared/src/index.ts';
import { card, openGraph } from './canvas.ts';
import { readFixture, setUpApp } from './harness.ts';
import { scriptBytes } from './script-bytes.ts';

const app = setUpApp();
const MOST_BYTES = 390_000;
const MOST_GALLERY_BYTES = 150_000;

test('a graph is laid out, checked, proved and ready to run in under 390 kB of script', async () => {
  const { page } = await openGraph(app, 'transfer-flawed');
  await page.getByText(/scenarios pass even so/).waitFor({ timeout: 90_000 });
  await page.getByRole('button', { name: 'Run in Sandbox' }).waitFor();
  expect(await scriptBytes(page)).toBeLessThan(MOST_BYTES);
}, 120_000);

test('a graph that opens on its settings takes under 390 kB too', async () => {
  const { page } = await openGraph(app, { ...(await readFixture<GraphDocument>('transfer')), scenarios: [] });
  await page.getByLabel('Most steps in a run').waitFor();
  expect(await scriptBytes(page)).toBeLessThan(MOST_BYTES);
});

test('the gallery comes without the editor, in under 150 kB', async () => {
  const page = await app.open();
  await page.getByRole('button', { name: 'Funds transfer', exact: true }).waitFor();
  expect(await scriptBytes(page)).toBeLessThan(MOST_GALLERY_BYTES);
});

test('a graph with a pattern opens with the matcher, which finds the one that is wrong', async () => {
  const { page } = await openGraph(app, {
    interlock: 1,
    name: 'Patterns',
    state: { code: { type: 'string', pattern: '^\\d{6}$' } },
    inputs: ['code'],
    nodes: [
      { id: 'start', kind: 'start' },
      { id: 'done', kind: 'end', outcome: 'succeeded' },
    ],
    edges: [{ from: 'start', port: 'next', to: 'done' }],
    scenarios: [
      { name: 'Six digits', input: { code: '123456' }, expect: { status: 'succeeded' } },
      { name: 'Five digits', input: { code: '12345' }, expect: { status: 'succeeded' } },
    ],
  });
  await page.getByText('1 failing').waitFor();
  expect(await card(page, 'done').count()).toBe(1);
});

test.each([
  ['gzip, br', 'br'],
  ['gzip', 'gzip'],
  ['identity', null],
])('a script is served to a client that accepts %s', async (accepted, encoding) => {
  const [script] = /\/assets\/[\w-]+\.js/.exec(await (await fetch(app.url)).text()) ?? [];
  const response = await fetch(app.url + script, { headers: { 'Accept-Encoding': accepted } });
  expect(response.headers.get('Content-Encoding')).toBe(encoding);
  expect(response.headers.get('Content-Type')).toContain('javascript');
  expect(await response.text()).toContain('Interlock');
});

test('the editor opens without breaking its content security policy', async () => {
  const { page } = await openGraph(app, 'transfer');
  await page.addInitScript(() => {
    window.violations = [];
    document.addEventListener('securitypolicyviolation', ({ blockedURI }) => window.violations.push(blockedURI));
  });
  await page.reload();
  await page.getByRole('button', { name: 'Run in Sandbox' }).waitFor();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});
