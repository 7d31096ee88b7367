import type { Effect, Secrets } from '@interlock/engine';
import type { ModelText } from '@interlock/shared';
import type { RunHeader } from './store.ts';

/** An effect that needs a reply, as it is stored. The secrets in a call are masked. */
export type StoredTask = Extract<Effect, { type: 'call' | 'model' | 'classify' }> & {
  /** The deadline for first sending a call, or for resending a write, whose key the backend may forget after it. */
  sendBy?: number;
};

/** A limit on concurrency: workers run at most `places` tasks with this `name` at a time. */
export interface Limit {
  name: string;
  places: number;
}

/** The work that a commit hands to the workers. It is queued in the commit's own transaction. */
export interface Work {
  tasks: { task: StoredTask; limit?: Limit }[];
  /** The tasks whose replies are in this commit. */
  replied: string[];
  /** The tasks that the run no longer waits for. */
  aborted: string[];
  /** The calls that must no longer start. A call that has already started goes on. */
  withdrawn: string[];
  /** The run's next deadline, if it has changed. */
  wakeAt?: number;
}

/** A job holds only ids, so that nothing in the queue can be out of date or secret. */
export type Job =
  | { type: 'perform'; runId: string; taskId: string }
  | { type: 'wake'; runId: string; at: number }
  /** Hands the stored events of a topic to the runs that wait for them, of which `runId` was one. */
  | { type: 'event'; runId: string; topic: string }
  /** Resumes a run that was still running when it was moved here from SQLite. */
  | { type: 'recover'; runId: string };

/** What a job needs to know of an unfinished run. It leaves out the snapshot, which grows with the run's tasks. */
export interface JobState {
  header: RunHeader;
  secrets: Secrets;
  wakeAt: number | null;
  /** The task that was asked for, if the run waits for it and it has been handed to the workers. */
  task?: StoredTask;
  /** Whether that task has been marked as started, or withdrawn. */
  isClaimed: boolean;
  /** How many workers in a row have died with a job of this run. */
  crashes: number;
  isSetAside: boolean;
}

/**
 * The result of marking a task as started. `taken` means that another worker marked it first and may have made the
 * call. `withdrawn` means that the run withdrew it before any worker had started it.
 */
export type Claim = 'ours' | 'taken' | 'withdrawn';

/**
 * A notification between the processes of a store. Signals are not stored, so `missed` says that some may have been
 * lost.
 */
export type Signal =
  | { type: 'moved'; runId: string; hasAborts: boolean }
  | { type: 'text'; runId: string; text: ModelText }
  | { type: 'missed' };

export interface WorkerOptions {
  /** How many calls and model requests a worker has under way at a time. By default 32. */
  calls?: number;
  /** How long a worker may be silent before others take its work over. By default 15 s. */
  takeOverMs?: number;
}

export interface Worker {
  /** Stops taking jobs, and gives those under way `graceMs` to finish. Other workers take over the rest. */
  stop(graceMs: number): Promise<void>;
}

/** Runs a job's work. If enough workers have died with its run (`crashes`), no other job runs beside it. */
export type Isolate = (crashes: number, work: () => Promise<void>) => Promise<void>;

/** Does a job, or returns `later` if this process cannot do it now. It must not reject. */
export type JobHandler = (job: Job, isolate: Isolate) => Promise<'done' | 'later'>;

/** The queue through which a store's processes share work. Each job is handed to a worker at least once. */
export interface WorkQueue {
  work(handle: JobHandler, options: WorkerOptions, report: (error: Error) => void): Promise<Worker>;
  /** Returns undefined if the run has ended. */
  jobState(runId: string, taskId?: string): Promise<JobState | undefined>;
  /**
   * Durably marks a task as started. The same `token` may claim it again. Returns undefined if the run no longer waits
   * for it.
   */
  claim(runId: string, taskId: string, token: string): Promise<Claim | undefined>;
  /** The ids of the tasks that a run waits for. */
  pendingTasks(runId: string): Promise<string[]>;
  /** Listens for signals, and returns the function that stops listening. */
  listen(listener: (signal: Signal) => void): () => void;
  /**
   * Calls `listener` every few seconds, on one of the store's workers each time. Returns the function that stops it.
   */
  onTick?(listener: () => Promise<void>): () => void;
  /** Sends a piece of a model's reply to every process, this one included. It may be lost. */
  publishText(runId: string, text: ModelText): void;
}
