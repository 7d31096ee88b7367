import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

if (!process.env.INTERLOCK_PROJECT) throw new Error('Run these tests with scripts/try-package.sh.');

/** A copy of the example service, outside the checkout, in which the package is installed. */
export const project = process.env.INTERLOCK_PROJECT;
export const checkout = join(import.meta.dirname, '../../..');
export const TRANSFER = 'node_modules/interlock/templates/transfer.json';

interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

export function inProject(command: string, ...args: string[]): Ended {
  const env = { ...process.env, FORCE_COLOR: undefined, NODE_PATH: undefined };
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd: project,
    env,
    encoding: 'utf8',
    timeout: 110_000,
  });
  return { status, stdout, stderr };
}

export const interlock = (...args: string[]): Ended => inProject(join(project, 'node_modules/.bin/interlock'), ...args);
export const node = (...args: string[]): Ended => inProject(process.execPath, ...args);

/** Runs the checkout's TypeScript compiler on files of the project. */
export function tsc(...args: string[]): Ended {
  const options = ['--strict', '--target', 'es2023', '--module', 'nodenext'];
  return node(join(checkout, 'node_modules/typescript/bin/tsc'), ...options, ...args);
}
