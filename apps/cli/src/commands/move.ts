import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { moveDirectory } from '@interlock/api/platform/db/move';
import { requiredDatabaseUrl } from '../support/location.ts';
import { CommandError, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';
import { count, mark, plain } from '../terminal/output.ts';

export async function moveCommand({ data }: { data: string }): Promise<ExitStatus> {
  const url = requiredDatabaseUrl('Moving a data directory');
  const dataDir = resolve(data);
  const rows = await moveDirectory(dataDir, url).catch((error: unknown) => {
    throw new CommandError(`Cannot move ${dataDir}: ${reasonOf(error)}`);
  });
  const { runs = 0, graphs = 0, people = 0, api_keys: keys = 0 } = rows;
  const moved = `${count(runs, 'run')}, ${count(graphs, 'graph')}, ${count(people, 'account')} and ${count(keys, 'API key')}`;
  console.log(`${mark(true)} Moved ${moved} from ${plain(dataDir)}`);
  console.log('Start "interlock serve" with this DATABASE_URL and the same configuration. Unfinished runs then go on.');
  console.log('The directory still holds their secrets. Delete it once you need it no more.');
  if (existsSync(join(dataDir, 'command-line.db'))) {
    console.log('The runs of "interlock run" belong to no server, and have stayed in the directory.');
  }
  return EXIT.ok;
}
