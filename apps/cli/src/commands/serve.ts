import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { serve } from '@interlock/api';
import { describeLocation, locationOf, requiredDatabaseUrl } from '../support/location.ts';
import { backendOptions, type ProcessOptions, showConfig, untilStopped } from '../support/process.ts';
import { writeServerInfo } from '../support/server-info.ts';
import { CommandError, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';

interface ServeOptions extends ProcessOptions {
  port: number;
  host: string;
  auth?: boolean;
  publicUrl?: URL;
  data: string;
  retainDays?: number;
  worker: boolean;
}

export async function serveCommand(given: ServeOptions): Promise<ExitStatus> {
  const { port, host, auth, publicUrl, retainDays } = given;
  if (!given.worker) requiredDatabaseUrl('--no-worker');
  if (given.calls ?? given.takeOverAfter) requiredDatabaseUrl(given.calls ? '--calls' : '--take-over-after');
  const location = locationOf(given.data);
  const { file, options } = await backendOptions(given);
  // The built editor is beside the bundle. When running from source there is none, and Vite serves the editor.
  const bundled = fileURLToPath(new URL('web', import.meta.url));
  const webDir = process.env.INTERLOCK_WEB_DIR ?? (existsSync(bundled) ? bundled : undefined);
  const stopped = untilStopped();

  const settings = { port, host, auth, publicUrl, webDir, retainDays, worker: given.worker && options.worker };
  const server = await serve({ ...options, ...location, ...settings }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') {
      throw new CommandError(
        `Port ${port} is in use. Stop what is using it, or choose another with --port (0 takes any free one).`,
      );
    }
    throw new CommandError(
      `Cannot serve on ${host}:${port} with data in ${describeLocation(location)}: ${reasonOf(error)}`,
    );
  });
  if (location.databaseUrl === undefined) {
    await writeServerInfo(location.dataDir, server.url, file).catch((error: unknown) =>
      console.error(`\`interlock runs\` and \`answer\` will need --url to find this server: ${reasonOf(error)}.`),
    );
  }
  console.log(`${webDir ? 'Interlock' : "Interlock's API"} is listening on ${server.url}`);
  showConfig(file, options.config);
  if (server.needsAdmin) {
    const same = location.databaseUrl ? 'DATABASE_URL' : '--data';
    console.log(`Nobody can sign in yet. "interlock admin EMAIL", with the same ${same}, makes the first admin.`);
  }
  if (!given.worker) console.log('It makes no calls itself: runs move only while an "interlock worker" is up.');
  console.log(`Its data is in ${server.storage}. Ctrl+C stops it.`);

  await stopped;
  await server.close();
  return EXIT.ok;
}
