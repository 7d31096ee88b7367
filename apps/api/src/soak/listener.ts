import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** A process of ours that listens on loopback. */
export interface Listener {
  url: string;
  /** Sends the signal, and gives the exit status once the process has gone: null if the signal ended it. */
  stop(signal: NodeJS.Signals): Promise<number | null>;
}

/** Node's arguments for running a TypeScript file. */
export const fromSource = (file: URL): string[] => ['--import', 'tsx', fileURLToPath(file)];

/** Starts Node with `args`, and resolves once it has printed its URL. It does not outlive this process. */
export async function startListener(args: string[]): Promise<Listener> {
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  const stop = async (signal: NodeJS.Signals): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };

  for await (const line of createInterface(child.stdout)) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return { url, stop };
  }
  throw new Error(`node ${args.join(' ')} ended with status ${(await exited)[0]} before it listened.`);
}
