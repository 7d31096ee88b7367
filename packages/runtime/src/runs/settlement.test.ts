import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { timeout } from '../connections/tool-function.ts';
import { askThenAct, oneCall, toolOf } from '../testing/graphs.ts';
import { testRuntime, testStore } from '../testing/runtimes.ts';
import { temporaryDirectory } from '../testing/temporary.ts';

const finding = { outcome: 'happened', note: 'On the statement as TXN-7.', by: 'operator' };
const tools = { act: () => timeout() };

describe('a settlement', () => {
  it('stays with its run, with who and when, and changes nothing else', async () => {
    const path = join(temporaryDirectory(), 'runs.db');
    const store = await testStore(path);
    const runtime = testRuntime({ store, tools });
    const run = await (await runtime.load(oneCall(toolOf('write')))).run();
    const before = Date.now();
    const settled = await runtime.settle(run.id, finding);
    expect(settled).toEqual({ ...run, status: 'unknown', settlement: { ...finding, at: expect.any(Number) } });
    expect(settled.settlement.at).toBeGreaterThanOrEqual(before);
    await store.close();
    expect(await testRuntime({ store: await testStore(path) }).get(run.id)).toEqual(settled);
  });

  it('is refused, saying why, when it is bad, a second one, or for any other run', async () => {
    const runtime = testRuntime({ tools });
    const { id } = await (await runtime.load(oneCall(toolOf('write')))).run();
    const waiting = await (await runtime.load(askThenAct())).run();
    await expect(runtime.settle(id, { outcome: 'maybe', by: '' })).rejects.toThrow(/outcome.*by/s);
    await runtime.settle(id, finding);
    await expect(runtime.settle(id, finding)).rejects.toThrow('already settled: operator recorded "happened"');
    await expect(runtime.settle(waiting.id, finding)).rejects.toThrow('is waiting, and only');
    await expect(runtime.settle('other', finding)).rejects.toMatchObject({ code: 'not-found' });
  });
});
