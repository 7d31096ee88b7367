import { createRuntime } from '@interlock/runtime';
import { GraphStore } from '../../graphs/graph-store.ts';
import { GRAPHS } from '../../graphs/tables.ts';
import { BANK } from '../../sandbox/database.ts';
import { sandboxOn } from '../../sandbox/index.ts';
import { openStorage } from '../../storage/storage.ts';
import { configFrom } from '../config.ts';
import { CannotDo, reasonOf } from '../exit.ts';
import { watchInbox } from '../sandbox.ts';
import { type Desk, untilAtRest, type Visit } from './desk.ts';
import { giveAsOperator } from './served.ts';
import { deskOn, existing } from './store-desk.ts';

const PATIENCE_MS = 10_000;

/** The runs in PostgreSQL, whether or not a server is up. The command stores an answer, and workers make the calls. */
export function sharedRuns(databaseUrl: string, configFile?: string): Visit {
  const refuse = (error: unknown): never => {
    throw new CannotDo(reasonOf(error));
  };
  return async (work) => {
    const storage = await openStorage({ databaseUrl }).catch(refuse);
    const store = await storage.openRuns().catch((error) => storage.close().then(() => refuse(error)));

    const proceed: Desk['proceed'] = async (runId, reply) => {
      const { config } = await configFrom(configFile);
      const graphs = new GraphStore(await storage.open(GRAPHS));
      const sandbox = await sandboxOn(await storage.open(BANK));
      const showInbox = await watchInbox(sandbox);
      const runtime = createRuntime({
        store,
        config,
        worker: false,
        notices: config?.webhook !== undefined,
        sandbox: { bank: sandbox.connection },
        findDocument: async (id, revision) => (await graphs.revision(id, revision))?.document,
      });
      const hint = setTimeout(() => console.error('Still running. It moves only while a worker is up.'), PATIENCE_MS);
      try {
        if (reply) await giveAsOperator(graphs, runtime, await existing(runtime, runId), reply);
        return await untilAtRest(() => existing(runtime, runId));
      } finally {
        clearTimeout(hint);
        await runtime.close();
        await showInbox();
      }
    };

    return work(deskOn(store, proceed)).finally(() => Promise.all([store.close(), storage.close()]));
  };
}
