import type { FinalStatus, Status } from '@interlock/shared';
import type { Generated } from 'kysely';
import type { StoredJson } from './packed.ts';

/** The same in SQLite and in PostgreSQL. A change is a migration in the `schema.ts` of each. */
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
    /** In SQLite it is packed once the run has ended, and is in `patches` while the run is `running`. */
    snapshot: StoredJson;
    settlement: string | null;
    /** Null while the run is unfinished, or is `unknown` with no settlement. Retention counts from here. */
    closed_at: number | null;
  };
  /** One row holds the events of one commit as a JSON list or, in SQLite, those of several as such a list packed. */
  events: { run_id: string; last_seq: number; events: StoredJson };
  /** Only in SQLite: the snapshot of a `running` run under version 0 and, if it is large, what has changed in it since. */
  patches: { run_id: string; version: number; patch: string };
  secrets: { run_id: string; secrets: string };
  /** The open questions, by whom they wait for. */
  questions: { run_id: string; id: string; audience: string; due: number };
  outbox: { id: string; notice: string; attempts: number; due_at: number };
  /** The runs that processes have died with. `set_aside` is a `SetAside` as JSON. */
  crashes: { run_id: string; count: number; set_aside: string | null };
  settings: { name: string; value: string };
}
