import type { Generated, Kysely } from 'kysely';
import type { Tables as RunTables } from '../sql/tables.ts';

export interface Tables extends RunTables {
  /** The calls and model requests that runs wait for. */
  tasks: {
    position: Generated<number>;
    run_id: string;
    id: string;
    task: string;
    priority: number;
    limit_name: string | null;
    places: number | null;
    /** The round in which its limit serves it. Null where it neither has nor waits for a place: withdrawn, or set aside. */
    turn: number | null;
    /** False while its limit has no place for it, or its run is set aside. */
    is_queued: boolean;
    /** Set before the call is made, and never cleared. */
    claim: string | null;
  };
  workers: {
    id: string;
    heard_at: Date;
    patience: string;
    /** The run whose job it is doing with no other beside it. */
    alone_with: string | null;
  };
}

/** Kysely's type does not let more tables pass for fewer. */
export const runTables = (tables: Kysely<Tables>): Kysely<RunTables> => tables as unknown as Kysely<RunTables>;
