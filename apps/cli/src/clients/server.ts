import { isAlive, readServerInfo } from '../support/server-info.ts';
import { CommandError } from '../terminal/exit.ts';

export interface ServerOptions {
  url?: string;
  data: string;
}

/** Returns the address of the server to ask: the one that was given, or else the one that is up on the data directory. */
export async function serverFor({ url, data }: ServerOptions): Promise<string> {
  if (url !== undefined) return url.replace(/\/+$/, '');
  const info = await readServerInfo(data);
  if (info && isAlive(info)) return info.url;
  throw new CommandError(`This needs a server, and none is up on ${data}. Start one, or give its --url.`);
}
