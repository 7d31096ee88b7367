import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const cli = resolve(process.env.INTERLOCK_CLI ?? resolve(import.meta.dirname, '../../dist/cli.js'));

/** The arguments with which Node runs the `interlock` command. */
export const interlockCommand: string[] = cli.endsWith('.ts') ? ['--import', 'tsx', cli] : [cli];

export interface Server {
  url: string;
  /** Ends the process as a crash would. */
  kill(): Promise<void>;
}

export async function startServer(dataDir: string, port = '0', more: string[] = []): Promise<Server> {
  const child = spawn(process.execPath, [...interlockCommand, 'serve', '--port', port, '--data', dataDir, ...more]);
  const exited = once(child, 'exit');
  return {
    url: await printedUrl(child),
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export function printedUrl(child: ChildProcess): Promise<string> {
  return new Promise((found, failed) => {
    let output = '';
    child.stderr?.on('data', (chunk) => {
      output += chunk;
    });
    child.stdout?.on('data', (chunk) => {
      output += chunk;
      const url = /(http:\/\/[^\s/]+:\d+)\D/.exec(output)?.[1];
      if (url) found(url);
    });
    child.once('exit', () => failed(new Error(`The server ended before it listened. Is it built?\n${output}`)));
  });
}
