import { checkInput } from '@interlock/engine';
import { type Answer, actorOf, type Json, type RunView } from '@interlock/shared';
import { backendsOf, connectionsOf } from './backends.ts';
import { routingOf, type StandIn, sandboxRoutingOf, standInRoutingOf } from './connections/toolbox.ts';
import { noSuchRun, RuntimeError } from './errors.ts';
import type { Executor } from './executors/executor.ts';
import { LocalExecutor } from './executors/local/executor.ts';
import type { StartParams } from './executors/messages.ts';
import { QueuedExecutor } from './executors/queued/executor.ts';
import { createModels } from './models/index.ts';
import {
  checkAnswerOptions,
  checkedAnswer,
  checkedBudget,
  checkedOnBehalfOf,
  checkLoadOptions,
  checkMoveOptions,
  checkRunOptions,
  copyOf,
} from './runs/arguments.ts';
import { Feed } from './runs/feed.ts';
import { assertSamePerson, assertSameStart, type KeyedStart, keyedStart } from './runs/idempotency.ts';
import { inboxOf } from './runs/inbox.ts';
import { incomingOf } from './runs/incoming.ts';
import { listRuns } from './runs/list.ts';
import { LiveText } from './runs/live-text.ts';
import { move } from './runs/move.ts';
import { Plans } from './runs/plans.ts';
import { assertKeepsQuotas, sweepQuotas, usageOf } from './runs/quotas.ts';
import { retain } from './runs/retention.ts';
import { newRunId } from './runs/run-id.ts';
import { settle } from './runs/settlement.ts';
import { trial } from './runs/trial.ts';
import { Views } from './runs/views.ts';
import { Sender } from './sender.ts';
import { createMemoryStore } from './stores/memory/store.ts';
import type { Store } from './stores/store.ts';
import type { AnswerOptions, LoadedGraph, LoadOptions, RunOptions, Runtime, RuntimeOptions } from './types.ts';

const PAGE_SIZE = 50;
const GRACE_MS = 5000;

/** A runtime treats any running run that it did not start as cut off by a crash, so two must not share a store. */
const storesInUse = new WeakSet<Store>();

type GraphToRun = Pick<StartParams, 'plan'> & Omit<StartParams['header'], keyof KeyedStart>;

/**
 * Creates a runtime, which loads graphs and runs them. Without a `store` it keeps its runs in memory.
 *
 * @example
 * const runtime = createRuntime({ tools: { get_balance: async () => ({ balance: 1500 }) } });
 * const graph = await runtime.load(document);
 * const run = await graph.run({ account: 'A-1' });
 * console.log(run.status, run.output);
 * await runtime.close();
 */
export function createRuntime(options: RuntimeOptions = {}): Runtime {
  const { loadWithStandIns, ...runtime } = createStandInRuntime(options, undefined);
  return runtime;
}

/** The runtime of the server and the commands. The library does not export it, so no service can run on stand-ins. */
export interface StandInRuntime extends Runtime {
  /** Loads a draft whose runs reach only the sandbox, with stand-ins for the tools and models that are missing. */
  loadWithStandIns(document: unknown, labels?: Pick<LoadOptions, 'graphId' | 'revision'>): Promise<LoadedGraph>;
}

export function createStandInRuntime(options: RuntimeOptions, standIn: StandIn | undefined): StandInRuntime {
  const store = options.store ?? createMemoryStore();
  if (storesInUse.has(store)) {
    throw new RuntimeError('store-in-use', 'Another runtime is using this store. Close that one first.');
  }
  const report = reporter(options.onError);
  const stopRetention = options.retainDays === undefined ? undefined : retain(store, options.retainDays, report);
  storesInUse.add(store);
  const stopSweeping = sweepQuotas(store, report);
  const configured = connectionsOf(options.config);
  const configuredModels = createModels(options.config?.models);
  const { tools, connections, sandbox, notices, opentelemetry } = options;
  const models = options.models ?? configuredModels;
  const toolbox = { tools, connections, sandbox, configured, standIn };
  const plans = new Plans(toolbox, options.findDocument);
  const feed = new Feed(store, report);
  const views = new Views(store);
  const liveText = new LiveText(report);
  const publish = feed.publish.bind(feed);
  const context = { store, plans, toolbox, models, liveText, report, publish, notices, opentelemetry };
  const executor: Executor = store.queue
    ? new QueuedExecutor(context, store.queue, feed, options.worker ?? {})
    : new LocalExecutor(context);
  const sender = new Sender(store, executor, report);
  let closing: Promise<void> | undefined;
  const ready = options.findDocument ? executor.resume() : Promise.resolve();
  ready.catch(report);

  async function get(runId: string, keyed?: KeyedStart, graph?: GraphToRun): Promise<RunView | undefined> {
    const stored = await store.load(runId);
    if (!stored) return undefined;
    if (keyed) {
      const isRevised = graph && graph.fingerprint !== stored.header.fingerprint;
      const earlierPlan = isRevised
        ? await plans.of(stored.header, { needsTools: false }).catch(() => undefined)
        : undefined;
      assertSameStart(stored.header, keyed, graph, earlierPlan);
    }
    return views.of(stored);
  }

  async function view(runId: string, keyed?: KeyedStart, graph?: GraphToRun): Promise<RunView> {
    const run = await get(runId, keyed, graph);
    if (!run) throw noSuchRun(runId);
    return run;
  }

  async function load(document: unknown, labels: LoadOptions = {}): Promise<LoadedGraph> {
    checkLoadOptions(labels);
    return loaded(plans.add(document, labels.sandboxOnly ? sandboxRoutingOf : routingOf), labels);
  }

  async function loaded(routed: ReturnType<Plans['add']>, labels: LoadOptions): Promise<LoadedGraph> {
    const { plan, fingerprint, diagnostics, sandboxed, standIns, mode: reached } = routed;
    const { graphId = plan.graph.name, revision = 1, version, mode = reached } = labels;
    if (plan.receives) incomingOf(store);
    assertKeepsQuotas(store, plan);
    if (!options.findDocument) await executor.resume();
    const graph = { plan, fingerprint, graphId, revision, version: version || undefined, mode, sandboxed, standIns };
    return {
      fingerprint,
      mode,
      diagnostics,
      run: (input = {}, runOptions = {}) => start(graph, input, runOptions),
      getByKey: (key, input) => getByKey(graphId, key, input, graph),
      async move(runId, moveOptions = {}) {
        checkMoveOptions(moveOptions);
        const result = await move(context, runId, graph, moveOptions);
        // The executor learns of the run's new deadline, which may have passed. The move stands even if this fails.
        if (result.moved) await executor.send(runId, { type: 'tick' }, false).catch(report);
        return result;
      },
      quotas: (query) => usageOf(store, plan, mode, query),
    };
  }

  async function start(graph: GraphToRun, given: unknown, runOptions: RunOptions): Promise<RunView> {
    const { plan, fingerprint, graphId, revision, version, mode, sandboxed, standIns } = graph;
    checkRunOptions(runOptions);
    const { idempotencyKey, wait = true } = runOptions;
    const input = copyOf(given, 'invalid-input');
    const budget = checkedBudget(runOptions.budget);
    const onBehalfOf = checkedOnBehalfOf(runOptions.onBehalfOf);
    const keyed = idempotencyKey === undefined ? undefined : await keyFor(graphId, idempotencyKey, input);
    const earlier = keyed && (await get(keyed.id, keyed, graph));
    if (earlier) assertSamePerson(earlier, onBehalfOf);
    if (earlier && !(wait && earlier.status === 'running' && !earlier.setAside)) return earlier;

    const problems = earlier ? [] : checkInput(plan, input);
    if (problems.length > 0) throw new RuntimeError('invalid-input', `The input is not valid: ${problems.join(' ')}`);
    const by = runOptions.by?.kind === 'local' ? undefined : runOptions.by;
    const { id = newRunId(), inputDigest }: Partial<KeyedStart> = keyed ?? {};
    const startedBy = by && actorOf(by);
    const header = {
      id,
      fingerprint,
      graphId,
      revision,
      version,
      mode,
      sandboxed,
      standIns,
      inputDigest,
      startedBy,
      onBehalfOf,
    };
    const run = await executor.send(
      id,
      { type: 'start', input, budget, by, onBehalfOf, played: standIns?.models },
      wait,
      {
        plan,
        header,
        mayExist: keyed !== undefined,
      },
    );
    // A start with a key may have lost a race to another, so its input and mode are checked against the stored run.
    if (run && !keyed) return run;
    const stored = await view(id, keyed, graph);
    assertSamePerson(stored, onBehalfOf);
    return stored;
  }

  async function getByKey(
    graphId: string,
    key: string,
    input: unknown,
    graph?: GraphToRun,
  ): Promise<RunView | undefined> {
    const keyed = await keyFor(graphId, key, copyOf(input, 'invalid-input'));
    return get(keyed.id, keyed, graph);
  }

  async function keyFor(graphId: string, key: string, input: Json): Promise<KeyedStart> {
    if (key === '') throw new RuntimeError('invalid-input', 'An idempotency key cannot be empty.');
    return keyedStart(await store.hmacKey(), graphId, key, input);
  }

  async function answer(runId: string, id: string, given: Answer, answerOptions: AnswerOptions = {}): Promise<RunView> {
    checkAnswerOptions(answerOptions);
    const { wait = true, by } = answerOptions;
    const checked = checkedAnswer(given);
    try {
      await executor.send(runId, { type: 'answer', id, answer: checked, by }, wait);
    } catch (error) {
      if (error instanceof RuntimeError && error.code === 'not-open') await assertWasAsked(runId, id);
      throw error;
    }
    return view(runId);
  }

  async function assertWasAsked(runId: string, id: string): Promise<void> {
    const events = await store.events(runId, 0);
    if (events.some((event) => event.type === 'interrupt.opened' && event.interrupt.id === id)) return;
    throw new RuntimeError('not-found', `Run ${runId} has no interrupt ${JSON.stringify(id)}.`, { runId });
  }

  return {
    ready,
    load,
    async loadWithStandIns(document, { graphId, revision } = {}) {
      const routed = plans.add(document, (tools, plan) => standInRoutingOf(tools, plan, models.names));
      return loaded(routed, { graphId, revision });
    },
    answer,
    send: (event, sendOptions = {}) => sender.send(event, sendOptions),
    async cancel(runId, { wait = true } = {}) {
      await executor.send(runId, { type: 'cancel' }, wait);
      return view(runId);
    },
    async skipDelay(runId, { delay, by, wait = true } = {}) {
      if ((await view(runId)).mode !== 'sandbox') {
        const message = `Run ${runId} is live. Only a sandbox run's delay can be skipped.`;
        throw new RuntimeError('not-allowed', message, { runId });
      }
      await executor.send(runId, { type: 'skip', delay, by: by && actorOf(by) }, wait);
      return view(runId);
    },
    async retry(runId) {
      if (!(await store.crashes?.reinstate(runId))) {
        const { status } = await view(runId);
        throw new RuntimeError('not-open', `Run ${runId} is ${status}, and is not set aside.`, { runId });
      }
      await executor.resume();
      return view(runId);
    },
    async settle(runId, finding) {
      await settle(store, runId, finding);
      return view(runId);
    },
    get: (runId) => get(runId),
    getByKey: (graphId, key, input) => getByKey(graphId, key, input),
    list: (query = {}) => listRuns(store, { ...query, limit: Math.max(query.limit ?? PAGE_SIZE, 1) }),
    inbox: (caller, { cursor, limit = PAGE_SIZE } = {}) => inboxOf(store, caller, Math.max(limit, 1), cursor),
    events: (runId, eventOptions = {}) => feed.follow(runId, eventOptions),
    tryScenario: (document, scenario, { signal } = {}) => trial(models, document, scenario, signal),
    watchText: (runId, listener) => liveText.watch(runId, listener),
    subscribe: (listener) => feed.subscribe(listener),
    backends: backendsOf(options.config, configured, configuredModels),
    close({ graceMs = GRACE_MS } = {}) {
      closing ??= executor.close(graceMs).then(async () => {
        feed.close();
        await sender.close();
        await stopRetention?.();
        await stopSweeping();
        storesInUse.delete(store);
        await Promise.allSettled([...configured.values()].map((connection) => connection.close()));
      });
      return closing;
    },
  };
}

/** Errors are reported while a run is being advanced, and an `onError` that throws must not interrupt that. */
function reporter(onError: RuntimeOptions['onError'] = process.emitWarning): (error: Error) => void {
  return (error) => {
    try {
      onError(error);
    } catch {
      process.emitWarning(error);
    }
  };
}
