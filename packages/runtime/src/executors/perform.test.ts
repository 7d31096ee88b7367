import { describe, expect, it, vi } from 'vitest';
import { empty, error, refused, timeout } from '../connections/tool-function.ts';
import { callOf, line, oneCall, toolOf } from '../testing/graphs.ts';
import { testRuntime } from '../testing/runtimes.ts';

const run = async (document, act, input = {}) => (await testRuntime({ tools: { act } }).load(document)).run(input);
const exitOf = async (effect, act, tool = {}) => (await run(oneCall(toolOf(effect, tool)), act)).path[1];
const throwing = (thrown) => () => {
  throw thrown;
};
const cyclic = {};
cyclic.self = cyclic;

describe("a tool's function", () => {
  it.each([
    ['a result', () => ({ a: 1 }), 'ok', 'ok'],
    ['nothing', () => undefined, 'ok', 'ok'],
    ['a result that looks like a port', () => ({ port: 'refused' }), 'ok', 'ok'],
    ['refused()', () => refused('No.'), 'refused', 'refused'],
    ['a thrown refused()', throwing(refused('No.')), 'refused', 'refused'],
    ['error()', async () => error('Down.'), 'error', 'error'],
    ['timeout()', () => timeout(), 'error', 'unknown'],
    ['a throw', throwing(new Error('Broken')), 'error', 'unknown'],
    ['a rejection with no Error', () => Promise.reject(Object.create(null)), 'error', 'unknown'],
    ['a BigInt', () => ({ total: 1n }), 'ok', 'ok'],
    ['a number that may have been rounded', () => ({ total: 2 ** 60 }), 'error', 'unknown'],
    ['NaN', () => ({ total: Number.NaN }), 'error', 'unknown'],
    ['a Map', () => new Map([['a', 1]]), 'error', 'unknown'],
    ['a Response', () => new Response('{}'), 'error', 'unknown'],
    ['a cycle', () => cyclic, 'error', 'unknown'],
  ])('that gives %s', async (_what, act, onRead, onWrite) => {
    expect([await exitOf('read', act), await exitOf('write', act)]).toEqual([`act.${onRead}`, `act.${onWrite}`]);
  });

  it('can pass its context on by a spread', async () => {
    const act = vi.fn((_args, context) => ({ hasSignal: { ...context }.signal instanceof AbortSignal }));
    await exitOf('read', act);
    expect(act).toHaveReturnedWith({ hasSignal: true });
  });

  it('leaves a read by empty()', async () => {
    expect(await exitOf('read', () => empty())).toBe('act.empty');
  });

  it('is told which part of its result is not JSON', async () => {
    const { problem } = await run(oneCall(toolOf('read')), () => ({ total: Number.NaN }));
    expect(problem).toMatchObject({ code: 'invalid_result', message: 'The result is not JSON: "total" is NaN.' });
  });

  it('is tried again after a throw only where the write is idempotent, and then with the same key', async () => {
    const retry = { attempts: 3 };
    const failOnce = () => vi.fn().mockRejectedValueOnce(new Error('Socket closed'));
    const [plain, idempotent] = [failOnce(), failOnce()];
    expect(await exitOf('write', plain, { retry })).toBe('act.unknown');
    expect(await exitOf('write', idempotent, { retry, idempotent: true })).toBe('act.ok');
    expect(plain).toHaveBeenCalledTimes(1);
    const [first, second] = idempotent.mock.calls.map(([, { key }]) => key);
    expect([first, second]).toEqual([expect.stringMatching(/.{16}/), first]);
  });

  it('is tried again after a transient error, once the backend allows it', async () => {
    const act = vi.fn().mockReturnValueOnce(error('Busy', { transient: true, retryAfterMs: 40 }));
    const result = await run(oneCall(toolOf('write', { retry: { attempts: 2 } })), act);
    expect(result.status).toBe('succeeded');
    expect(result.elapsedMs).toBeGreaterThanOrEqual(40);
  });

  it('has its signal aborted when it times out', async () => {
    const act = vi.fn(() => new Promise(() => {}));
    expect(await exitOf('read', act, { timeoutMs: 20 })).toBe('act.error');
    expect(act.mock.calls[0][1].signal.aborted).toBe(true);
  });

  it('shares no object with the run', async () => {
    const list = { type: 'array', items: { type: 'string' } };
    const document = line([callOf('act', { args: { given: 'given' }, save: { got: 'result.got' } })], {
      state: { given: list, got: list },
      inputs: ['given'],
      tools: { act: toolOf('read', { output: { type: 'object', properties: { got: list } } }) },
    });
    const act = ({ given }) => {
      given.push('changed');
      return { got: [new Date(0)], skipped: undefined };
    };
    expect((await run(document, act, { given: ['a'] })).state).toEqual({
      given: ['a'],
      got: ['1970-01-01T00:00:00.000Z'],
    });
  });
});
