import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fromRoot } from '../support/paths.ts';

export interface Server {
  /** The time from the start of the process to its first response. */
  startMs: number;
  /** Sends a GET, or a POST if there is a body. Throws on an error status. */
  request(path: string, body?: object): Promise<Response>;
  json<Reply>(path: string, body?: object): Promise<Reply>;
  residentMegabytes(): number;
}

/** Runs the built `interlock serve` on loopback for as long as `use` takes. */
export async function withServer<Result>(data: string, use: (server: Server) => Promise<Result>): Promise<Result> {
  const began = performance.now();
  const child = spawn(process.execPath, [fromRoot('dist/cli.js'), 'serve', '--port', '0', '--data', data], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  try {
    const origin = await printedOrigin(child.stdout);
    const request: Server['request'] = async (path, body) => {
      const post = body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      };
      const response = await fetch(`${origin}/api${path}`, post);
      if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
      return response;
    };
    const json: Server['json'] = async (path, body) => (await request(path, body)).json();
    await json('/health');
    return await use({
      startMs: performance.now() - began,
      request,
      json,
      residentMegabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    });
  } finally {
    child.kill();
    await exited;
  }
}

async function printedOrigin(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const [origin] = /http:\/\/[\w.]+:\d+/.exec(line) ?? [];
    if (!origin) continue;
    output.resume();
    return origin;
  }
  throw new Error('The server ended before it listened.');
}
