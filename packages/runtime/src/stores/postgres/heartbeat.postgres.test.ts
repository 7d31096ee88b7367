import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { query, setUpPostgres } from '../../testing/postgres.ts';
import { RUNS } from '../sql/schema.ts';
import { Postgres } from './connection.ts';
import { Heartbeat } from './heartbeat.ts';

const SOON = { timeout: 60_000 };

describe('a heartbeat', () => {
  const postgres = setUpPostgres();

  it('reports an outage and beats on after it, though DBOS is still waiting to retry', async () => {
    const url = await postgres.database();
    const database = new Postgres(url);
    const [taken, report] = [vi.fn(() => new Promise(() => undefined)), vi.fn()];
    const heartbeat = new Heartbeat(await database.open(RUNS), { taken }, 'worker', 250, new Set());
    onTestFinished(() => heartbeat.stop().then(() => database.close()));
    await heartbeat.start(report);
    await expect.poll(() => taken.mock.calls.length, SOON).toBe(1);

    await postgres.server.crash();
    await expect.poll(() => report.mock.calls, SOON).toMatchObject([[{ code: 'DATABASE_UNAVAILABLE' }]]);
    await postgres.server.start();
    const heard = () => query(url, 'select id from interlock_runs.workers where heard_at > pg_postmaster_start_time()');
    await expect.poll(heard, SOON).toEqual([{ id: 'worker' }]);
    expect(report).toHaveBeenCalledOnce();
  }, 180_000);
});
