// A connection's queue, as runs meet it: in one process on SQLite, and with a worker on PostgreSQL. The bank is an HTTP server.
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parseConfig } from '../config/config.ts';
import { openPostgresStore } from '../stores/postgres/open.ts';
import { openSqliteStore } from '../stores/sqlite/open.ts';
import { backend } from '../testing/http.ts';
import { closedBank, ended, payroll, SOON } from '../testing/payroll.ts';
import { onPostgres, setUpPostgres } from '../testing/postgres.ts';
import { testRuntime, testStore } from '../testing/runtimes.ts';
import { temporaryDirectory } from '../testing/temporary.ts';

const NO_WAIT = { wait: false };

function queueTests(newPlace, openStore) {
  async function start(config, document, place) {
    const store = await openStore(place ?? (await newPlace()));
    onTestFinished(() => store.close());
    const runtime = testRuntime({ store, config, onError: () => undefined });
    return { runtime, store, graph: await runtime.load(document) };
  }

  it('sends nothing that still waited at a cancel, and looks up the write that was in flight', async () => {
    const bank = await closedBank();
    const { runtime, graph } = await start(bank.config(1), payroll({ verify: { tool: 'find' } }));
    const run = await graph.run({ amounts: [1, 2, 3] }, NO_WAIT);
    await bank.reached(1);
    await runtime.cancel(run.id, NO_WAIT);
    bank.open(502);
    const { effects, ...rest } = await ended(runtime, run);
    expect(rest).toMatchObject({ status: 'unknown', cause: 'cancelled' });
    expect([effects.map(({ outcome }) => outcome), bank.paid]).toEqual([['ok', 'error', 'error'], [1]]);
  });

  it('withdraws at once a call that was asked for in the very step in which its run began to end', async () => {
    const bank = await closedBank();
    const document = payroll();
    document.nodes.find(({ id }) => id === 'pay').args.amount = '6 / amount';
    const { runtime, graph } = await start(bank.config(1), document);
    const first = await graph.run({ amounts: [6] }, NO_WAIT);
    await bank.reached(1);
    expect((await graph.run({ amounts: [3, 0] })).status).toBe('failed');
    bank.open();
    await ended(runtime, first);
    expect(bank.paid).toEqual([1]);
  });

  it('sends nothing that still waited when its foreach ran out of time', async () => {
    const bank = await closedBank();
    const { runtime, graph } = await start(bank.config(1), payroll());
    const first = await graph.run({ amounts: [1] }, NO_WAIT);
    await bank.reached(1);
    const hurried = await (await runtime.load(payroll({}, { timeoutMs: 50 }))).run({ amounts: [2, 3] });
    expect(hurried.status).not.toBe('unknown');
    bank.open();
    await ended(runtime, first);
    expect(bank.paid).toEqual([1]);
  });

  it.each([
    ['is in doubt', {}, ['unknown', 'ok', 'ok'], [1, 2, 3]],
    ['is sent again with its one attempt, if idempotent', { idempotent: true }, ['ok', 'ok', 'ok'], [1, 1, 2, 3]],
  ])('sends what waited at a restart, while the write that was cut off %s', async (_what, tool, outcomes, paid) => {
    const [bank, place] = [await closedBank(), await newPlace()];
    const before = await start(bank.config(1), payroll(tool), place);
    const run = await before.graph.run({ amounts: [1, 2, 3] }, NO_WAIT);
    await bank.reached(1);
    await before.runtime.close({ graceMs: 0 });
    await before.store.close();
    bank.open();
    const { runtime } = await start(bank.config(1), payroll(tool), place);
    expect((await ended(runtime, run)).effects.map(({ outcome }) => outcome)).toEqual(outcomes);
    expect(bank.paid.toSorted()).toEqual(paid);
  });

  it('does not send a cut-off write again once the backend may have forgotten its key', async () => {
    const [bank, place] = [await closedBank(), await newPlace()];
    const document = payroll({ idempotent: true, timeoutMs: 3_600_000, idempotentForMs: 100_000 });
    const before = await start(bank.config(2), document, place);
    const run = await before.graph.run({ amounts: [1] }, NO_WAIT);
    await bank.reached(1);
    await before.runtime.close({ graceMs: 0 });
    await before.store.close();
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 100_000, shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    const { runtime } = await start(bank.config(2), document, place);
    expect([(await ended(runtime, run)).status, bank.paid]).toEqual(['unknown', [1]]);
  });

  it('leaves a write unsent where the process stops while its MCP server is starting', async () => {
    const place = await newPlace();
    const silent = await backend(() => undefined);
    const config = parseConfig({ connections: { core: { type: 'mcp', url: silent.url, allow: ['pay'] } } });
    const before = await start(config, payroll(), place);
    const run = await before.graph.run({ amounts: [1] }, NO_WAIT);
    await expect.poll(() => silent.received.length, SOON).toBe(1);
    await before.runtime.close({ graceMs: 0 });
    await before.store.close();
    const bank = await closedBank();
    bank.open();
    const { runtime } = await start(bank.config(1), payroll(), place);
    expect([(await ended(runtime, run)).status, bank.paid]).toEqual(['succeeded', [1]]);
  });
}

describe("a connection's queue in one process", () => {
  queueTests(() => join(temporaryDirectory(), 'runs.db'), openSqliteStore);

  it('sends a write once if its run is recovered while the record of its sending is still unstored', async () => {
    const [bank, store] = [await closedBank(), await testStore()];
    bank.open();
    const commit = store.commit.bind(store);
    vi.spyOn(store, 'commit')
      .mockImplementationOnce(commit)
      .mockImplementationOnce(async (id, version) => {
        const { snapshot, secrets, wakeAt } = await store.load(id);
        await commit(id, version, { snapshot, secrets, wakeAt, events: [] });
        return false;
      });
    const graph = await testRuntime({ store, config: bank.config(1) }).load(payroll());
    expect([(await graph.run({ amounts: [1] })).status, bank.paid]).toEqual(['succeeded', [1]]);
  });

  it('sends no write in the second half of the grace, and leaves it for the next start', async () => {
    const [bank, store] = [await closedBank(), await testStore()];
    const before = testRuntime({ store, config: bank.config(1) });
    const run = await (await before.load(payroll())).run({ amounts: [1, 2] }, NO_WAIT);
    await bank.reached(1);
    vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    const closed = before.close({ graceMs: 160_000 });
    vi.advanceTimersByTime(80_000);
    bank.open();
    await expect.poll(async () => (await before.get(run.id)).effects[0].outcome, SOON).toBe('ok');
    vi.advanceTimersByTime(80_000);
    await closed;
    vi.useRealTimers();
    expect(bank.paid).toEqual([1]);

    const after = testRuntime({ store, config: bank.config(1) });
    await after.load(payroll());
    expect([(await ended(after, run)).status, bank.paid]).toEqual(['succeeded', [1, 2]]);
  });
});

describe.runIf(onPostgres)("a connection's queue on PostgreSQL", () => {
  const postgres = setUpPostgres();
  queueTests(() => postgres.database(), openPostgresStore);
});
