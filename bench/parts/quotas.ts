import { equal } from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Store } from '../../packages/interlock/src/index.ts';
import { inTurn, mediansOf, printGrowth, printGrowthHead, timed } from '../growth/rows.ts';
import { interlock } from '../support/built.ts';
import { fromRoot } from '../support/paths.ts';

const { createMemoryStore, createRuntime, openSqliteStore } = interlock;
const AT_ONCE = 100;

const document = JSON.parse(readFileSync(fromRoot('fixtures/graphs/time/daily-limit.json'), 'utf8'));
document.quotas.daily.max = Number.MAX_SAFE_INTEGER;

/** Returns a way to make one more payment, after this many in the same count and window. */
async function afterPayments(store: Store, count: number): Promise<{ pay(): Promise<void>; close(): Promise<void> }> {
  const runtime = createRuntime({ store, tools: { pay: () => ({ ref: 'T' }) } });
  const graph = await runtime.load(document);
  const pay = async (): Promise<void> => equal((await graph.run({ amount: 1, customer: 'c' })).status, 'succeeded');
  for (let made = 0; made < count; made += AT_ONCE) await Promise.all(Array.from({ length: AT_ONCE }, pay));
  return { pay, close: () => runtime.close().then(() => store.close()) };
}

const directory = mkdtempSync(join(tmpdir(), 'interlock-quotas-'));
const STORES: [string, (count: number) => Promise<Store>][] = [
  ['in memory', async () => createMemoryStore()],
  ['on SQLite', (count) => openSqliteStore(join(directory, `${count}.db`))],
];
printGrowthHead('100 reservations', '20,000 reservations');
for (const [where, open] of STORES) {
  const sides = await inTurn([100, 20_000], async (count) => afterPayments(await open(count), count));
  printGrowth(`A payment under a daily limit, ${where}`, 'ms', await mediansOf(100, sides, ({ pay }) => timed(pay)));
  await inTurn(sides, ({ close }) => close());
}
rmSync(directory, { recursive: true });
