import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { callOnce, withCore } from '../../testing/configured.ts';
import { backend, json } from '../../testing/http.ts';
import { temporaryDirectory } from '../../testing/temporary.ts';

const { resolve } = createRequire(import.meta.url);
const EVERYTHING = resolve('@modelcontextprotocol/server-everything/dist/index.js');
const FILESYSTEM = resolve('@modelcontextprotocol/server-filesystem/dist/index.js');
const MOODY = [
  '--import',
  pathToFileURL(resolve('tsx')).href,
  fileURLToPath(new URL('../../testing/mcp-server.ts', import.meta.url)),
];

const stdio = (args: string[], rest: object = {}) => ({ type: 'mcp', command: process.execPath, args, ...rest });

describe('over stdio', () => {
  test('server-everything answers, and gets only its own environment', async () => {
    vi.stubEnv('ANOTHER_SECRET', 'not-for-the-child');
    onTestFinished(() => void vi.unstubAllEnvs());
    const runtime = withCore(
      stdio([EVERYTHING], { env: { REGION: 'south', API_TOKEN: 'its-own-token' }, allow: ['get-sum'] }),
    );
    expect(await callOnce(runtime, { operation: 'echo' }, { message: '₹5' })).toMatchObject({
      result: { text: 'Echo: ₹5' },
    });
    const weather = await callOnce(runtime, { operation: 'get-structured-content' }, { location: 'Chicago' });
    expect(weather).toMatchObject({ result: { temperature: expect.any(Number) } });
    expect(await callOnce(runtime, { effect: 'write', operation: 'get-sum' }, { a: 'x' })).toMatchObject({
      port: 'error',
    });
    expect(await callOnce(runtime, { operation: 'none' })).toMatchObject({ port: 'error' });

    const { text } = (await callOnce(runtime, { operation: 'get-env' })).result as { text: string };
    expect(JSON.parse(text)).toMatchObject({ REGION: 'south', API_TOKEN: '***' });
    expect(text).not.toContain('ANOTHER_SECRET');
  });

  test('server-filesystem reads and writes beside the configuration, as far as it is allowed', async () => {
    const directory = realpathSync(temporaryDirectory());
    writeFileSync(join(directory, 'large.txt'), 'x'.repeat(2000));
    const runtime = withCore(stdio([FILESYSTEM, '.'], { allow: ['write_file'], maxResponseBytes: 1000 }), {
      directory,
    });
    const [path, made] = [join(directory, 'a.txt'), join(directory, 'made')];
    await callOnce(runtime, { effect: 'write', operation: 'write_file' }, { path, content: 'Hello' });
    expect(readFileSync(path, 'utf8')).toBe('Hello');
    const read = (file: string) => callOnce(runtime, { operation: 'read_text_file' }, { path: join(directory, file) });
    expect(await read('a.txt')).toMatchObject({ port: 'ok', result: { content: 'Hello' } });
    expect(await read('none.txt')).toMatchObject({ port: 'error' });
    expect(await read('large.txt')).toMatchObject({ port: 'error', message: expect.stringContaining('1000 bytes') });
    for (const effect of ['read', 'write'] as const) {
      expect(await callOnce(runtime, { effect, operation: 'create_directory' }, { path: made })).toMatchObject({
        port: 'refused',
      });
    }
    expect(existsSync(made)).toBe(false);

    const effects = Object.fromEntries(
      (await runtime.backends.tools('core')).map(({ name, effect }) => [name, effect]),
    );
    expect(effects).toMatchObject({ read_text_file: 'read', write_file: undefined, move_file: undefined });
  });

  test('a paged list is read to its end, a server that dies is started again, and closing ends it', async () => {
    const runtime = withCore(stdio(MOODY, { allow: ['die', 'fail', 'meta'] }));
    const write = (operation: string) => callOnce(runtime, { effect: 'write', operation });
    const pid = async () => ((await callOnce(runtime, { operation: 'pid' })).result as { pid: number }).pid;
    const first = await pid();
    expect(await runtime.backends.probeConnection('core')).toMatchObject({
      ok: true,
      operations: ['pid', 'die', 'fail', 'nothing', 'meta'],
    });
    expect(await callOnce(runtime, { operation: 'nothing' })).toMatchObject({ port: 'empty' });
    expect(await write('meta')).toMatchObject({ result: { 'interlock/idempotencyKey': expect.any(String) } });
    expect(await write('fail')).toMatchObject({ port: 'unknown', attempts: [{ message: 'The upstream timed out.' }] });
    expect(await pid()).toBe(first);

    expect(await write('die')).toMatchObject({ port: 'unknown' });
    const second = await pid();
    expect(second).not.toBe(first);
    await runtime.close();
    await vi.waitFor(() => expect(() => process.kill(second, 0)).toThrow('ESRCH'), { timeout: 40_000 });
  });

  test('a server that cannot start did nothing, and says why', async () => {
    const missing = withCore({ type: 'mcp', command: join(temporaryDirectory(), 'none'), allow: ['act'] });
    expect(await callOnce(missing, { effect: 'write' })).toMatchObject({
      port: 'error',
      message: expect.stringContaining('not found'),
    });
    const script = 'console.error("Bad token", process.env.TOKEN); process.exit(1)';
    const probe = await withCore(stdio(['-e', script], { env: { TOKEN: 'hunter2' } })).backends.probeConnection('core');
    expect(probe).toEqual({ ok: false, message: expect.stringContaining('Bad token ***') });
  });
});

describe('over streamable HTTP', () => {
  async function everythingOn(url: string): Promise<() => Promise<unknown>> {
    const env = { PORT: new URL(url).port };
    const child = spawn(process.execPath, [EVERYTHING, 'streamableHttp'], {
      env,
      stdio: ['ignore', 'ignore', 'ignore'],
    });
    const exited = once(child, 'exit');
    const stop = () => (child.kill('SIGKILL') ? exited : Promise.resolve());
    onTestFinished(async () => void (await stop()));
    await vi.waitFor(async () => (await fetch(url)).text(), { timeout: 120_000, interval: 100 });
    return stop;
  }

  test('server-everything answers, and again after a restart that lost the session', async () => {
    const free = await backend(json({}));
    await free.close();
    const stop = await everythingOn(free.url);
    const runtime = withCore({ type: 'mcp', url: `${free.url}/mcp`, allow: ['get-sum'] });
    const sum = () => callOnce(runtime, { effect: 'write', operation: 'get-sum' }, { a: 2, b: 3 });
    expect(await sum()).toMatchObject({ port: 'ok', result: { text: expect.stringContaining('5') } });
    await stop();
    expect(await runtime.backends.probeConnection('core')).toMatchObject({ ok: false });
    expect(await sum()).toMatchObject({ port: 'error', attempts: [{ transient: true }] });
    await everythingOn(free.url);
    expect(await sum()).toMatchObject({ port: 'ok', attempts: [{ port: 'ok' }] });
  });

  test('an answer without end is read no further than the limit', async () => {
    const { url } = await backend((response) => {
      const more = () => response.write(' '.repeat(1 << 20));
      response.writeHead(200, { 'Content-Type': 'application/json' }).on('drain', more);
      more();
    });
    expect(await withCore({ type: 'mcp', url }).backends.probeConnection('core')).toMatchObject({
      ok: false,
      message: expect.stringContaining('larger than 10485760 bytes'),
    });
  });

  test('its headers are sent, and follow no redirect to another host', async () => {
    const other = await backend(json({}));
    const { url, received } = await backend(json({}, 307, { Location: other.url }));
    const runtime = withCore({ type: 'mcp', url, headers: { 'X-Api-Key': 'hunter2' } });
    expect(await callOnce(runtime)).toMatchObject({ port: 'error' });
    expect(received[0]?.headers['x-api-key']).toBe('hunter2');
    expect(other.received).toEqual([]);
  });
});
