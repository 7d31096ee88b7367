import type { Page } from 'playwright-core';
import { scriptBytes } from '../../tests/e2e/script-bytes.ts';
import { transferGraph } from '../support/graphs.ts';
import { figure, printHead, printRow } from '../support/report.ts';
import { canvasOf, newPage } from './stage.ts';

async function printLoad(name: string, open: (page: Page) => Promise<unknown>): Promise<void> {
  const page = await newPage();
  await open(page);
  printRow([name, figure((await scriptBytes(page)) / 1000)]);
  await page.close();
}

export async function measureFirstLoad(): Promise<void> {
  printHead(['First load, empty cache', 'kB of script, as served']);
  await printLoad('The editor, with *Funds transfer*', async (page) => {
    const saved = await page.request.post('/api/graphs', { data: { document: transferGraph() } });
    await page.goto(`/graphs/${(await saved.json()).id}`);
    await canvasOf(page).waitFor();
  });
  await printLoad('The gallery', async (page) => {
    await page.goto('/');
    await page.getByRole('heading', { name: 'Start from a template' }).waitFor();
  });
}
