import { openStorage, type Storage } from '@interlock/api/platform/db/storage';
import { describeLocation, locationOf } from '../support/location.ts';
import { CommandError, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';

const hasLostRuns = (storage: Storage): Promise<boolean> =>
  storage.assertRunsKept().then(
    () => false,
    () => true,
  );

/** Replaces a lost run store with an empty one, so that a server can start again. It never deletes a run. */
export async function forgetRunsCommand({ data }: { data: string }): Promise<ExitStatus> {
  const location = locationOf(data);
  let storage: Storage | undefined;
  try {
    storage = await openStorage(location);
    if (!(await hasLostRuns(storage))) throw new Error('no runs have been lost there.');
    await (await storage.openRuns()).close();
    if (await hasLostRuns(storage)) throw new Error('a part of the schema interlock_runs is left. Drop it first.');
  } catch (error) {
    throw new CommandError(`Cannot forget the runs in ${describeLocation(location)}: ${reasonOf(error)}`);
  } finally {
    await storage?.close();
  }
  console.log('A server starts again, with no runs. It will take every idempotency key for a new one.');
  return EXIT.ok;
}
