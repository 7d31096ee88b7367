import type { Effect, Secrets, Snapshot } from '@interlock/engine';
import type { Page, RunEvent, RunSummary, Status } from '@interlock/shared';

/** What is fixed when a run starts. `input` has its secrets masked. */
export interface RunHeader extends Omit<RunSummary, 'status'> {
  fingerprint: string;
  /** An HMAC of the input, where the run was started with an idempotency key. */
  inputDigest?: string;
  /** The connections that the sandbox answers for this run. Absent in runs of earlier versions, where `mode` says. */
  sandboxed?: string[];
}

export interface Commit {
  /** Given with a run's first commit, and only then. */
  header?: RunHeader;
  snapshot: Snapshot;
  /** Kept apart from the snapshot and the events, and erased by the commit that ends the run. */
  secrets: Secrets;
  /** Those since the last commit. */
  events: RunEvent[];
  /** What starts once this is stored. The snapshot holds each intent, so only a store that is also a queue keeps these. */
  effects: Effect[];
  wakeAt: number | null;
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
}

export interface RunQuery {
  graphId?: string;
  /** One status, or any of several. */
  status?: Status | Status[];
  /** The `next` of the page before. */
  cursor?: string;
  limit: number;
}

export type RunRef = Pick<RunHeader, 'id' | 'fingerprint'>;

/** Where runs are kept. What a read returns is the caller's own copy. */
export interface Store {
  /**
   * The one write, atomic and durable once it resolves. It is true if the run was at `expectedVersion` (0: it did not
   * exist) and is now at the next, and false, with nothing changed, if it was not.
   */
  commit(runId: string, expectedVersion: number, commit: Commit): Promise<boolean>;
  load(runId: string): Promise<StoredRun | undefined>;
  /** The events whose `seq` is above `afterSeq`, in order. */
  events(runId: string, afterSeq: number): Promise<RunEvent[]>;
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
  close(): Promise<void>;
}

export function summaryOf({ fingerprint, inputDigest, sandboxed, ...shown }: RunHeader, status: Status): RunSummary {
  return { ...shown, status };
}
