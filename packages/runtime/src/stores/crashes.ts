import type { SetAside } from '@interlock/shared';

/**
 * A run is set aside once this many processes in a row have died with it. A call that is cut off is sent at most four
 * times, so a harmless run that happens to be in a call at every crash ends before it gets here.
 */
export const MAX_CRASHES = 5;

export interface CrashRecord {
  /** How many processes in a row have died with the run. */
  count: number;
  isSetAside: boolean;
}

/** Tracks the runs that may be killing their process. A store that outlives its process keeps this beside the runs. */
export interface CrashLog {
  /** Returns the records by run id. Most runs have none. */
  all(): Promise<Map<string, CrashRecord>>;
  /** Stores, before the runs are resumed, the count that they will have if this process dies with them. */
  record(runIds: string[], count: number): Promise<void>;
  /** Deletes the records of runs that have proved harmless. A run that is set aside keeps its record. */
  clear(runIds: string[]): Promise<void>;
  /** Sets a run aside. Returns false, and changes nothing, if it was already set aside. */
  setAside(runId: string, setAside: SetAside): Promise<boolean>;
  /**
   * Lets a run that is set aside go on. One more crash sets it aside again, unless it is waiting and not yet due, in
   * which case its record is deleted. Returns false if it was not set aside.
   */
  reinstate(runId: string): Promise<boolean>;
}
