import { openStores, runtimeOn, type Stores } from '@interlock/api';
import { graphNamer } from '@interlock/api/modules/graphs/names';
import { Disposables } from '@interlock/api/platform/disposables';
import { configFrom } from '../support/config.ts';
import { watchInbox } from '../support/sandbox.ts';
import { CommandError, reasonOf } from '../terminal/exit.ts';
import { type RunClient, untilIdle, type WithClient } from './client.ts';
import { answerAsOperator } from './data-directory.ts';
import { requireRun, storeClient } from './store.ts';

const HINT_AFTER_MS = 10_000;

/** On PostgreSQL the command only stores the answer, and workers make the calls. */
function resumeIn(stores: Stores, configFile?: string): RunClient['resume'] {
  return async (runId, reply) => {
    const { config } = await configFrom(configFile);
    const showInbox = await watchInbox(stores.sandbox);
    const runtime = runtimeOn(stores, { config, worker: false });
    const hint = setTimeout(() => console.error('Still running. It moves only while a worker is up.'), HINT_AFTER_MS);
    try {
      if (reply) await answerAsOperator(stores.database, runtime, await requireRun(runtime, runId), reply);
      return await untilIdle(() => requireRun(runtime, runId));
    } finally {
      clearTimeout(hint);
      await runtime.close();
      await showInbox();
    }
  };
}

/** The command hands the event to its run itself, so that the run is seen to have taken it. */
function sendWith(stores: Stores, configFile?: string): RunClient['send'] {
  return async (event) => {
    const runtime = runtimeOn(stores, { config: (await configFrom(configFile)).config, worker: false });
    return runtime.send(event).finally(() => runtime.close());
  };
}

/** Reaches the runs in PostgreSQL directly, whether or not a server is up. */
export function postgresRuns(databaseUrl: string, configFile?: string): WithClient {
  return async (work) => {
    const disposables = new Disposables();
    try {
      const stores = await openStores({ databaseUrl }, disposables).catch((error: unknown) => {
        throw new CommandError(reasonOf(error));
      });
      const client = storeClient(stores.runStore, graphNamer(stores.graphStore), resumeIn(stores, configFile));
      return await work({ ...client, send: sendWith(stores, configFile) });
    } finally {
      await disposables.close();
    }
  };
}
