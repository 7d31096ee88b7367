import type { UntimedInput } from '@interlock/engine';
import type { RunEvent, RunView } from '@interlock/shared';
import type { Toolbox } from '../connections/toolbox.ts';
import type { Models } from '../models/types.ts';
import type { LiveText } from '../runs/live-text.ts';
import type { Plans } from '../runs/plans.ts';
import type { Store } from '../stores/store.ts';
import type { StartParams } from './messages.ts';
import type { OpenTelemetry } from './run-trace.ts';

/**
 * Moves the runs of a runtime forward. `LocalExecutor` has its store to itself and performs tasks in this process.
 * `QueuedExecutor` shares its store with other processes and leaves tasks to their workers. Both change a run only
 * through `advanceRun`.
 */
export interface Executor {
  /**
   * Resolves when the input is stored or, with `wait`, when the run has then ended or is suspended.
   * The result is the run's view if the executor could build one without reading the store.
   */
  send(runId: string, input: UntimedInput, wait: boolean, start?: StartParams): Promise<RunView | undefined>;
  /** Lets the unfinished runs in the store continue. It is called again whenever more of them may be able to. */
  resume(): Promise<void>;
  close(graceMs: number): Promise<void>;
}

/** The parts of a runtime that an executor works with. */
export interface ExecutorContext {
  store: Store;
  plans: Plans;
  toolbox: Toolbox;
  models: Models;
  liveText: LiveText;
  notices?: boolean;
  opentelemetry?: OpenTelemetry;
  /** Passes events on to listeners. The events must already be stored. */
  publish(runId: string, events: RunEvent[]): void;
  report(error: Error): void;
}
