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
import type { Outbox } from './outbox.ts';
import type { Work, WorkQueue } from './queue.ts';

/** The part of a run's summary that changes. */
type Standing = Pick<RunSummary, 'status' | 'cause' | 'settlement' | 'setAside'>;

/** Identifies a run's first span. */
export type TraceRoot = Pick<SpanContext, 'traceId' | 'spanId' | 'traceFlags'>;

/** What is fixed when a run starts. `input` has its secrets masked. */
export interface RunHeader extends Omit<RunSummary, keyof Standing> {
  fingerprint: string;
  /** An HMAC of the input, where the run was started with an idempotency key. */
  inputDigest?: string;
  /** The connections that the sandbox answers for this run. */
  sandboxed: string[];
  /** Where the run was traced, so that its spans stay in one trace across waits and restarts. */
  trace?: TraceRoot;
}

export interface Commit {
  /** Given with a run's first commit, and only then. */
  header?: RunHeader;
  snapshot: Snapshot;
  /** Kept apart from the snapshot and the events, and erased by the commit that ends the run. */
  secrets: Secrets;
  /** Those since the last commit. */
  events: RunEvent[];
  wakeAt: number | null;
  /** For the store's `outbox`. It is stored with the rest, or not at all. */
  notice?: RunNotice;
  /** For a store that has a `queue`. */
  work?: Work;
}

export interface StoredRun {
  header: RunHeader;
  /** How many commits the run has had. */
  version: number;
  snapshot: Snapshot;
  /** Absent once the run has ended. */
  secrets?: Secrets;
  /** The `seq` of the last event that belongs with this snapshot. */
  lastSeq: number;
  wakeAt: number | null;
  settlement?: Settlement;
  setAside?: SetAside;
  /** Why `snapshot` is only a {@link bareSnapshot}, which no engine may step. */
  partial?: RunView['partial'];
}

export interface RunQuery {
  graphId?: string;
  /** One status, or any of several. */
  status?: Status | Status[];
  /** Only runs that ended `unknown`: those with a settlement, or those still without one. */
  settled?: boolean;
  /** Only the runs that are set aside, or only the others. */
  setAside?: boolean;
  /** Only runs with `from <= startedAt < to`. */
  from?: number;
  to?: number;
  /** The `next` of the page before. */
  cursor?: string;
  limit: number;
}

export type RunRef = Pick<RunHeader, 'id' | 'fingerprint'>;

/** An open question. `due` is its deadline, or the greatest safe integer where it has none. */
export interface QuestionRef {
  due: number;
  runId: string;
  id: string;
}

export interface QuestionQuery {
  /** Those who are asked: `role:NAME`, `starter:ID` or `anyone`. By default all. */
  audiences?: string[];
  after?: QuestionRef;
  limit: number;
}

/** Where runs are kept. What a read returns is the caller's own copy. */
export interface Store {
  /**
   * The one write that moves a run, atomic and durable once it resolves. It is true if the run was at `expectedVersion` (0: it did not
   * exist) and is now at the next, and false, with nothing changed, if it was not.
   */
  commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean>;
  load(runId: string): Promise<StoredRun | undefined>;
  /** The events whose `seq` is above `afterSeq`, in order. A store may stop once it has `enough` of them. */
  events(runId: string, afterSeq: number, enough?: number): Promise<RunEvent[]>;
  /** Newest first. */
  list(query: RunQuery): Promise<Page<RunSummary>>;
  /** The runs whose status is `running`. */
  running(): Promise<RunRef[]>;
  /** The runs with `after < wakeAt <= until`, earliest first. */
  due(after: number, until: number): Promise<RunRef[]>;
  /** The earliest `wakeAt` above `after`. */
  nextWake(after: number): Promise<number | null>;
  /** One random secret, the same for as long as the store exists. */
  hmacKey(): Promise<string>;
  /** True if the run ended `unknown` and had no settlement, and false, with nothing changed, otherwise. */
  settle(runId: string, settlement: Settlement): Promise<boolean>;
  /** Deletes runs whose {@link closedAt} is before `time`, and gives their ids. It may stop once it has `enough`. */
  prune(time: number, enough: number): Promise<string[]>;
  /** The open questions of all runs, by `due`, then `runId`, then `id`. */
  questions(query: QuestionQuery): Promise<QuestionRef[]>;
  outbox?: Outbox;
  /** Without it, a run that kills its process is taken up again at every start. */
  crashes?: CrashLog;
  /** Where many processes share the store. Its workers then make the calls and fire the deadlines. */
  queue?: WorkQueue;
  close(): Promise<void>;
}

/** Stands in for a snapshot that cannot be had. It has no state, and nothing pending. */
export function bareSnapshot(known: Pick<Snapshot, 'id' | 'status' | 'startedAt' | 'now' | 'ending'>): Snapshot {
  return Object.assign(createRun(known.id, '').snapshot, known);
}

/** Since when a run has needed nobody: its end or, if that was `unknown`, its settlement. */
export function closedAt({ status, now }: Snapshot, settlement?: Settlement): number | undefined {
  if (status === 'unknown') return settlement?.at;
  return isFinal(status) ? now : undefined;
}

/** What anyone may be shown of a run's header. It shares nothing with what it is given. */
export function summaryOf(header: RunHeader, { status, cause, settlement, setAside }: Standing): RunSummary {
  const { id, graphId, revision, version, mode, startedAt, startedBy, input } = header;
  const summary: RunSummary = { id, graphId, revision, mode, startedAt, input: copyJson(input), status };
  if (version !== undefined) summary.version = version;
  if (startedBy) summary.startedBy = copyJson(startedBy);
  if (cause) summary.cause = cause;
  if (settlement) summary.settlement = copyJson(settlement);
  if (setAside) summary.setAside = copyJson(setAside);
  return summary;
}
