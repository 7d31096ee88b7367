import { setTimeout as sleep } from 'node:timers/promises';
import { type RunOptions, type Runtime, usedInOtherMode } from '@interlock/runtime';
import { assertSamePerson, usedWithStandIns } from '@interlock/runtime/stand-ins';
import {
  type Caller,
  can,
  type GraphDocument,
  type HandledRun,
  isStarter,
  type QuotaQuery,
  type QuotaUsage,
  type RunMode,
  type RunView,
} from '@interlock/shared';
import { DomainError, hasCode } from '../../platform/errors.ts';
import { markOf } from '../audit/service.ts';
import type { AuditLog } from '../audit/store.ts';
import type { GraphService } from '../graphs/service.ts';
import type { RunHandles } from './handles.ts';
import type { GraphLoader } from './loader.ts';

/** How long a chat message or an MCP call waits for its run. Most channels and clients give up soon after the default. */
export const WAIT_MS = { default: 10_000, max: 55_000 };

/** A request to start a run. The fields of `RunOptions` are passed on to the runtime. */
export interface RunRequest extends Omit<RunOptions, 'by' | 'wait'> {
  graphId: string;
  input: unknown;
  caller: Caller;
  /** Runs the latest revision although a version is live. */
  draft?: boolean;
  /** Runs the draft in the sandbox whatever is configured, with stand-ins for what the sandbox lacks. */
  standIns?: boolean;
  /** Starts the run only if it would have this mode. */
  mode?: RunMode;
  /** Starts the run only if it would use this revision. */
  revision?: number;
}

/** The revision and the mode that a new run of a graph would have. */
export interface Runnable extends Pick<RunView, 'revision' | 'version' | 'mode'> {
  document: GraphDocument;
}

/** Starts the runs of saved graphs, and decides who may see and change a run. */
export class RunService {
  readonly #runtime: Runtime;
  readonly #graphs: GraphService;
  readonly #loader: GraphLoader;
  readonly #handles: RunHandles;
  readonly #audit: AuditLog;

  constructor(runtime: Runtime, graphs: GraphService, loader: GraphLoader, handles: RunHandles, audit: AuditLog) {
    this.#runtime = runtime;
    this.#graphs = graphs;
    this.#loader = loader;
    this.#handles = handles;
    this.#audit = audit;
  }

  /** Returns what `start` would run for this caller now, or throws what `start` would throw. */
  async runnable(id: string, caller: Caller): Promise<Runnable> {
    const { revision, version, mode } = await this.#loader.graphFor(await this.#graphs.head(id), caller, false);
    return { revision, version, mode, document: (await this.#graphs.getRevision(id, revision)).document };
  }

  /** Starts a run of the live version, or of the draft, and resolves once it is stored. */
  async start(request: RunRequest): Promise<RunView> {
    const { graphId: id, input, revision, caller, draft = false, standIns, mode: asked, ...options } = request;
    if (standIns && (!draft || asked === 'live')) {
      throw new DomainError(
        'invalid',
        'Stand-ins are only for a draft in the sandbox. Give "draft": true, and no "mode": "live".',
      );
    }
    const mode = standIns ? 'sandbox' : asked;
    // Drafts have separate keys, so that a sandbox run is never returned for a request for a real one.
    const idempotencyKey = options.idempotencyKey && (draft ? '\0' : '') + options.idempotencyKey;
    // A repeated request gets its earlier run even if the graph has changed, unless a new run would have another mode.
    const earlier = idempotencyKey !== undefined && (await this.#runtime.getByKey(id, idempotencyKey, input));
    if (earlier) {
      assertSamePerson(earlier, options.onBehalfOf);
      if (mode && mode !== earlier.mode) throw usedInOtherMode(earlier.id, earlier.mode);
      if (earlier.standIns && !standIns) throw usedWithStandIns(earlier.id);
      const graph = mode === 'sandbox' ? undefined : await this.#loader.graphForRepeat(earlier, caller, draft);
      return visibleTo(caller, (await graph?.getByKey(idempotencyKey, input)) ?? earlier);
    }

    return this.#graphs.preventingDeletion(id, async () => {
      const head = await this.#graphs.head(id);
      const graph = await (standIns
        ? this.#loader.draftWithStandIns(head)
        : this.#loader.graphFor(head, caller, draft));
      if (revision !== undefined && revision !== graph.revision) {
        const detail = `This would run revision ${graph.revision}, not revision ${revision}, so it was not started.`;
        throw new DomainError('conflict', detail, { revision: graph.revision });
      }
      if (mode && mode !== graph.mode) {
        const actual = graph.mode === 'live' ? 'live' : 'in the sandbox';
        throw new DomainError(
          'conflict',
          `With the server's configuration this run would be ${actual}, so it was not started.`,
        );
      }
      return visibleTo(caller, await graph.run(input, { ...options, idempotencyKey, by: caller, wait: false }));
    });
  }

  /** Says what is left of the quotas that a run of the live version, or of the draft, would meet now. */
  async quotas(
    id: string,
    caller: Caller,
    { draft, ...query }: QuotaQuery & { draft?: boolean },
  ): Promise<QuotaUsage[]> {
    const head = await this.#graphs.head(id);
    const isDraft = draft || !head.live;
    const graph = await this.#loader.graphFor(head, caller, isDraft).catch((error: unknown) => {
      if (isDraft && hasCode(error, 'unreachable-tools')) return this.#loader.draftWithStandIns(head);
      throw error;
    });
    return graph.quotas(query);
  }

  /** Throws if a new run would have another mode than `run`, which then must not answer a repeated request. */
  async assertSameMode(run: RunView, caller: Caller): Promise<void> {
    const graph = await this.#loader.graphForRepeat(run, caller, false);
    if (graph && graph.mode !== run.mode) throw usedInOtherMode(run.id, run.mode);
  }

  async get(id: string, caller: Caller): Promise<RunView> {
    const run = await this.#runtime.get(id);
    if (!run) throw new DomainError('not-found', `There is no run ${JSON.stringify(id)}.`);
    return visibleTo(caller, run);
  }

  async cancel(id: string, caller: Caller): Promise<RunView> {
    await this.get(id, caller);
    return this.#runtime.cancel(id, { wait: false });
  }

  async skipDelay(id: string, delay: string | undefined, caller: Caller): Promise<RunView> {
    const { graphId, version, aheadMs = 0 } = await this.get(id, caller);
    const run = await this.#runtime.skipDelay(id, { delay, by: caller, wait: false });
    const detail = { ms: (run.aheadMs ?? 0) - aheadMs, ...markOf(run) };
    await this.#audit.record({ who: caller, action: 'delay.skipped', graphId, version, runId: id, detail });
    return run;
  }

  async retry(id: string, caller: Caller): Promise<RunView> {
    await this.get(id, caller);
    return this.#runtime.retry(id);
  }

  /** Returns the document of the revision that a run started on. */
  async documentOf({ graphId, revision }: RunView): Promise<GraphDocument> {
    return (await this.#graphs.getRevision(graphId, revision)).document;
  }

  withHandle(run: RunView): Promise<HandledRun> {
    return this.#handles.attach(run);
  }

  /**
   * Returns the run once it waits or ends, or after `waitMs`. It polls, since another process may be executing the run.
   */
  async untilIdle(from: RunView, waitMs: number): Promise<RunView> {
    const until = Date.now() + waitMs;
    let run = from;
    for (let pauseMs = 5; run.status === 'running' && !run.setAside && Date.now() < until; pauseMs *= 2) {
      await sleep(Math.min(pauseMs, 250, until - Date.now()));
      run = (await this.#runtime.get(run.id)) ?? run;
    }
    return run;
  }
}

/** A caller without the role `view` may see only the runs that they started, or that were started for them. */
function visibleTo(caller: Caller, run: RunView): RunView {
  if (can(caller, 'view') || isStarter(caller, run)) return run;
  throw new DomainError(
    'forbidden',
    `Someone else started this run, and ${caller.name} does not have the role "view".`,
  );
}
