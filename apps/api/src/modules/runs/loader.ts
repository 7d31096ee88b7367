import type { LoadedGraph } from '@interlock/runtime';
import type { StandInRuntime } from '@interlock/runtime/stand-ins';
import type { Caller, RunView, VersionSummary } from '@interlock/shared';
import { LRUCache } from 'lru-cache';
import { DomainError, hasCode } from '../../platform/errors.ts';
import type { GraphStore, Head } from '../graphs/store.ts';

type LoadedRevision = LoadedGraph & { revision: number; version?: number };

/** For `catch`: swallows the errors which say that a graph cannot be run by this caller, and rethrows any other. */
export function ignoreUnrunnable(error: unknown): undefined {
  const codes = ['invalid-graph', 'unreachable-tools'] as const;
  if (error instanceof DomainError || codes.some((code) => hasCode(error, code))) return undefined;
  throw error;
}

/** Decides which revision a run gets, and what it may reach. */
export class GraphLoader {
  readonly #store: GraphStore;
  readonly #runtime: StandInRuntime;
  readonly #loaded = new LRUCache<string, LoadedRevision>({ max: 100 });

  constructor(store: GraphStore, runtime: StandInRuntime) {
    this.#store = store;
    this.#runtime = runtime;
  }

  /**
   * Loads the live version, or the draft if it is asked for or none is live. With accounts, drafts run in the sandbox.
   */
  async graphFor({ id, revision, live }: Head, caller: Caller, draft: boolean): Promise<LoadedRevision> {
    if (live && !draft) return this.#load(id, live.revision, { version: live.version });
    if (caller.kind === 'local') return this.#load(id, revision);
    // A caller who did not ask for a draft could mistake a sandbox payment for a real one.
    if (!draft && (await this.#load(id, revision)).mode === 'live') {
      throw new DomainError(
        'conflict',
        'This graph is not published, and a draft reaches only the sandbox. Publish it, or ask for "draft": true.',
      );
    }
    return this.#load(id, revision, { sandboxOnly: true });
  }

  published({ graphId, revision, version }: VersionSummary): Promise<LoadedGraph> {
    return this.#load(graphId, revision, { version });
  }

  /** Loads the draft for a run that reaches nothing real, with stand-ins for whatever the sandbox lacks. */
  draftWithStandIns({ id, revision }: Head): Promise<LoadedRevision> {
    return this.#load(id, revision, { standIns: true });
  }

  /**
   * Loads the graph that this run's request would start if it were repeated now. If that cannot be run, it loads the
   * run's own revision, which still shows whether the tools are now real. Returns undefined if that fails too.
   */
  async graphForRepeat(
    { graphId, revision }: RunView,
    caller: Caller,
    draft: boolean,
  ): Promise<LoadedGraph | undefined> {
    const head = await this.#store.head(graphId);
    const current = head && (await this.graphFor(head, caller, draft).catch(ignoreUnrunnable));
    const how = draft && caller.kind !== 'local' ? ({ sandboxOnly: true } as const) : {};
    return current ?? this.#load(graphId, revision, how).catch(ignoreUnrunnable);
  }

  async #load(
    graphId: string,
    revision: number,
    how: { version?: number; sandboxOnly?: true; standIns?: true } = {},
  ): Promise<LoadedRevision> {
    const { standIns, ...options } = { graphId, revision, ...how };
    const key = JSON.stringify([options, standIns]);
    const load = standIns ? this.#runtime.loadWithStandIns : this.#runtime.load;
    const graph = this.#loaded.get(key) ?? {
      ...(await load((await this.#store.revision(graphId, revision))?.document, options)),
      revision,
      version: how.version,
    };
    this.#loaded.set(key, graph);
    return graph;
  }
}
