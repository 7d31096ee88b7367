import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export interface Child {
  pid: number;
  /** The first line of the process's output that matched `ready`. */
  greeting: string;
  /** Sends the signal, and returns the exit status once the process has exited, or null if the signal killed it. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

/** A child process that listens on loopback. */
export interface Listener extends Child {
  url: string;
}

/** Node's arguments for running a TypeScript file. */
export const fromSource = (file: URL): string[] => ['--import', 'tsx', fileURLToPath(file)];

/** Node's arguments for running the `interlock` command without building it. */
export const COMMAND_FROM_SOURCE = fromSource(new URL('../../../apps/cli/src/main.ts', import.meta.url));

/**
 * Starts Node with `args`, and resolves once it prints a line that matches `ready`. The child does not outlive this
 * process, and does not inherit DATABASE_URL: it gets `databaseUrl` instead.
 */
export async function startChild(args: string[], ready: RegExp, databaseUrl?: string): Promise<Child> {
  const env = { ...process.env, DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  const stop = async (signal: NodeJS.Signals): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };

  for await (const greeting of createInterface(child.stdout)) {
    if (ready.test(greeting) && child.pid) return { pid: child.pid, greeting, stop };
  }
  throw new Error(`node ${args.join(' ')} ended with status ${(await exited)[0]} before it was ready.`);
}

export async function startListener(args: string[], databaseUrl?: string): Promise<Listener> {
  const url = /http:\S+/;
  const child = await startChild(args, url, databaseUrl);
  return { ...child, url: url.exec(child.greeting)?.[0] ?? '' };
}
