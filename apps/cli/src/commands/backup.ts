import { resolve } from 'node:path';
import { backUp } from '@interlock/api/platform/db/backup';
import { databaseUrl } from '../support/location.ts';
import { CommandError, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';
import { count, mark, plain } from '../terminal/output.ts';

export async function backupCommand(to: string, { data, json }: { data: string; json?: boolean }): Promise<ExitStatus> {
  if (databaseUrl() !== undefined) {
    throw new CommandError(
      `DATABASE_URL is set, so the data is in PostgreSQL. Back it up with: pg_dump --format=custom --schema='interlock_*' --file=FILE "$DATABASE_URL"`,
    );
  }
  const [dataDir, directory] = [resolve(data), resolve(to)];
  const databases = await backUp(dataDir, directory).catch((error: unknown) => {
    throw new CommandError(`Cannot back up ${dataDir} to ${directory}: ${reasonOf(error)}`);
  });
  if (json) console.log(JSON.stringify({ directory, databases }));
  else {
    console.log(`${mark(true)} Copied ${count(databases.length, 'database')} to ${plain(directory)}`);
    for (const { name, bytes } of databases) console.log(`  ${plain(name)}  ${Math.ceil(bytes / 1024)} kB`);
  }
  return EXIT.ok;
}
