import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '../serve.ts';
import { configFrom } from './config.ts';
import { CannotDo, EXIT, type ExitStatus, reasonOf } from './exit.ts';
import { leaveServerNote } from './server-note.ts';

interface ServeOptions {
  port: number;
  host: string;
  auth?: boolean;
  publicUrl?: URL;
  data: string;
  config?: string;
  retainDays?: number;
  /** In seconds. */
  grace: number;
}

export async function serveCommand(options: ServeOptions): Promise<ExitStatus> {
  const { port, host, auth, publicUrl, data, config: given, retainDays, grace } = options;
  const { file, config } = await configFrom(given);
  // The editor lies beside the bundle. Run from source there is none, and Vite serves it.
  const bundled = fileURLToPath(new URL('web', import.meta.url));
  const webDir = process.env.INTERLOCK_WEB_DIR ?? (existsSync(bundled) ? bundled : undefined);
  const dataDir = resolve(data);
  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));

  const settings = { port, host, auth, publicUrl, dataDir, webDir, config, retainDays, graceMs: grace * 1000 };
  const server = await serve(settings).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') {
      throw new CannotDo(
        `Port ${port} is in use. Stop what is using it, or choose another with --port (0 takes any free one).`,
      );
    }
    throw new CannotDo(`Cannot serve on ${host}:${port} with data in ${dataDir}: ${reasonOf(error)}`);
  });
  await leaveServerNote(dataDir, server.url, file && resolve(file)).catch((error: unknown) =>
    console.error(`\`interlock runs\` and \`answer\` will need --url to find this server: ${reasonOf(error)}.`),
  );
  console.log(`${webDir ? 'Interlock' : "Interlock's API"} is listening on ${server.url}`);
  if (file !== undefined) {
    const live = Object.keys(config?.connections ?? {}).join(', ') || 'none';
    console.log(`Its configuration is ${resolve(file)}. Live connections: ${live}.`);
  }
  if (server.needsAdmin)
    console.log('Nobody can sign in yet. "interlock admin EMAIL", with the same --data, makes the first admin.');
  console.log(`Its data is in ${dataDir}. Ctrl+C stops it.`);

  await stopped;
  await server.close();
  return EXIT.well;
}
