import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { line, question } from '../../testing/graphs.ts';
import { query, setUpPostgres } from '../../testing/postgres.ts';
import { testRuntime, testStore } from '../../testing/runtimes.ts';
import { temporaryDirectory } from '../../testing/temporary.ts';
import { moveToPostgres } from './move.ts';
import { openPostgresStore } from './open.ts';

const SOON = { timeout: 120_000, interval: 50 };
const APPROVED = { port: 'approved' };
const DOCUMENT = line(
  [question(), [{ id: 'wait', kind: 'receive', event: 'paid', key: 'ref', timeoutMs: 3_600_000 }, 'ok']],
  {
    state: { ref: { type: 'string' } },
    inputs: ['ref'],
    events: { paid: {} },
  },
);
const paid = (key, id = key) => ({ name: 'paid', key, id });

describe('events in PostgreSQL', () => {
  const postgres = setUpPostgres();
  async function runtimeOn(url, worker = false) {
    const store = await openPostgresStore(url);
    onTestFinished(() => store.close());
    return testRuntime({ store, worker });
  }
  const approve = (runtime, { id, interrupts }) => runtime.answer(id, interrupts[0].id, APPROVED);
  const statusOf = (runtime, { id }) => expect.poll(async () => (await runtime.get(id)).status, SOON);

  it('wake every run, although other processes send them just as the receives begin', async () => {
    const url = await postgres.database();
    // The senders lack the graph, so only their jobs can hand an event over.
    const [server, one, other] = [await runtimeOn(url, {}), await runtimeOn(url), await runtimeOn(url)];
    const graph = await server.load(DOCUMENT);
    const runs = await Promise.all(Array.from({ length: 40 }, (_, n) => graph.run({ ref: `K${n % 20}` })));
    const receipts = [];
    for (const [n, run] of runs.entries()) {
      const event = paid(`K${n % 20}`, `e${n}`);
      const [, ...pair] = await Promise.all([approve(server, run), one.send(event), other.send(event)]);
      receipts.push(pair.filter(({ duplicate }) => !duplicate).length);
    }
    expect(new Set(receipts)).toEqual(new Set([1]));
    for (const run of runs) await statusOf(server, run).toBe('succeeded');
    const takers = await query(url, 'select taken_by from interlock_runs.incoming_events');
    expect(takers.map(({ taken_by }) => taken_by).sort()).toEqual(runs.map(({ id }) => id).sort());
    expect(await query(url, 'select * from interlock_runs.receives')).toEqual([]);
  });

  it('are moved from SQLite with the runs that wait for them', async () => {
    const [dataDir, url] = [temporaryDirectory(), await postgres.database('empty')];
    const store = await testStore(join(dataDir, 'runs.db'));
    const before = testRuntime({ store });
    await before.send(paid('later', 'too early'));
    const graph = await before.load(DOCUMENT);
    const [stored, early, later] = await Promise.all(['stored', 'early', 'later'].map((ref) => graph.run({ ref })));
    for (const run of [stored, later]) await approve(before, run);
    await before.send(paid('early'));
    await before.close();
    await store.incoming.add({ mode: 'live', value: {}, ...paid('stored') });
    await store.close();

    await moveToPostgres({ dataDir, url, schemas: [], beforeCommit: async () => undefined });
    const after = await runtimeOn(url, {});
    await after.load(DOCUMENT);
    await statusOf(after, stored).toBe('succeeded');
    expect([(await approve(after, early)).status, (await after.send(paid('early'))).duplicate]).toEqual([
      'succeeded',
      true,
    ]);
    expect((await after.get(later.id)).status).toBe('waiting');
    await after.send(paid('later'));
    expect((await after.get(later.id)).status).toBe('succeeded');
  });
});
