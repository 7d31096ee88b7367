import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openPostgresStore } from '../stores/postgres/open.ts';
import { openSqliteStore } from '../stores/sqlite/open.ts';
import { closedBank, ended, payroll } from '../testing/payroll.ts';
import { onPostgres, setUpPostgres } from '../testing/postgres.ts';
import { testRuntime } from '../testing/runtimes.ts';
import { temporaryDirectory } from '../testing/temporary.ts';

const NO_WAIT = { wait: false };
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

function largeBatchTest(openStore, batchSize) {
  it('lets a large batch finish, and lets another run go between its calls', async () => {
    const bank = await closedBank();
    const store = await openStore();
    onTestFinished(() => store.close());
    const runtime = testRuntime({ store, config: bank.config(16), onError: () => undefined });
    const graph = await runtime.load(payroll({ timeoutMs: 60_000 }));
    const batch = await graph.run({ amounts: upTo(batchSize) }, NO_WAIT);
    await bank.reached(16);
    const other = await graph.run({ amounts: [0] }, NO_WAIT);
    bank.open();
    expect((await ended(runtime, other)).status).toBe('succeeded');
    await bank.reached(batchSize + 1);
    expect((await ended(runtime, batch)).status).toBe('succeeded');
    expect(bank.paid.toSorted((one, next) => one - next)).toEqual([0, ...upTo(batchSize)]);
    expect(bank.paid.indexOf(0)).toBeLessThan(batchSize / 2);
  });
}

describe("a connection's queue in one process", () => {
  largeBatchTest(() => openSqliteStore(join(temporaryDirectory(), 'runs.db')), 2000);
});

describe.runIf(onPostgres)("a connection's queue on PostgreSQL", () => {
  const postgres = setUpPostgres();
  largeBatchTest(async () => openPostgresStore(await postgres.database()), 200);
});
