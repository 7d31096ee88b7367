import { openStores, runtimeOn, type Stores } from '@interlock/api';
import { graphNamer } from '@interlock/api/modules/graphs/names';
import { Disposables } from '@interlock/api/platform/disposables';
import { configFrom } from '../support/config.ts';
import { watchInbox } from '../support/sandbox.ts';
import { CannotDo, reasonOf } from '../terminal/exit.ts';
import { type Desk, untilAtRest, type Visit } from './client.ts';
import { giveAsOperator } from './data-directory.ts';
import { deskOn, existing } from './store.ts';

const PATIENCE_MS = 10_000;

/** On PostgreSQL the command only stores the answer, and workers make the calls. */
function proceedIn(stores: Stores, configFile?: string): Desk['proceed'] {
  return async (runId, reply) => {
    const { config } = await configFrom(configFile);
    const showInbox = await watchInbox(stores.sandbox);
    const runtime = runtimeOn(stores, { config, worker: false });
    const hint = setTimeout(() => console.error('Still running. It moves only while a worker is up.'), PATIENCE_MS);
    try {
      if (reply) await giveAsOperator(stores.graphStore, runtime, await existing(runtime, runId), reply);
      return await untilAtRest(() => existing(runtime, runId));
    } finally {
      clearTimeout(hint);
      await runtime.close();
      await showInbox();
    }
  };
}

/** Reaches the runs in PostgreSQL directly, whether or not a server is up. */
export function sharedRuns(databaseUrl: string, configFile?: string): Visit {
  return async (work) => {
    const disposables = new Disposables();
    try {
      const stores = await openStores({ databaseUrl }, disposables).catch((error: unknown) => {
        throw new CannotDo(reasonOf(error));
      });
      return await work(deskOn(stores.runStore, graphNamer(stores.graphStore), proceedIn(stores, configFile)));
    } finally {
      await disposables.close();
    }
  };
}
