// A service with one run that kills it: `crasher.ts STORE LEDGER`. STORE is a file or a PostgreSQL URL. If the service
// survives, it prints the status of its runs and the errors that it reported.
import { appendFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { createRuntime, openPostgresStore, openSqliteStore, type RuntimeError } from '../index.ts';
import { BYSTANDER, KILLER } from './graphs.ts';

const [place = '', ledger = ''] = process.argv.slice(2);
const store = await (place.startsWith('postgres:') ? openPostgresStore : openSqliteStore)(place);
const reported: string[] = [];
const runtime = createRuntime({
  store,
  worker: { takeOverMs: 2000 },
  onError: (error) => reported.push((error as RuntimeError).code),
  tools: {
    act: () => setTimeout(100).then(() => process.kill(process.pid, 'SIGKILL')),
    wait: () => setTimeout(3000, {}),
    pay: () => appendFileSync(ledger, 'paid\n'),
  },
});
const graphs = [await runtime.load(BYSTANDER), await runtime.load(KILLER)];
const runs = await Promise.all(graphs.map((graph) => graph.run({}, { idempotencyKey: 'order-1' })));
console.log(JSON.stringify({ runs, reported }));
await runtime.close();
await store.close();
