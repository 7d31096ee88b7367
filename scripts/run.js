// What `npm start`, `npm test` and the other root scripts call: install if needed, then do the task.
import { spawn } from 'node:child_process';
import { parseArgs } from 'node:util';
import { build, env, install, installBench, root, run } from './workspace.js';

const [task = '', ...args] = process.argv.slice(2);

// Tests, soaks and benchmarks start databases of their own, and must never reach the developer's.
if (task !== 'dev') delete env.DATABASE_URL;

/** @type {Record<string, () => unknown>} */
const tasks = {
  build,
  prepare: build,
  dev,
  async start() {
    build();
    stopWithParent();
    process.argv.splice(2, 1, 'serve');
    await import(new URL('../dist/cli.js', import.meta.url).href);
  },
  test() {
    run('vitest', ['run', '--project=quick', ...args], 'stdout');
  },
  'test:slow'() {
    build();
    run('vitest', ['run', '--project=!quick', ...args], 'stdout');
  },
  'test:browser'() {
    build();
    run('vitest', ['run', '--project=browser', ...args], 'stdout');
  },
  bench() {
    installBench();
    build();
    run('tsx', ['bench/main.ts', ...args], 'stdout');
  },
  soak() {
    build();
    run('tsx', ['tests/soak/src/main.ts', ...args], 'stdout');
  },
  postgres() {
    // It stops its database on Ctrl+C, and the prompt should not come back before that.
    process.on('SIGINT', () => undefined);
    spawn(process.execPath, ['--import', 'tsx', 'scripts/postgres.ts'], { cwd: root, env, stdio: 'inherit' }).on(
      'exit',
      (status) => process.exit(status ?? 1),
    );
    stopWithParent();
  },
  check() {
    run('biome', ['ci', '--error-on-warnings'], 'stdout');
    run('turbo', ['run', 'typecheck', '--continue', '--output-logs=errors-only'], 'stdout');
    run('depcruise', ['apps', 'packages'], 'stdout');
    run('knip', [], 'stdout');
  },
};

/**
 * The API from source, restarted on a change, and the editor on Vite's server, which passes /api on to it.
 * @returns {void}
 */
function dev() {
  const { port } = parseArgs({ args, strict: false, options: { port: { type: 'string', default: '4100' } } }).values;
  /** @type {import('node:child_process').SpawnOptions} */
  const options = {
    cwd: root,
    env: { ...env, INTERLOCK_API: `http://127.0.0.1:${port}` },
    stdio: ['ignore', 'inherit', 'inherit'],
  };
  const api = ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'apps/cli/src/main.ts', 'serve'];
  const editor = ['apps/web/node_modules/vite/bin/vite.js', 'apps/web', '--clearScreen=false'];
  const children = [[...api, ...args], editor].map((command) => spawn(process.execPath, command, options));
  /** @type {() => void} */
  const stop = () => {
    for (const child of children) child.kill();
  };
  for (const child of children) child.on('exit', stop);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  stopWithParent();
}

/**
 * npm passes a signal on only to the shell that started us, which dies of it and would leave the server running.
 * @returns {void}
 */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}

// `prepare` is for `npm pack` and installs from git. pnpm calls it too, in the middle of our own install.
if (task !== 'prepare' || !process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const perform = tasks[task];
  if (!perform) throw new Error(`No task is called "${task}". The tasks are ${Object.keys(tasks).join(', ')}.`);
  install();
  await perform();
}
