import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, EventReceipt, IncomingEvent, Page, RunSummary, RunView, Status } from '@interlock/shared';

export interface RunFilter {
  status?: Status;
  setAside?: boolean;
  graphId?: string;
  value?: string;
  cursor?: string;
  limit: number;
}

export interface InterruptAnswer {
  interruptId: string;
  answer: Answer;
  /** Who answers in a sandbox run of a server without accounts. */
  asPerson?: number;
}

/** Reads and answers runs, either in a store that this process has opened or through a server. */
export interface RunClient {
  list(filter: RunFilter): Promise<Page<RunSummary>>;
  get(runId: string): Promise<RunView | undefined>;
  /** Returns the name of a run's graph, or the graph's id if the name cannot be read. */
  nameOf(run: RunSummary): Promise<string>;
  /** Resolves once the event is stored. */
  send(event: IncomingEvent): Promise<EventReceipt>;
  /** Stores the answer, if there is one, and resolves once the run has ended or waits again. */
  resume(runId: string, reply?: InterruptAnswer): Promise<RunView>;
}

/** Opens a client for the length of `work`, so that no store stays locked while a person thinks. */
export type WithClient = <Result>(work: (client: RunClient) => Promise<Result>) => Promise<Result>;

const POLL_MS = 200;

export async function untilIdle(query: () => Promise<RunView>): Promise<RunView> {
  for (;;) {
    const run = await query();
    if (run.status !== 'running' || run.setAside) return run;
    await sleep(POLL_MS);
  }
}
