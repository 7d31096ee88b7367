import { join } from 'node:path';
import axe from 'axe-core';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { readFixture, setUpApp } from './harness.ts';

const app = setUpApp();
const statusOf = async (id) => (await app.api('GET', `/runs/${id}`)).status;

/** Writes what five crashes in a row would have left. */
function countCrashes(runId) {
  const database = new Database(join(app.dataDir, 'runs.db'));
  database.prepare('insert into crashes (run_id, count) values (?, 5)').run([runId]);
  database.prepare('update runs set wake_at = 1 where id = ?').run([runId]);
  database.close();
}

test('an operator finds the runs that are set aside on the runs page, and retries one and cancels the other', async () => {
  const graph = await app.api('POST', '/graphs', { document: await readFixture('transfer') });
  const start = () => app.api('POST', `/graphs/${graph.id}/runs`, { input: { message: 'Send ₹75,000 to Priya' } });
  const [older, newer] = [await start(), await start()];
  for (const { id } of [older, newer]) await expect.poll(() => statusOf(id)).toBe('waiting');
  await app.killServer();
  for (const { id } of [older, newer]) countCrashes(id);
  await app.restartServer();
  await expect.poll(async () => (await app.api('GET', '/runs?setAside=true')).items).toHaveLength(2);

  const page = await app.open('/runs?utm_source=mail');
  const region = page.getByRole('region', { name: 'Set aside' });
  await expect.poll(() => region.textContent()).toMatch(/Funds transfer, started.*5 processes in a row died/);
  await page.evaluate(axe.source);
  expect((await page.evaluate(`axe.run('[aria-label="Set aside"]')`)).violations).toEqual([]);
  await region.getByRole('button', { name: 'Retry' }).first().click();
  await expect.poll(() => region.getByRole('listitem').count()).toBe(1);
  await region.getByRole('button', { name: 'Cancel run' }).click();
  await region.waitFor({ state: 'detached' });
  expect([await statusOf(newer.id), await statusOf(older.id)]).toEqual(['waiting', 'cancelled']);
  await page.getByRole('row', { name: /Cancelled/ }).waitFor();
});
