import type { LoadedGraph, Runtime } from '@interlock/runtime';
import type { Caller } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { Problem } from '../http/problem.ts';
import type { GraphStore, Head } from './graph-store.ts';

type LoadedRevision = LoadedGraph & { revision: number; version?: number };

/** Decides which revision a run gets, and what it may reach. */
export class Loader {
  readonly #store: GraphStore;
  readonly #runtime: Runtime;
  readonly #loaded = new LRUCache<string, LoadedRevision>({ max: 100 });

  constructor(store: GraphStore, runtime: Runtime) {
    this.#store = store;
    this.#runtime = runtime;
  }

  /** The live version, unless the draft is asked for or there is none. With accounts a draft has only the sandbox. */
  async graphFor({ id, revision, live }: Head, caller: Caller, draft: boolean): Promise<LoadedRevision> {
    if (live && !draft) return this.#load(id, live.revision, { version: live.version });
    if (caller.kind === 'local') return this.#load(id, revision);
    // Whoever did not ask for a draft must not take a payment in the sandbox for a real one.
    if (!draft && (await this.#load(id, revision)).mode === 'live') {
      throw new Problem(
        409,
        'This graph is not published, and a draft reaches only the sandbox. Publish it, or ask for "draft": true.',
      );
    }
    return this.#load(id, revision, { sandboxOnly: true });
  }

  async #load(
    graphId: string,
    revision: number,
    how: { version?: number; sandboxOnly?: true } = {},
  ): Promise<LoadedRevision> {
    const options = { graphId, revision, ...how };
    const key = JSON.stringify(options);
    const graph = this.#loaded.get(key) ?? {
      ...(await this.#runtime.load((await this.#store.revision(graphId, revision))?.document, options)),
      revision,
      version: how.version,
    };
    this.#loaded.set(key, graph);
    return graph;
  }
}
