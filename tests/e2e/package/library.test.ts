import { copyFileSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkout, node, project, TRANSFER, tsc } from './project.ts';

const FINE = { status: 0, stdout: '', stderr: '' };
const USE_LIBRARY = `
  import { readFileSync } from 'node:fs';
  import { useLibrary } from './consumer.js';
  await useLibrary(JSON.parse(readFileSync('${TRANSFER}', 'utf8')));`;

let compiled: ReturnType<typeof tsc>;
beforeAll(() => {
  for (const file of ['consumer.ts', 'watch-loading.js'])
    copyFileSync(join(checkout, 'fixtures/package', file), join(project, file));
  compiled = tsc('consumer.ts');
});

test('a TypeScript project compiles against the library, and runs a graph in memory', () => {
  expect(compiled).toEqual(FINE);
  expect(node('--input-type=module', '-e', USE_LIBRARY)).toEqual(FINE);
});

describe('what is loaded', () => {
  const PARTS = {
    engine: /packages\/engine\//,
    solver: /z3-solver|packages\/prover\//,
    server: /hono|\/pino|better-auth|apps\/api\/src\/(app|serve|routes)|@modelcontextprotocol\/server/,
    models: /@ai-sdk\//,
    editor: /dist\/web\/|apps\/web\/|\/react/,
    mcp: /@modelcontextprotocol\/client/,
    database: /libsql|kysely|\/pg\/|dbos/,
    telemetry: /@opentelemetry\//,
  };

  /** Bundled files say in comments which modules they hold, so those count as loaded with them. */
  function partsLoadedBy(...args) {
    node('--import=./watch-loading.js', ...args);
    const { files, threads } = JSON.parse(readFileSync(join(project, 'loaded.json'), 'utf8'));
    const installed = join(realpathSync(project), 'node_modules');
    const modules = files
      .map((file) => (file.startsWith('file:') ? fileURLToPath(file) : file))
      .filter((path) => path.startsWith(installed))
      .flatMap((path) => [
        path.slice(installed.length),
        ...(readFileSync(path, 'latin1').match(/^\/\/#region .*/gm) ?? []),
      ]);
    const parts = Object.keys(PARTS).filter((part) => modules.some((name) => PARTS[part].test(name)));
    return threads > 0 ? [...parts, 'a thread'] : parts;
  }
  const byScript = (script) => partsLoadedBy('--input-type=module', '-e', script);

  test('by importing the library and running a graph is the engine: no solver, server, model SDK or editor', () => {
    expect(byScript("import 'interlock'")).toEqual(['engine']);
    expect(byScript(USE_LIBRARY)).toEqual(['engine']);
  });

  test('includes SQLite once a store is opened', () => {
    const script = "await (await (await import('interlock')).openSqliteStore('loading/runs.db')).close()";
    expect(byScript(script)).toEqual(['engine', 'database']);
  });

  test('by the rest of the package is seen by the same means', () => {
    const script = `
      import { readdirSync } from 'node:fs';
      const dist = new URL('.', import.meta.resolve('interlock'));
      for (const file of readdirSync(dist)) if (/^(?!cli\\.|prover-worker\\.).*\\.js$/.test(file)) await import(dist + file);`;
    expect(byScript(script)).toEqual(['engine', 'solver', 'server', 'models', 'mcp', 'database', 'telemetry']);
  });
});
