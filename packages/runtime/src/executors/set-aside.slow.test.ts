import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { getHeapStatistics } from 'node:v8';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MAX_CRASHES } from '../stores/crashes.ts';
import { openPostgresStore } from '../stores/postgres/open.ts';
import { openSqliteStore } from '../stores/sqlite/open.ts';
import { callOf, KILLER, line, question, toolOf } from '../testing/graphs.ts';
import { onPostgres, setUpPostgres } from '../testing/postgres.ts';
import { gate, testRuntime } from '../testing/runtimes.ts';
import { temporaryDirectory } from '../testing/temporary.ts';

// The heap is made to look small, so that a run of a megabyte is too large for it.
vi.mock('node:v8', { spy: true });
const SOON = { timeout: 120_000, interval: 50 };
const CRASHER = fileURLToPath(new URL('../testing/crasher.ts', import.meta.url));

function setAsideTests(newPlace, openStore) {
  async function open(place, document, options) {
    const store = await openStore(place);
    const runtime = testRuntime({ store, ...options });
    const close = () => runtime.close({ graceMs: 0 }).then(() => store.close());
    onTestFinished(close);
    return { runtime, store, close, graph: await runtime.load(document) };
  }

  it('a run that keeps killing its process is set aside, the run beside it finishes, and a retry goes on', async () => {
    const [place, ledger] = [await newPlace(), join(temporaryDirectory(), 'ledger')];
    const start = () => promisify(execFile)(process.execPath, ['--import', 'tsx', CRASHER, place, ledger]);
    for (let crashes = 0; crashes < MAX_CRASHES; crashes++)
      await expect(start()).rejects.toMatchObject({ signal: 'SIGKILL' });
    const { runs, reported } = JSON.parse((await start()).stdout);
    const [bystander, killer] = runs;
    expect([bystander.status, reported]).toEqual(['succeeded', ['set-aside']]);
    expect(killer).toMatchObject({
      status: 'running',
      setAside: { reason: expect.stringContaining('died') },
      effects: [{ tool: 'pay', outcome: 'ok' }],
    });

    const { runtime } = await open(place, KILLER, { tools: { act: () => ({}), pay: vi.fn() } });
    expect((await runtime.list({ setAside: true })).items).toMatchObject([
      { id: killer.id, setAside: killer.setAside },
    ]);
    await expect(runtime.retry(bystander.id)).rejects.toMatchObject({ code: 'not-open' });
    await runtime.retry(killer.id);
    await expect.poll(async () => (await runtime.get(killer.id)).status, SOON).toBe('succeeded');
    expect([(await runtime.list({ setAside: true })).items, readFileSync(ledger, 'utf8')]).toEqual([[], 'paid\n']);
  });

  it('a cancel of a run that is set aside does not hide its payment', async () => {
    const [place, { act, reached }] = [await newPlace(), gate()];
    const before = await open(place, KILLER, { tools: { act, pay: vi.fn() } });
    const { id } = await before.graph.run({}, { wait: false });
    await reached;
    await before.store.crashes.setAside(id, { at: 1, reason: 'It is a test.' });
    await before.close();

    const again = vi.fn();
    const { runtime } = await open(place, KILLER, { tools: { act: again, pay: again } });
    expect(await runtime.cancel(id)).toMatchObject({ status: 'unknown', cause: 'cancelled' });
    expect([(await runtime.list({ setAside: true })).items, again.mock.calls]).toEqual([[], []]);
  });

  it.each([
    ['waits', question({ timeoutMs: 3_600_000 })],
    ['was cut off', callOf('act')],
  ])('a run that %s, and is too large to read, is set aside unread, and ends unknown if cancelled', async (_, step) => {
    const place = await newPlace();
    const document = line([[{ id: 'fill', kind: 'set', assign: { copy: 'text' } }, 'next'], step], {
      state: { text: { type: 'string' }, copy: { type: 'string' } },
      inputs: ['text'],
      tools: { act: toolOf('read') },
    });
    const before = await open(place, document, { tools: { act: gate().act }, worker: false });
    const { id } = await before.graph.run({ text: 'x'.repeat(1_000_000) }, { wait: false });
    await before.close();

    vi.mocked(getHeapStatistics).mockReturnValue({ heap_size_limit: 4_000_000 });
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers().mocked(getHeapStatistics).mockReset());
    const onError = vi.fn();
    const { runtime, store } = await open(place, document, { tools: { act: vi.fn() }, onError, notices: true });
    await expect.poll(() => onError.mock.calls, SOON).toMatchObject([[{ code: 'set-aside', runId: id }]]);
    expect(await runtime.get(id)).toMatchObject({
      partial: 'too-large',
      setAside: { reason: expect.stringContaining('large') },
    });
    await expect(runtime.answer(id, 'i1', { port: 'approved' })).rejects.toMatchObject({ code: 'set-aside' });
    expect(await runtime.cancel(id)).toMatchObject({ status: 'unknown', cause: 'cancelled' });
    expect((await runtime.list({ settled: false, setAside: false })).items).toMatchObject([{ id }]);
    expect(await store.questions({ limit: 1 })).toEqual([]);
    const deliveries = await store.outbox.take(Date.now() + 1000, Date.now() + 2000, 9);
    expect(deliveries).toMatchObject([{ notice: { data: { status: 'unknown', irreversible: true } } }]);
  });
}

describe('on SQLite', () => {
  setAsideTests(() => join(temporaryDirectory(), 'runs.db'), openSqliteStore);
});

describe.runIf(onPostgres)('on PostgreSQL', () => {
  const postgres = setUpPostgres();
  setAsideTests(() => postgres.database(), openPostgresStore);
});
