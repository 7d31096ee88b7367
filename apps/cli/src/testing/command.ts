// Importing this into a test file bundles the `interlock` command, for its tests to run as a user does.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openSandbox } from '@interlock/sandbox';
import type { GraphDocument, SandboxView } from '@interlock/shared';
import { build } from 'tsdown';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';

vi.setConfig({ testTimeout: 120_000 });

export const root = fileURLToPath(new URL('../../../..', import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), 'interlock-'));
// The bundle goes inside the checkout, so that it finds the dependencies that it does not inline.
const bundle = mkdtempSync(join(root, 'node_modules/.interlock-'));
beforeAll(() => build({ cwd: root, outDir: bundle, dts: false, clean: false, logLevel: 'error' }), 300_000);
afterAll(() => {
  for (const directory of [scratch, bundle]) rmSync(directory, { recursive: true });
});

export const TRANSFER = 'templates/transfer.json';
/** These arguments make the command treat its piped input as a terminal, so any echo comes from the command itself. */
export const AT_A_TERMINAL = ['--import=data:text/javascript,process.stdin.isTTY=true'];

interface Started {
  child: ChildProcessWithoutNullStreams;
  shows(pattern: RegExp): Promise<RegExpMatchArray | null>;
  /** Types `keys` once the output shows `pattern`. */
  reply(pattern: RegExp, keys: string): Promise<void>;
  ended: Promise<{ status: number; stdout: string; stderr: string }>;
}

export function start(args: string[], nodeArgs: string[] = [], env: NodeJS.ProcessEnv = {}): Started {
  const child = spawn(process.execPath, [...nodeArgs, join(bundle, 'cli.js'), ...args], {
    cwd: root,
    env: { ...process.env, FORCE_COLOR: undefined, INTERLOCK_API_KEY: undefined, ...env },
  });
  onTestFinished(() => void child.kill());
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
  }
  const shows: Started['shows'] = async (pattern) => {
    await expect.poll(() => seen.stdout + seen.stderr, { timeout: 60_000 }).toMatch(pattern);
    return (seen.stdout + seen.stderr).match(pattern);
  };
  const reply: Started['reply'] = async (pattern, keys) => {
    await shows(pattern);
    child.stdin.write(keys);
  };
  return { child, shows, reply, ended: once(child, 'close').then(([status]) => ({ status, ...seen })) };
}

export const interlock = (...args: string[]): Started['ended'] => start(args).ended;

export const jsonLines = (text: string): unknown[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export const newDirectory = (): string => mkdtempSync(join(scratch, 'data-'));

export function write(text: string, name = 'graph.json'): string {
  const file = join(newDirectory(), name);
  writeFileSync(file, text);
  return file;
}

export function changedTransfer(change: (document: GraphDocument) => unknown): string {
  const document = JSON.parse(readFileSync(join(root, TRANSFER), 'utf8'));
  change(document);
  return write(JSON.stringify(document));
}

export async function ledgerIn(directory: string): Promise<SandboxView> {
  const sandbox = await openSandbox(directory);
  return sandbox.view().finally(sandbox.close);
}
