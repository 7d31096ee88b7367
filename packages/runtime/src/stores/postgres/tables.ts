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
    /**
     * The round in which the task's limit will admit it (see `nextRound`). It is null if the task was withdrawn or its
     * run is set aside, because the task then neither has a place nor waits for one.
     */
    turn: number | null;
    /** Whether the task has been handed to the workers. It is false while its limit is full or its run is set aside. */
    is_queued: boolean;
    /** The token of the worker that started the task. It is set before the call is made, and never cleared. */
    claim: string | null;
  };
  workers: {
    id: string;
    heard_at: Date;
    /** How long the worker may be silent before it counts as dead. */
    patience: string;
    /** The run whose job the worker is doing in isolation, if any (see `Isolation`). */
    alone_with: string | null;
  };
}

/** Narrows the type to the tables that both SQL stores have. Kysely's types do not allow that without a cast. */
export const runTables = (tables: Kysely<Tables>): Kysely<RunTables> => tables as unknown as Kysely<RunTables>;
