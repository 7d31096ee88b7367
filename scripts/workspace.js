// Runs before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const modules = join(root, 'node_modules');

/** Settings of the npm command that called us, such as `npm install -g`, which would misdirect our own install. */
const LEAKED = /^npm_config_(global|prefix|location|dry_run|omit|include|force|user_agent|json)$/i;

/** @type {NodeJS.ProcessEnv} */
export const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKED.test(name) && !/^path$/i.test(name))),
  PATH: `${join(modules, '.bin')}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: '1',
};

/**
 * Runs a command in the root, and exits with its status if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {'stdout' | 'stderr'} output Where its standard output goes. Progress goes to stderr, so that stdout can be piped.
 * @returns {void}
 */
export function run(command, args, output = 'stderr') {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env,
    stdio: ['inherit', process[output], 'inherit'],
    shell: process.platform === 'win32',
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Installs what the lockfile says, unless that is already done. npm fetches the pinned pnpm.
 * @returns {void}
 */
export function install() {
  // `npm install`, which an install from git runs too, leaves a tree that pnpm cannot take over.
  if (existsSync(join(modules, '.package-lock.json'))) rmSync(modules, { recursive: true });

  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const pnpm = ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm'];
  installOnce('pnpm-lock.yaml', 'node_modules/.installed-lock.yaml', [
    ...pnpm,
    'install',
    '--frozen-lockfile',
    '--prod=false',
  ]);
}

/**
 * Installs the benchmark's peers. They are outside the workspace, so that no other task installs them.
 * @returns {void}
 */
export function installBench() {
  installOnce('bench/package-lock.json', 'bench/node_modules/.installed-lock.json', ['ci', '--prefix', 'bench']);
}

/**
 * Runs npm, unless the copy of the lockfile that the last install left is still the same as the lockfile.
 * @param {string} lockfile
 * @param {string} copy
 * @param {string[]} args
 * @returns {void}
 */
function installOnce(lockfile, copy, args) {
  const wanted = readFileSync(join(root, lockfile), 'utf8');
  const installed = join(root, copy);
  if (existsSync(installed) && readFileSync(installed, 'utf8') === wanted) return;
  run('npm', args);
  writeFileSync(installed, wanted);
}

/**
 * Leaves the command, the library and the editor in dist/.
 * @returns {void}
 */
export function build() {
  run('turbo', ['run', 'build', 'bundle', '--output-logs=errors-only']);
}
