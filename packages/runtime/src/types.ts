import type {
  Actor,
  Answer,
  Budget,
  Caller,
  Diagnostic,
  EventReceipt,
  InboxItem,
  IncomingEvent,
  ModelText,
  Page,
  QuotaQuery,
  QuotaUsage,
  RunEvent,
  RunMode,
  RunMove,
  RunSummary,
  RunView,
  Scenario,
  Trial,
} from '@interlock/shared';
import type { Backends } from './backends.ts';
import type { Config } from './config/config.ts';
import type { Connection, ToolFunction } from './connections/tool-function.ts';
import type { RuntimeError } from './errors.ts';
import type { OpenTelemetry } from './executors/run-trace.ts';
import type { Models } from './models/types.ts';
import type { Finding } from './runs/settlement.ts';
import type { WorkerOptions } from './stores/queue.ts';
import type { RunQuery, Store } from './stores/store.ts';

export interface RuntimeOptions {
  /** The function of each tool, by the tool's name. A function here takes precedence over the tool's connection. */
  tools?: Record<string, ToolFunction>;
  /** The operations of each connection, by the connection's name. */
  connections?: Record<string, Connection>;
  /**
   * The result of `createModels`. If its model is missing, a specialist leaves by `failed` and a classifier by
   * `unsure`.
   */
  models?: Models;
  /** The result of `readConfig` or `parseConfig`. `tools`, `connections` and `models` take precedence over it. */
  config?: Config;
  /**
   * Stand-ins for connections that are not otherwise given. A run never moves between a stand-in and a real connection.
   */
  sandbox?: Record<string, Connection>;
  /**
   * Where runs are kept. The default store is in memory, and keeps only the last 1,000 runs that have ended. Close a
   * store yourself, after the runtime.
   */
  store?: Store;
  /**
   * Deletes a run this many days after it ended. A run that ended `unknown` counts from its settlement. By default no
   * run is deleted.
   */
  retainDays?: number;
  /**
   * On a PostgreSQL store a runtime is also a worker, which makes the calls of any run. `false` leaves that to other
   * processes.
   */
  worker?: WorkerOptions | false;
  /**
   * Returns the document that a stored run started on. With this function, unfinished runs continue without a `load`.
   */
  findDocument?: (graphId: string, revision: number) => Promise<unknown>;
  /** Leaves a notice in the store's `outbox` whenever a run asks a question, reminds of one or ends. */
  notices?: boolean;
  /** The module `@opentelemetry/api`. If it is given, runs, nodes, calls and model requests are traced as spans. */
  opentelemetry?: OpenTelemetry;
  /** Called when the store or a listener fails, or a run cannot continue. The default emits a process warning. */
  onError?: (error: Error) => void;
}

/** How the runs of a graph are labelled. */
export interface LoadOptions {
  /** The default is the graph's name. */
  graphId?: string;
  /** The default is 1. */
  revision?: number;
  /** The version number under which this revision was published. */
  version?: number;
  /** Lets the graph's runs reach only the runtime's `sandbox`, whatever else is configured. */
  sandboxOnly?: boolean;
  /** The default is `sandbox` if every tool of the graph reaches the runtime's `sandbox`, and otherwise `live`. */
  mode?: RunMode;
}

export interface WaitOptions {
  /**
   * By default the promise resolves when the run ends or waits. With `false` it resolves once the request is stored.
   */
  wait?: boolean;
}

export interface AnswerOptions extends WaitOptions {
  /**
   * The person or service that answers. If given, it is recorded, and the interrupt's `role` and `notBy` are enforced.
   * A live run needs it where a `quorum` above 1 or a `notBy` applies.
   */
  by?: Caller;
}

export interface SkipOptions extends WaitOptions {
  /** The `id` of the delay's `delay.started` event. The default is the delay that ends first. */
  delay?: string;
  /** The person or service that skips it, for the run's events. */
  by?: Caller;
}

export interface RunOptions extends WaitOptions {
  /** The person or service that starts the run. They cannot give those of its approvals that need a role. */
  by?: Caller;
  /** The email of the person whom the run is for, who then counts as its starter too. */
  onBehalfOf?: string;
  /**
   * The same key for the same `graphId` returns the same run. Reusing it with another input, mode or `onBehalfOf` is
   * refused.
   */
  idempotencyKey?: string;
  /** Limits on the run: its model requests (`steps`), their `tokens`, and the `ms` since its start. */
  budget?: Budget;
}

export interface SendOptions {
  /** The person or service that sends the event. If given, it is recorded, and must have the role `signal`. */
  by?: Caller;
  /** With `true` the promise resolves only when the run that was waiting for the event has ended or waits again. */
  wait?: boolean;
}

export interface MoveOptions {
  /** Only says what would come of the move, and changes nothing. */
  preview?: boolean;
  /** Who moves the run, and why. Both are recorded in its `run.moved` event. */
  by?: Actor;
  reason?: string;
}

export interface EventOptions {
  /** The `seq` of the last event already seen. */
  after?: number;
  /** With `false` the iteration ends after the events that are stored, whether or not the run has ended. */
  follow?: boolean;
  /** Ends the iteration. */
  signal?: AbortSignal;
}

export type RunListener = (event: RunEvent, runId: string) => unknown;

export interface LoadedGraph {
  fingerprint: string;
  /** The mode that the graph's runs are labelled with. */
  mode: RunMode;
  /** The graph's warnings. */
  diagnostics: Diagnostic[];
  run(input?: unknown, options?: RunOptions): Promise<RunView>;
  /** Returns the run that `run` would return for a used key, or `undefined` for a new key. It starts nothing. */
  getByKey(idempotencyKey: string, input: unknown): Promise<RunView | undefined>;
  /**
   * Moves a waiting run of another version with the same `graphId` to this one. A run that cannot move safely is left
   * as it is, and the result's `obstacles` say why.
   */
  move(runId: string, options?: MoveOptions): Promise<RunMove>;
  /** Says what is left of each quota that has a window, for runs of this graph's `mode`. */
  quotas(query?: QuotaQuery): Promise<QuotaUsage[]>;
}

/**
 * A method rejects with a {@link RuntimeError} if its request cannot be met. A run that fails is an ordinary result.
 */
export interface Runtime {
  /**
   * With `findDocument`, this resolves once unfinished runs have been resumed, and rejects if the worker cannot start.
   */
  ready: Promise<void>;
  /** Compiles a document, and resumes its unfinished runs in the store. */
  load(document: unknown, options?: LoadOptions): Promise<LoadedGraph>;
  answer(runId: string, interruptId: string, answer: Answer, options?: AnswerOptions): Promise<RunView>;
  /**
   * Stores an event for a `receive` node, and resolves once it is stored. It counts once for each `name` and `id`, so
   * after a failure it is safe to send it again.
   */
  send(event: IncomingEvent, options?: SendOptions): Promise<EventReceipt>;
  /**
   * Cancels a run. A write in flight is awaited and may be looked up, but no other call starts. An ended run is
   * unchanged.
   */
  cancel(runId: string, options?: WaitOptions): Promise<RunView>;
  /** Moves a sandbox run's clock to the end of a delay, so that `since()` sees the time as passed. Refuses a live run. */
  skipDelay(runId: string, options?: SkipOptions): Promise<RunView>;
  /** Resumes a run that is set aside, and returns its current state. `list({ setAside: true })` finds such runs. */
  retry(runId: string): Promise<RunView>;
  /** Records, once, what really happened in a run that ended `unknown`. `list({ settled: false })` finds such runs. */
  settle(runId: string, finding: Finding): Promise<RunView>;
  get(runId: string): Promise<RunView | undefined>;
  /** Returns the run that an idempotency key started, if any. Rejects if that run had a different input. */
  getByKey(graphId: string, idempotencyKey: string, input: unknown): Promise<RunView | undefined>;
  /** Lists runs, newest first. A page has 50 by default. */
  list(query?: Partial<RunQuery>): Promise<Page<RunSummary>>;
  /** Lists the open interrupts that wait for `caller`, earliest deadline first. A page has 50 by default. */
  inbox(caller: Caller, page?: { cursor?: string; limit?: number }): Promise<Page<InboxItem>>;
  /** Yields the stored events of one run and then each new one, until the run ends or the runtime closes. */
  events(runId: string, options?: EventOptions): AsyncIterable<RunEvent>;
  /** Plays a scenario with real models in place of their scripted replies. It calls no tool, and stores nothing. */
  tryScenario(document: unknown, scenario: Scenario, options?: { signal?: AbortSignal }): Promise<Trial>;
  /**
   * Calls `listener` with the text that a run's models write, as they write it. Returns a function that unsubscribes.
   */
  watchText(runId: string, listener: (text: ModelText) => void): () => void;
  /** Calls `listener` with every new event of every run, once it is stored. Returns a function that unsubscribes. */
  subscribe(listener: RunListener): () => void;
  /** The connections and models of `config`. */
  backends: Backends;
  /**
   * Refuses further requests, and gives running runs `graceMs` (5000 by default) to end or wait. The rest continue
   * after the next start.
   */
  close(options?: { graceMs?: number }): Promise<void>;
}
