import type { Runtime } from '@interlock/runtime';
import { isFinal, type RunView } from '@interlock/shared';
import { CHECK_FIRST } from '../terminal/narrate.ts';
import { printError } from '../terminal/output.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Cancels an in-memory run on a signal, because simply exiting would lose the record of what the run has done. A write
 * in flight is awaited unless Ctrl+C is pressed twice. Other signals are not counted, since they often arrive twice:
 * from a parent, and to the whole process group. `report` prints the run and returns the exit status. The returned
 * function removes the handlers.
 */
export function cancelOnSignals(runtime: Runtime, runId: string, report: (run: RunView) => number): () => void {
  let isCancelled = false;
  const onSignal = async (signal: NodeJS.Signals): Promise<void> => {
    if (!isCancelled) {
      isCancelled = true;
      console.error('Cancelling. A write in flight is awaited, unless you press Ctrl+C again.');
      await runtime.cancel(runId, { wait: false });
    } else if (signal === 'SIGINT') {
      const run = await runtime.get(runId);
      if (!run || isFinal(run.status)) return;
      printError(`Stopped before the run had ended. ${CHECK_FIRST}`);
      process.exit(report(run));
    }
  };
  const listener = (signal: NodeJS.Signals): void => void onSignal(signal).catch(({ message }) => printError(message));
  for (const signal of SIGNALS) process.on(signal, listener);
  return () => {
    for (const signal of SIGNALS) process.off(signal, listener);
  };
}
