import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** What a server writes into its data directory for the other commands. The file stays after the server stops. */
export interface ServerInfo {
  url: string;
  pid: number;
  /** The path of the server's configuration. */
  config?: string;
}

const pathIn = (data: string): string => join(data, 'server.json');

export function writeServerInfo(data: string, url: string, config?: string): Promise<void> {
  const reachable = url.replace('//0.0.0.0:', '//127.0.0.1:').replace('//[::]:', '//[::1]:');
  const info: ServerInfo = { url: reachable, pid: process.pid, config };
  return writeFile(pathIn(data), JSON.stringify(info), { mode: 0o600 });
}

/** Returns undefined if no server has started here, or if one is writing the file just now. */
export function readServerInfo(data: string): Promise<ServerInfo | undefined> {
  return readFile(pathIn(data), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}

/** Whether the server still runs. If not, another program may have its port, and must not be sent an API key. */
export function isAlive({ pid }: ServerInfo): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
