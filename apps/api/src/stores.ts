import { createRuntime, type Runtime, type RuntimeOptions, type Store } from '@interlock/runtime';
import { SANDBOX_SCHEMA, type Sandbox, sandboxOn } from '@interlock/sandbox';
import { GraphStore } from './modules/graphs/store.ts';
import { GRAPHS } from './platform/db/schema.ts';
import { type Location, openStorage, type Storage } from './platform/db/storage.ts';
import type { Opened } from './platform/disposables.ts';

/** All that a server keeps. */
export interface Stores {
  storage: Storage;
  store: Store;
  graphStore: GraphStore;
  sandbox: Sandbox;
}

export async function openStores(location: Location, opened: Opened): Promise<Stores> {
  const storage = opened.keep(await openStorage(location));
  await storage.assertRunsKept();
  // The run store comes first: its lock is what keeps a second server out of a data directory.
  const store = opened.keep(await storage.openRuns());
  const graphStore = new GraphStore(await storage.open(GRAPHS));
  return { storage, store, graphStore, sandbox: await sandboxOn(await storage.open(SANDBOX_SCHEMA)) };
}

/** A runtime that can move any of the stores' runs. The caller closes it. */
export function runtimeOn({ store, graphStore, sandbox }: Stores, options: RuntimeOptions): Runtime {
  return createRuntime({
    ...options,
    store,
    notices: options.config?.webhook !== undefined,
    sandbox: { bank: sandbox.connection },
    findDocument: async (id, revision) => (await graphStore.revision(id, revision))?.document,
  });
}
