import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '@interlock/api/platform/errors';
import { createRuntime, openSqliteStore, type Runtime, type Store } from '@interlock/runtime';
import { createStandInRuntime } from '@interlock/runtime/stand-ins';
import type { EventReceipt, IncomingEvent, RunView } from '@interlock/shared';
import { configFrom } from '../support/config.ts';
import { sandboxIn, watchInbox } from '../support/sandbox.ts';
import { CommandError, reasonOf } from '../terminal/exit.ts';
import { narrate } from '../terminal/narrate.ts';
import { type InterruptAnswer, type RunClient, untilIdle } from './client.ts';

/** What is needed to resume a stored run. */
export interface Origin {
  document: unknown;
  /** The path of the configuration that the run has used so far, if any. */
  config?: string;
}

export interface Directory {
  data: string;
  /** The configuration that the user gave, which replaces a run's own. */
  config?: string;
}

/** What differs between a data directory's two stores: the server's, and the one for parked runs. */
export interface StoreKind extends Directory, Pick<RunClient, 'nameOf'> {
  /** True for the server's store, whose notices the server will send to its webhook. */
  isServed?: boolean;
  /** Resolves once the answer is stored. */
  answer(runtime: Runtime, run: RunView, reply: InterruptAnswer): Promise<unknown>;
  originOf(run: RunView): Promise<Origin | undefined>;
}

const RETRY_MS = 100;

/**
 * Opens a store, and waits while another command has it locked. After each failed try `instead` is called, and if it
 * returns a value, that is returned instead of the store.
 */
export async function openWhenFree<Other = never>(
  path: string,
  timeoutMs: number,
  instead?: () => Promise<Other | undefined>,
): Promise<Store | Other> {
  const giveUpAt = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await openSqliteStore(path);
    } catch (error) {
      if (!hasCode(error, 'store-in-use')) throw new CommandError(reasonOf(error));
      const other = await instead?.();
      if (other !== undefined) return other;
      if (Date.now() > giveUpAt) throw new CommandError(`${error.message} If it is a server, give its --url.`);
      await sleep(RETRY_MS);
    }
  }
}

/** Hides the store's other unfinished runs. This command would otherwise resume them, and cut them off on exit. */
export function restrictToRun(store: Store, runId: () => string | undefined): Store {
  const [running, due] = [store.running.bind(store), store.due.bind(store)];
  const { incoming } = store;
  return Object.assign(store, {
    incoming: incoming && {
      ...incoming,
      ready: async (topic) => (await incoming.ready(topic)).filter(({ id }) => id === runId()),
    },
    running: async () => (await running()).filter(({ id }) => id === runId()),
    due: async (after, until) => (await due(after, until)).filter(({ id }) => id === runId()),
  } satisfies Partial<Store>);
}

export async function requireRun(runtime: Runtime, runId: string): Promise<RunView> {
  const run = await runtime.get(runId);
  if (!run) throw new CommandError(`There is no run ${JSON.stringify(runId)}.`);
  return run;
}

async function resumeLocally(store: Store, kind: StoreKind, run: RunView, reply?: InterruptAnswer): Promise<RunView> {
  const origin = await kind.originOf(run);
  if (!origin) {
    throw new CommandError(
      `The graph of run ${run.id} is not in ${kind.data}. Answer it in the service that started it.`,
    );
  }
  const file = kind.config ?? origin.config;
  const config = file === undefined ? undefined : (await configFrom(file)).config;
  const sandbox = await sandboxIn(kind.data);
  const failures: Error[] = [];
  const runtime = createStandInRuntime(
    {
      store: restrictToRun(store, () => run.id),
      config,
      sandbox: { bank: sandbox.connection },
      notices: kind.isServed && config?.webhook !== undefined,
      onError: (error) => failures.push(error),
    },
    sandbox.standIn,
  );
  sandbox.sendTo(runtime);
  const idle = (): Promise<RunView> =>
    untilIdle(() => (failures[0] ? Promise.reject(failures[0]) : requireRun(runtime, run.id)));
  const showInbox = await watchInbox(sandbox);
  try {
    runtime.subscribe(narrate);
    await (run.standIns ? runtime.loadWithStandIns(origin.document) : runtime.load(origin.document));
    if (reply) await kind.answer(runtime, run, reply);
    return await idle();
  } catch (error) {
    // The answer came too late, but the expired deadline may have resumed the run, so it is left to finish.
    if (failures.length === 0 && hasCode(error, 'not-open')) await idle();
    throw error;
  } finally {
    await runtime.close();
    await showInbox();
    await sandbox.close();
  }
}

/** Reads through a runtime that has no graph and is no worker, so it resumes no run and need not warn about any. */
function read<Value>(store: Store, query: (runtime: Runtime) => Promise<Value>): Promise<Value> {
  const runtime = createRuntime({ store, worker: false, onError: () => undefined });
  return query(runtime).finally(() => runtime.close());
}

/** Only stores the event. A run takes it once a worker, a server or `resume` moves that run. */
export const sendIn = (store: Store, event: IncomingEvent): Promise<EventReceipt> =>
  read(store, (runtime) => runtime.send(event));

export function storeClient(store: Store, nameOf: RunClient['nameOf'], resume: RunClient['resume']): RunClient {
  return {
    list: (filter) => store.list(filter),
    get: (runId) => read(store, (runtime) => runtime.get(runId)),
    send: (event) => sendIn(store, event),
    nameOf,
    resume,
  };
}

/** Runs `work` with a client for the store, and then closes the store. */
export async function withStoreClient<Result>(
  store: Store,
  kind: StoreKind,
  work: (client: RunClient) => Promise<Result>,
): Promise<Result> {
  const resume: RunClient['resume'] = async (runId, reply) =>
    resumeLocally(store, kind, await read(store, (runtime) => requireRun(runtime, runId)), reply);
  return work(storeClient(store, kind.nameOf, resume)).finally(() => store.close());
}
