import type { FinalStatus, RunMode, Status } from '@interlock/shared';
import type { Generated } from 'kysely';
import type { StoredJson } from './packed.ts';

/** The tables of both SQL stores. A change to them needs a new migration in `schema.ts`. */
export interface Tables {
  runs: {
    /** The order in which runs were started. */
    position: Generated<number>;
    id: string;
    graph_id: string;
    fingerprint: string;
    started_at: number;
    status: Status;
    /** The status that an `unknown` run would have had. */
    cause: FinalStatus | null;
    version: number;
    last_seq: number;
    wake_at: number | null;
    header: string;
    /** In SQLite, the snapshot of an ended run is packed, and that of a `running` run is in `patches` instead. */
    snapshot: StoredJson;
    settlement: string | null;
    /** Retention counts from this time. It is null while the run is unfinished, or is `unknown` and not settled. */
    closed_at: number | null;
  };
  /** A row holds the events of one commit as a JSON list. In SQLite it may hold several commits' events, packed. */
  events: { run_id: string; last_seq: number; events: StoredJson };
  /** Only SQLite has this table. It holds a `running` run's snapshot as version 0, and a large one's later changes. */
  patches: { run_id: string; version: number; patch: string };
  secrets: { run_id: string; secrets: string };
  /** The open questions, indexed by who may answer them. */
  questions: { run_id: string; id: string; audience: string; due: number };
  /** The values by which a run can be found. `position` is the run's. */
  search_terms: { position: number; hash: number };
  /** The events that backends have sent. `taken_by` is the run that took one, and `sender` an `Actor` as JSON. */
  incoming_events: {
    position: Generated<number>;
    mode: RunMode;
    name: string;
    id: string;
    topic: string;
    value: string;
    sender: string | null;
    stored_at: number;
    taken_by: string | null;
  };
  /** The receives that wait, indexed by the events that they may take. */
  receives: { run_id: string; id: string; topic: string; after_position: number; since: number };
  outbox: { id: string; notice: string; attempts: number; due_at: number };
  /** The crash count of each run that has one. `set_aside` is a `SetAside` as JSON. */
  crashes: { run_id: string; count: number; set_aside: string | null };
  /** `total` is the sum of the count's reservations, as an exact decimal. `label` is the value of `by` as JSON. */
  quota_counts: { mode: RunMode; quota: string; counter: string; label: string | null; total: string };
  /** These outlive their runs: one is deleted only when it is released or has left its window. */
  quota_reservations: { id: string; mode: RunMode; quota: string; counter: string; amount: string; expires_at: number };
  settings: { name: string; value: string };
}
