import { startWorker } from '@interlock/api';
import { requiredDatabaseUrl } from '../support/location.ts';
import { backendOptions, type ProcessOptions, showConfig, untilStopped } from '../support/process.ts';
import { CommandError, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';

/** Makes the calls and fires the deadlines of every run in the database. It listens on no port. */
export async function workerCommand(given: ProcessOptions): Promise<ExitStatus> {
  const databaseUrl = requiredDatabaseUrl('A worker');
  const { file, options } = await backendOptions(given);
  const stopped = untilStopped();
  const worker = await startWorker({ ...options, databaseUrl }).catch((error: unknown) => {
    throw new CommandError(`The worker cannot start: ${reasonOf(error)}`);
  });
  console.log(`Interlock's worker is taking work from ${worker.storage}. Ctrl+C stops it.`);
  showConfig(file, options.config);
  await stopped;
  await worker.close();
  return EXIT.ok;
}
