import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, error, portOutcome, type Runtime, type ToolFunction, timeout } from '@interlock/runtime';
import { closeDatabase } from '@interlock/runtime/database';
import type { StandIn } from '@interlock/runtime/stand-ins';
import {
  type IncomingEvent,
  type Json,
  type Reply,
  type SandboxFaults,
  type SandboxRead,
  type SandboxView,
  standInName,
} from '@interlock/shared';
import { atomically, type Bank, openBank } from './database.ts';
import { listMessages } from './inbox.ts';
import { balanceOf, listTransfers, openAccount } from './ledger.ts';
import { OPERATIONS, type Operation } from './operations.ts';
import { payoutAccount } from './payouts.ts';
import { answerAsStandIn, listWrites } from './stand-ins.ts';

export { SANDBOX_SCHEMA } from './database.ts';

/** The `slow` fault outlasts the overview template's branch timeout, but not the transfer template's debit timeout. */
const SLOW_MS = 3000;

type SendEvent = (event: Omit<IncomingEvent, 'mode'>) => Promise<unknown>;

export interface Sandbox {
  /** The operations that a graph reaches as the connection `bank`. */
  connection: Connection;
  /** Answers a read for a simulation. Faults do not apply, because a simulation has its own. */
  read(read: SandboxRead): Promise<Reply>;
  /** Answers any other tool, in a run that asked for stand-ins. */
  standIn: StandIn;
  /** Names the runtime that the bank calls back. Until then its events go nowhere. */
  sendTo(runtime: Pick<Runtime, 'send'>): void;
  /** Sends an event that only sandbox runs can take. */
  send: SendEvent;
  view(): Promise<SandboxView>;
  /** Restores the opening balance, and deletes everything that calls have left, and every fault. */
  reset(): Promise<void>;
  /** Replaces all faults. */
  setFaults(faults: SandboxFaults): Promise<void>;
}

export type OpenSandbox = Sandbox & { close(): Promise<void> };

/** Opens the bank in `dataDir`. Its data is one SQLite file, which several processes may use at once. */
export async function openSandbox(dataDir: string): Promise<OpenSandbox> {
  const database = await openBank(join(dataDir, 'sandbox.db'));
  return { ...(await sandboxOn(database)), close: () => closeDatabase(database) };
}

export async function sandboxOn(database: Bank): Promise<Sandbox> {
  await atomically(database, openAccount);
  let receiver: Pick<Runtime, 'send'> | undefined;
  const send: SendEvent = async (event) => receiver?.send({ ...event, mode: 'sandbox' });
  return {
    send,
    sendTo(runtime) {
      receiver = runtime;
    },
    connection: Object.fromEntries(
      Object.entries(OPERATIONS).map(([name, operation]) => [name, withFaults(database, send, name, operation)]),
    ),
    read: (read) => replyTo(database, read),
    standIn: (call, prepared) =>
      withFaults(database, send, standInName(call), (bank) => answerAsStandIn(bank, call, prepared)),
    view: () => atomically(database, viewOf),
    reset: () => atomically(database, reset),
    setFaults: (faults) => atomically(database, (bank) => replaceFaults(bank, faults)),
  };
}

function withFaults(database: Bank, send: SendEvent, name: string, operation: Operation): ToolFunction {
  const who = Object.hasOwn(OPERATIONS, name) ? 'The sandbox bank' : 'The stand-in';
  return async (args, { key, signal }) => {
    const { [name]: fault } = await faultsOf(database);
    if (fault === 'error') return error(`${who} is set to fail on ${name}.`);
    if (fault === 'slow') await sleep(SLOW_MS, undefined, { signal });
    const events: Parameters<SendEvent>[0][] = [];
    const reply = await atomically(database, (bank) => operation(bank, args, key, (event) => events.push(event)));
    for (const event of events) await send(event);
    if (fault !== 'timeout') return reply;
    if (!signal.aborted) await once(signal, 'abort');
    return timeout(`${who} is set not to answer ${name}.`);
  };
}

async function replyTo(database: Bank, { operation, args }: SandboxRead): Promise<Reply> {
  const returned = await atomically(database, (bank) =>
    (OPERATIONS[operation] as Operation)(bank, args, '', () => undefined),
  );
  return (portOutcome(returned) ?? { port: 'ok', value: returned as Json }) as Reply;
}

async function viewOf(bank: Bank): Promise<SandboxView> {
  return {
    balance: await balanceOf(bank),
    transfers: await listTransfers(bank),
    messages: await listMessages(bank),
    payouts: await payoutAccount(bank),
    writes: await listWrites(bank),
    faults: await faultsOf(bank),
    operations: Object.keys(OPERATIONS),
  };
}

async function reset(bank: Bank): Promise<void> {
  const tables = [
    'entries',
    'journal',
    'codes',
    'messages',
    'holds',
    'payouts',
    'blocks',
    'tickets',
    'writes',
    'faults',
  ] as const;
  for (const table of tables) await bank.deleteFrom(table).execute();
  await openAccount(bank);
}

async function faultsOf(bank: Bank): Promise<SandboxFaults> {
  const rows = await bank.selectFrom('faults').selectAll().execute();
  return Object.fromEntries(rows.map(({ operation, fault }) => [operation, fault]));
}

/** Whether a name is that of an operation of the bank, or has the form of a stand-in's. */
export const takesFault = (name: string): boolean => Object.hasOwn(OPERATIONS, name) || /^\w+\.[^\0]+$/.test(name);

async function replaceFaults(bank: Bank, faults: SandboxFaults): Promise<void> {
  await bank.deleteFrom('faults').execute();
  for (const [operation, fault] of Object.entries(faults)) {
    if (!takesFault(operation)) {
      throw new RangeError(`The sandbox bank has no operation ${JSON.stringify(operation)}.`);
    }
    await bank.insertInto('faults').values({ operation, fault }).execute();
  }
}
