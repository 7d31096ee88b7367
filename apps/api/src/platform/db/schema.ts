import type { Actor, Occurrence, RunMode } from '@interlock/shared';
import type { Generated, Kysely } from 'kysely';

/** The columns that a version and a sign-off share: who vouched for which revision. `substance` is the review hash. */
interface Attestation {
  graph_id: string;
  revision: number;
  fingerprint: string;
  substance: string;
  at: number;
  who: string;
  note: string;
}

/** The columns that all of better-auth's tables have. It stores a date as ISO text, and a boolean as 0 or 1. */
interface Dated {
  id: string;
  createdAt: string;
  updatedAt: string;
}

/** The tables of every module. `migrations.ts` creates them. */
export interface Tables {
  /** A deleted graph has no row here, but its revisions stay because its runs need them. */
  graphs: { id: string; latest: number; live_version: number | null };
  revisions: {
    position: Generated<number>;
    graph_id: string;
    revision: number;
    saved_at: number;
    document: string;
    who: string;
    /** The review hash (see `reviewHashOf`), or null if the document has errors. */
    substance: string | null;
    /** This is 1 if the previous revision has the same review hash. */
    cosmetic: number;
    restored_from: number | null;
  };
  versions: Attestation & { version: number; name: string; dossier: string };
  sign_offs: Attestation & { position: Generated<number> };
  audit: {
    position: Generated<number>;
    at: number;
    who_id: string;
    who_name: string;
    who_kind: Actor['kind'];
    action: string;
    graph_id: string | null;
    version: number | null;
    run_id: string | null;
    detail: string;
  };
  /** A row records who is settling a run, and is deleted once the audit log has the settlement. */
  unlogged_settlements: { id: string; run_id: string; who: string };
  /** People are never deleted, because runs and the audit log refer to them. `roles` is a JSON list. */
  people: Dated & { name: string; email: string; emailVerified: number; roles: string; disabled: Generated<number> };
  passwords: Dated & { userId: string; accountId: string; providerId: string; password: string };
  sessions: Dated & { userId: string; expiresAt: string };
  api_keys: {
    id: string;
    name: string;
    prefix: string;
    hash: string;
    roles: string;
    made_by: string;
    made_at: number;
    revoked_at: number | null;
  };
  /** Sign-in attempts that have failed or are still being checked. */
  password_attempts: { email: string; address: string; at: number };
  account_settings: { name: string; value: string };
  /** A row records an answer that is being given, and is deleted once the audit log has it. */
  unlogged_answers: { id: string; run_id: string; interrupt_id: string };
  /** A schedule is deleted with its graph. `next_at` is null while it is paused. */
  schedules: {
    position: Generated<number>;
    id: string;
    graph_id: string;
    cron: string;
    time_zone: string;
    input: string;
    mode: RunMode;
    who: string;
    next_at: number | null;
  };
  /** A row stands for `count` occurrences, from `at` to `last_at`. Only missed ones share a row. */
  occurrences: {
    schedule_id: string;
    at: number;
    last_at: number;
    count: number;
    outcome: Occurrence['outcome'];
    run_id: string | null;
    reason: string | null;
  };
  /** A row records that a run is being moved, and is deleted once the audit log has the move. */
  unlogged_moves: { id: string; run_id: string };
  conversations: {
    id: string;
    graph_id: string;
    caller_id: string;
    name: string;
    /** How many runs the conversation has had. */
    runs: number;
    run_id: string | null;
    /** The `seq` of the last event of the current run that a reply has delivered. */
    told: number;
    seen_at: number;
  };
  /** `aim` is the message's `Target`, and `outcome` is its `StoredReply`, both as JSON. */
  chat_messages: { conversation_id: string; id: string; aim: string | null; outcome: string | null };
}

/** The server's database, or a transaction in it. Runs and the sandbox bank have their own. */
export type Database = Kysely<Tables>;

/** Serialises an actor for a `who` column. A caller's roles are left out. */
export const actorText = ({ id, name, kind }: Actor): string => JSON.stringify({ id, name, kind });
