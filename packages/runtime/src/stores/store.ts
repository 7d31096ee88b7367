import { copyJson, createRun, type Secrets, type Snapshot } from '@interlock/engine';
import {
  isFinal,
  type Page,
  type RunEvent,
  type RunNotice,
  type RunSummary,
  type RunView,
  type SetAside,
  type Settlement,
  type Status,
} from '@interlock/shared';
import type { SpanContext } from '@opentelemetry/api';
import type { CrashLog } from './crashes.ts';
import type { IncomingChanges, IncomingEvents } from './incoming.ts';
import type { Outbox } from './outbox.ts';
import type { Work, WorkQueue } from './queue.ts';
import type { QuotaChanges, QuotaStore } from './quotas.ts';

/** The part of a run's summary that changes. */
type SummaryState = Pick<RunSummary, 'status' | 'cause' | 'settlement' | 'setAside'>;

/** Identifies a run's first span. */
export type TraceRoot = Pick<SpanContext, 'traceId' | 'spanId' | 'traceFlags'>;

/** The facts that are fixed when a run starts, except that a move changes its version. The secrets in `input` are masked. */
export interface RunHeader extends Omit<RunSummary, keyof SummaryState> {
  fingerprint: string;
  /** An HMAC of the input, if the run was started with an idempotency key. */
  inputDigest?: string;
  /** The connections that the sandbox answers for this run. */
  sandboxed: string[];
  /** The run's first span, if it is traced. It keeps later spans in the same trace across waits and restarts. */
  trace?: TraceRoot;
  /** If the graph has a `receive`, the position of the last event that was stored before the run started. */
  eventsAfter?: number;
}

export interface Commit {
  /** A run's first commit has a header, and so has the one that moves it to another version: see `movesRuns`. */
  header?: RunHeader;
  snapshot: Snapshot;
  /** A store keeps these apart from the snapshot and the events, and erases them in the commit that ends the run. */
  secrets: Secrets;
  /** The events since the last commit. */
  events: RunEvent[];
  /** The ids of the calls that end in `events` and are not reads, which a `call.ended` does not say. */
  endedWrites?: string[];
  wakeAt: number | null;
  /** A notice for the store's `outbox`, stored atomically with the rest of the commit. */
  notice?: RunNotice;
  /** Stored atomically with the rest. If a `check` among them finds no room, the commit is refused like a conflict. */
  quotas?: QuotaChanges;
  /** The work to queue, if the store has a `queue`. */
  work?: Work;
  /** What the step does to the store's `incoming` events, which is stored atomically with the rest of the commit. */
  incoming?: IncomingChanges;
}

export interface StoredRun {
  header: RunHeader;
  /** How many commits the run has had. */
  version: number;
  snapshot: Snapshot;
  /** The secrets are absent once the run has ended. */
  secrets?: Secrets;
  /** The `seq` of the last event that belongs with this snapshot. */
  lastSeq: number;
  wakeAt: number | null;
  settlement?: Settlement;
  setAside?: SetAside;
  /** If set, `snapshot` is only a {@link placeholderSnapshot}, which must not be stepped, and this says why. */
  partial?: RunView['partial'];
}

export interface RunQuery {
  graphId?: string;
  /** One status, or any of several. */
  status?: Status | Status[];
  /** Selects only runs that ended `unknown`: the settled ones if true, and the unsettled ones if false. */
  settled?: boolean;
  /** Selects only the runs that are set aside if true, and only the others if false. */
  setAside?: boolean;
  /**
   * Selects only the runs that have this value in their input, or in the arguments, key or result of a write, or as
   * their id. It must be the whole value, in any case, or a word of a text that has a digit or an `@`.
   */
  value?: string;
  /** Selects only runs with `from <= startedAt < to`. */
  from?: number;
  to?: number;
  /** The `next` of the previous page. */
  cursor?: string;
  limit: number;
}

export type RunRef = Pick<RunHeader, 'id' | 'fingerprint'>;

/** An open question. `due` is its deadline, or the greatest safe integer if it has none. */
export interface QuestionRef {
  due: number;
  runId: string;
  id: string;
}

export interface QuestionQuery {
  /** Selects the questions for these audiences: `role:NAME`, `starter:ID` or `anyone`. By default it selects all. */
  audiences?: string[];
  after?: QuestionRef;
  limit: number;
}

/** Keeps runs. Whatever a read returns is the caller's own copy. */
export interface Store {
  /**
   * Stores a step of a run, atomically and durably. Returns true if the run was at `expectedVersion` (0 for a new run)
   * and is now at the next version. Otherwise it changes nothing and returns false. The caller goes on changing the
   * snapshot, so a store that serializes it must do so before its first `await`.
   */
  commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean>;
  load(runId: string): Promise<StoredRun | undefined>;
  /** Returns the events whose `seq` is above `afterSeq`, in order. It may stop once it has `enough` of them. */
  events(runId: string, afterSeq: number, enough?: number): Promise<RunEvent[]>;
  /** Returns a page of the runs that match, newest first. */
  list(query: RunQuery): Promise<Page<RunSummary>>;
  /** Returns the runs whose status is `running`. */
  running(): Promise<RunRef[]>;
  /** Returns the runs with `after < wakeAt <= until`, earliest first. */
  due(after: number, until: number): Promise<RunRef[]>;
  /** Returns the earliest `wakeAt` that is later than `after`. */
  nextWake(after: number): Promise<number | null>;
  /** Returns a random secret that stays the same for as long as the store exists. */
  hmacKey(): Promise<string>;
  /**
   * Records the settlement of a run that ended `unknown` and has none. Otherwise it changes nothing and returns false.
   * `released` is stored atomically with the settlement.
   */
  settle(runId: string, settlement: Settlement, released?: QuotaChanges): Promise<boolean>;
  /** Deletes runs whose {@link closedAt} is before `time`, and returns their ids. It may stop once it has `enough`. */
  prune(time: number, enough: number): Promise<string[]>;
  /** Returns the open questions of all runs, ordered by `due`, then `runId`, then `id`. */
  questions(query: QuestionQuery): Promise<QuestionRef[]>;
  /** Says that `list` honours a query's `value`. Without it, a search is refused. */
  findsValues?: true;
  /** Says that `commit` replaces a run's header if a later commit has one. Without it, moving a run is refused. */
  movesRuns?: true;
  /** Without an outbox, the notices of commits are discarded. */
  outbox?: Outbox;
  /** Without it, a graph that has a `receive` is refused. */
  incoming?: IncomingEvents;
  /** Without this, a graph that has a quota with a window is refused. */
  quotas?: QuotaStore;
  /** Without a crash log, a run that kills its process is resumed at every start. */
  crashes?: CrashLog;
  /** A store that many processes share has a queue. Workers then make the calls and fire the deadlines. */
  queue?: WorkQueue;
  close(): Promise<void>;
}

/** Returns a placeholder for a snapshot that is not available. It has no state, and nothing pending. */
export function placeholderSnapshot(known: Pick<Snapshot, 'id' | 'status' | 'startedAt' | 'now' | 'ending'>): Snapshot {
  return Object.assign(createRun(known.id, '').snapshot, known);
}

/** Returns the time from which retention counts: when the run ended or, if it ended `unknown`, when it was settled. */
export function closedAt({ status, now }: Snapshot, settlement?: Settlement): number | undefined {
  if (status === 'unknown') return settlement?.at;
  return isFinal(status) ? now : undefined;
}

/**
 * Builds a run's public summary, which leaves out the private fields of the header and shares no object with its
 * arguments.
 */
export function summaryOf(header: RunHeader, { status, cause, settlement, setAside }: SummaryState): RunSummary {
  const { id, graphId, revision, version, mode, startedAt, startedBy, input } = header;
  const summary: RunSummary = { id, graphId, revision, mode, startedAt, input: copyJson(input), status };
  if (version !== undefined) summary.version = version;
  if (header.amounts) summary.amounts = copyJson(header.amounts);
  if (header.standIns) summary.standIns = copyJson(header.standIns);
  if (startedBy) summary.startedBy = copyJson(startedBy);
  if (header.onBehalfOf) summary.onBehalfOf = header.onBehalfOf;
  if (cause) summary.cause = cause;
  if (settlement) summary.settlement = copyJson(settlement);
  if (setAside) summary.setAside = copyJson(setAside);
  return summary;
}
