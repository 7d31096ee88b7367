import type { SetAside } from '@interlock/shared';

/**
 * A run is set aside once this many processes in a row have died with it. A call that is cut off is sent four times at most,
 * so a run that only had the bad luck to be in a call each time comes to its end first.
 */
export const MOST_CRASHES = 5;

export interface CrashRecord {
  /** How many processes in a row have died with the run. */
  count: number;
  isSetAside: boolean;
}

/** Which runs may be what kills their process. A store that outlives its process keeps this beside the runs. */
export interface CrashLog {
  /** By run. Most runs have no record. */
  all(): Promise<Map<string, CrashRecord>>;
  /** Stored before the runs are taken up, with the count that is true if this process dies of it. */
  record(runIds: string[], count: number): Promise<void>;
  /** These runs have done no harm. One that is set aside stays so. */
  clear(runIds: string[]): Promise<void>;
  /** False, with nothing changed, where the run was set aside already. */
  setAside(runId: string, setAside: SetAside): Promise<boolean>;
  /** Lets a run that is set aside go on, until it kills one more process. False where it was not set aside. */
  takeBack(runId: string): Promise<boolean>;
}
