import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** What the latest server of a data directory left there for the other commands. It outlasts the server. */
export interface ServerNote {
  url: string;
  pid: number;
  /** The path of its configuration. */
  config?: string;
}

const noteIn = (data: string): string => join(data, 'server.json');

export function leaveServerNote(data: string, url: string, config?: string): Promise<void> {
  const reachable = url.replace('//0.0.0.0:', '//127.0.0.1:').replace('//[::]:', '//[::1]:');
  const note: ServerNote = { url: reachable, pid: process.pid, config };
  return writeFile(noteIn(data), JSON.stringify(note), { mode: 0o600 });
}

/** Nothing where no server has started, or one is just writing its note. */
export function readServerNote(data: string): Promise<ServerNote | undefined> {
  return readFile(noteIn(data), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}

/** Once a server has died its port may be anybody's, and must not be sent an API key. */
export function isAlive({ pid }: ServerNote): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
