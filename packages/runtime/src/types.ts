import type {
  Answer,
  Budget,
  Caller,
  Diagnostic,
  InboxItem,
  ModelText,
  Page,
  RunEvent,
  RunMode,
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
  /** Tool name → its function. It goes before the tool's connection. */
  tools?: Record<string, ToolFunction>;
  /** Connection name → its operations. */
  connections?: Record<string, Connection>;
  /** From `createModels`. Without its model a specialist leaves by `failed`, and a classifier by `unsure`. */
  models?: Models;
  /** From `readConfig` or `parseConfig`. `tools`, `connections` and `models` go before what it has. */
  config?: Config;
  /** Stand-ins for connections that are not otherwise given. A run that starts on one stays on it, and no other comes to it. */
  sandbox?: Record<string, Connection>;
  /** By default runs are kept in memory, and of those that have ended the last 1,000. Whoever opens a store closes it, after the runtime. */
  store?: Store;
  /** Deletes a run this many days after its end or, if that was `unknown`, its settlement. By default none is deleted. */
  retainDays?: number;
  /** On a PostgreSQL store a runtime is also a worker, which makes the calls of any run. With `false` it leaves those to others. */
  worker?: WorkerOptions | false;
  /** Gives the document that a stored run started on. With it, every unfinished run goes on without a `load`. */
  findDocument?: (graphId: string, revision: number) => Promise<unknown>;
  /** Leaves a notice in the store's `outbox` whenever a run asks a question or ends. */
  notices?: boolean;
  /** The module `@opentelemetry/api`. With it, runs, nodes, calls and requests to models are spans. */
  opentelemetry?: OpenTelemetry;
  /** Told of each failure of the store or of a listener, and of each run that cannot go on. By default it is a process warning. */
  onError?: (error: Error) => void;
}

/** How the runs of a graph are labelled. */
export interface LoadOptions {
  /** By default the graph's name. */
  graphId?: string;
  /** By default 1. */
  revision?: number;
  /** The published version that this revision is. */
  version?: number;
  /** Its runs reach the runtime's `sandbox` and nothing else, whatever is configured. */
  sandboxOnly?: boolean;
  /** By default `live`, or `sandbox` where every tool of the graph reaches the runtime's `sandbox`. */
  mode?: RunMode;
}

export interface WaitOptions {
  /** By default the promise resolves when the run ends or waits. With `false`, as soon as the request is stored. */
  wait?: boolean;
}

export interface AnswerOptions extends WaitOptions {
  /** Who answers. With it the interrupt's `role` and `notBy` are enforced, and the run records who it was. */
  by?: Caller;
}

export interface RunOptions extends WaitOptions {
  /** Who starts it, and so cannot give its role-bound approvals. */
  by?: Caller;
  /** The same key for the same `graphId` gives the same run, and is refused with another input or in another mode. */
  idempotencyKey?: string;
  /** The most that the run may take: requests to models (`steps`), their `tokens`, and `ms` from its start. */
  budget?: Budget;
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
  /** What its runs are labelled. */
  mode: RunMode;
  /** Its warnings. */
  diagnostics: Diagnostic[];
  run(input?: unknown, options?: RunOptions): Promise<RunView>;
  /** The run that `run` would give for a key that has been used, and `undefined` for a new key. It starts nothing. */
  getByKey(idempotencyKey: string, input: unknown): Promise<RunView | undefined>;
}

/** What cannot be done rejects with a {@link RuntimeError}. A run that fails is a result like any other. */
export interface Runtime {
  /** With `findDocument`: resolves once unfinished runs have been taken up, and rejects if the worker cannot start. */
  ready: Promise<void>;
  /** Checks a document, and lets the unfinished runs of it in the store go on. */
  load(document: unknown, options?: LoadOptions): Promise<LoadedGraph>;
  answer(runId: string, interruptId: string, answer: Answer, options?: AnswerOptions): Promise<RunView>;
  /** No call starts afterwards; a write in flight is awaited. A run that has ended stays as it is. */
  cancel(runId: string, options?: WaitOptions): Promise<RunView>;
  /** Lets a run that is set aside go on, and gives it as it then stands. `list({ setAside: true })` finds such runs. */
  retry(runId: string): Promise<RunView>;
  /** Records, once, what really happened in a run that ended `unknown`. `list({ settled: false })` finds such runs. */
  settle(runId: string, finding: Finding): Promise<RunView>;
  get(runId: string): Promise<RunView | undefined>;
  /** The run that an idempotency key has started, if any. Rejects if that was with another input. */
  getByKey(graphId: string, idempotencyKey: string, input: unknown): Promise<RunView | undefined>;
  /** Newest first, 50 to a page by default. */
  list(query?: Partial<RunQuery>): Promise<Page<RunSummary>>;
  /** The open interrupts that wait for someone, the earliest deadline first, 50 to a page by default. */
  inbox(caller: Caller, page?: { cursor?: string; limit?: number }): Promise<Page<InboxItem>>;
  /** The stored events of one run, then each new one, until the run ends or the runtime closes. */
  events(runId: string, options?: EventOptions): AsyncIterable<RunEvent>;
  /** Plays a scenario with real models in place of their scripted replies. It calls no tool, and stores nothing. */
  tryScenario(document: unknown, scenario: Scenario, options?: { signal?: AbortSignal }): Promise<Trial>;
  /** Tells of what a run's models write, as they write it. Returns the function that stops that. */
  watchText(runId: string, listener: (text: ModelText) => void): () => void;
  /** Tells of every event of every run from now on, once it is stored. Returns the function that stops that. */
  subscribe(listener: RunListener): () => void;
  /** The connections and models of `config`. */
  backends: Backends;
  /** Takes no more requests, and gives running runs `graceMs` (5000) to end or wait. The rest go on at the next start. */
  close(options?: { graceMs?: number }): Promise<void>;
}
