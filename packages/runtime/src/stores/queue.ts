import type { Effect, Secrets } from '@interlock/engine';
import type { ModelText } from '@interlock/shared';
import type { RunHeader } from './store.ts';

/** An effect that needs a reply, as it is stored: a call's secrets are masked. */
export type StoredTask = Extract<Effect, { type: 'call' | 'model' | 'classify' }> & {
  /** For a write that is sent again: from this time on the backend may have forgotten its key, so it must not leave. */
  sendBy?: number;
};

/** At most `places` tasks of one `name` are with workers at a time. */
export interface Limit {
  name: string;
  places: number;
}

/** What a commit leaves to the workers. It is queued in the commit's own transaction. */
export interface Work {
  tasks: { task: StoredTask; limit?: Limit }[];
  /** The tasks whose replies are in this commit. */
  replied: string[];
  /** The tasks that the run no longer waits for. */
  aborted: string[];
  /** The calls that must not start any more. One that has started goes on. */
  withdrawn: string[];
  /** The run's next deadline, where that has changed. */
  wakeAt?: number;
}

/** Ids and nothing else, so that the queue holds nothing that could be out of date, or secret. */
export type Job =
  | { type: 'perform'; runId: string; taskId: string }
  | { type: 'wake'; runId: string; at: number }
  /** For a run that was cut off in another store. */
  | { type: 'recover'; runId: string };

/** What a job needs of an unfinished run. It leaves out the snapshot, which grows with the number of the run's tasks. */
export interface Outline {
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
 * What came of marking a task as started. `taken`: somebody did so before, and may have made the call.
 * `withdrawn`: its run stopped wanting it before anybody had.
 */
export type Claim = 'ours' | 'taken' | 'withdrawn';

/** What the processes of a store tell each other. Signals are not stored: after `missed`, anything may have happened. */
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
  /** Takes no more jobs, and gives those that it has `graceMs`. Other workers take the rest over. */
  stop(graceMs: number): Promise<void>;
}

/** Does the work of a job whose run has been with `crashes` workers that died: beside other jobs or, from a few on, alone. */
export type Isolate = (crashes: number, work: () => Promise<void>) => Promise<void>;

/** Gives `later` for a job that this process cannot do now. It must not reject. */
export type JobHandler = (job: Job, isolate: Isolate) => Promise<'done' | 'later'>;

/** The part of a store that many processes share. Each job is handed to a worker at least once. */
export interface WorkQueue {
  work(handle: JobHandler, options: WorkerOptions, report: (error: Error) => void): Promise<Worker>;
  /** Nothing where the run has ended. */
  outline(runId: string, taskId?: string): Promise<Outline | undefined>;
  /** Marks a task as started, durably. The same `token` may claim it again. Nothing where the run no longer waits for it. */
  claim(runId: string, taskId: string, token: string): Promise<Claim | undefined>;
  /** The ids of the tasks that a run waits for. */
  awaited(runId: string): Promise<string[]>;
  /** Returns the function that stops that. */
  listen(listener: (signal: Signal) => void): () => void;
  /** Sends a piece of a model's reply to every process, this one included. It may be lost. */
  showText(runId: string, text: ModelText): void;
}
