import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** What a server writes into its data directory for the other commands. The file stays after the server stops. */
export interface ServerNote {
  url: string;
  pid: number;
  /** The path of the server's configuration. */
  config?: string;
}

const noteIn = (data: string): string => join(data, 'server.json');

export function leaveServerNote(data: string, url: string, config?: string): Promise<void> {
  const reachable = url.replace('//0.0.0.0:', '//127.0.0.1:').replace('//[::]:', '//[::1]:');
  const note: ServerNote = { url: reachable, pid: process.pid, config };
  return writeFile(noteIn(data), JSON.stringify(note), { mode: 0o600 });
}

/** Returns undefined if no server has started here, or if one is writing the file just now. */
export function readServerNote(data: string): Promise<ServerNote | undefined> {
  return readFile(noteIn(data), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}

/** Whether the server still runs. If not, another program may have its port, and must not be sent an API key. */
export function isAlive({ pid }: ServerNote): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
