// A service for the tests that need a process of their own: `payer.ts DIRECTORY ACT`. It prints its run's status.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createRuntime, empty, openSqliteStore, type ToolFunction } from '../index.ts';
import { askThenAct, callOf, line, toolOf } from './graphs.ts';

const [directory = '', act] = process.argv.slice(2);
const ledger = join(directory, 'ledger');

const tools: Record<string, ToolFunction> = {
  // This bank does not honour keys, so a second call would be a second debit.
  async act(_args, { key }) {
    appendFileSync(ledger, `${key}\n`);
    if (act === 'die') process.kill(process.pid, 'SIGKILL');
    // The timer is unreferenced, so that only the runtime keeps the process alive meanwhile.
    await setTimeout(200, undefined, { ref: false });
  },
  find: ({ key }) => (existsSync(ledger) && readFileSync(ledger, 'utf8').includes(String(key)) ? { key } : empty()),
};

const verify = { tool: 'find', args: { key: 'key' } };
const pay = toolOf('irreversible', { approvalWaivedWhen: 'true', retry: { attempts: 3 }, timeoutMs: 60_000, verify });
const payment = line([callOf('act')], { tools: { act: pay, find: toolOf('read') } });

const runtime = createRuntime({ tools, store: await openSqliteStore(join(directory, 'runs.db')) });
const graph = await runtime.load(act === 'ask' ? askThenAct({ timeoutMs: 86_400_000 * 365 }) : payment);
console.log((await graph.run({}, { idempotencyKey: 'order-1' })).status);
