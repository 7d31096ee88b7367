import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Page, RunSummary, RunView, Status } from '@interlock/shared';

export interface RunFilter {
  status?: Status;
  setAside?: boolean;
  graphId?: string;
  cursor?: string;
  limit: number;
}

export interface Reply {
  interruptId: string;
  answer: Answer;
}

/** Reads and answers runs, either in a store that this process has opened or through a server. */
export interface Desk {
  list(filter: RunFilter): Promise<Page<RunSummary>>;
  get(runId: string): Promise<RunView | undefined>;
  /** Returns the name of a run's graph, or the graph's id if the name cannot be read. */
  nameOf(run: RunSummary): Promise<string>;
  /** Stores the answer, if there is one, and resolves once the run has ended or waits again. */
  proceed(runId: string, reply?: Reply): Promise<RunView>;
}

/** Opens a client for the length of `work`, so that no store stays locked while a person thinks. */
export type Visit = <Result>(work: (desk: Desk) => Promise<Result>) => Promise<Result>;

const POLL_MS = 200;

export async function untilAtRest(look: () => Promise<RunView>): Promise<RunView> {
  for (;;) {
    const run = await look();
    if (run.status !== 'running' || run.setAside) return run;
    await sleep(POLL_MS);
  }
}
