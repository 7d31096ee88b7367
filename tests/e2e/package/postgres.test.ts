import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setUpPostgres } from '../../../packages/runtime/src/testing/postgres.ts';
import { startServer } from '../server.ts';
import { project, TRANSFER } from './project.ts';

const postgres = setUpPostgres();

test('the server keeps a run in PostgreSQL, and its worker pays', async () => {
  vi.stubEnv('DATABASE_URL', await postgres.database('empty'));
  const server = await startServer(join(project, 'unused'));
  onTestFinished(() => server.kill());
  const api = async (path, body?) =>
    (await fetch(`${server.url}/api${path}`, body && { method: 'POST', body: JSON.stringify(body) })).json();

  const graph = await api('/graphs', { document: JSON.parse(readFileSync(join(project, TRANSFER), 'utf8')) });
  const run = await api(`/graphs/${graph.id}/runs`, { input: { message: 'Send ₹500 to Priya' } });
  await expect.poll(async () => (await api(`/runs/${run.id}`)).status).toBe('succeeded');
  expect(() => readFileSync(join(project, 'unused'))).toThrow('ENOENT');
});
