import { openBackend } from '@interlock/api/backend';
import { Opened } from '@interlock/api/platform/disposables';
import { requiredDatabaseUrl } from '../support/location.ts';
import { backendOptions, type ProcessOptions, showConfig, untilStopped } from '../support/process.ts';
import { CannotDo, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';

/** Makes the calls and fires the deadlines of every run in the database. It listens on no port. */
export async function workerCommand(given: ProcessOptions): Promise<ExitStatus> {
  const databaseUrl = requiredDatabaseUrl('A worker');
  const { file, options } = await backendOptions(given);
  const stopped = untilStopped();
  const opened = new Opened();
  try {
    const { storage, startRuntime } = await openBackend({ ...options, databaseUrl }, opened);
    const runtime = startRuntime();
    opened.keep({ close: () => runtime.close({ graceMs: options.graceMs }) });
    await runtime.ready;
    console.log(`Interlock's worker is taking work from ${storage.description}. Ctrl+C stops it.`);
    showConfig(file, options.config);
    await stopped;
  } catch (error) {
    throw new CannotDo(`The worker cannot start: ${reasonOf(error)}`);
  } finally {
    await opened.close();
  }
  return EXIT.well;
}
