import { expect, it, vi } from 'vitest';
import { oneCall, toolOf } from '../../testing/graphs.ts';
import { testRuntime, testStore } from '../../testing/runtimes.ts';

it('when the store fails for long, the caller is told which run it is, and the run still goes on afterwards', async () => {
  const [store, act] = [await testStore(), vi.fn()];
  const runtime = testRuntime({ store, onError: vi.fn(), tools: { act } });
  const graph = await runtime.load(oneCall(toolOf('write', { timeoutMs: 60_000 })));
  const realCommit = store.commit.bind(store);
  const commit = vi.spyOn(store, 'commit');
  commit.mockImplementationOnce(realCommit).mockRejectedValue(new Error('disk is full'));
  const { code, runId } = await graph.run().catch((error) => error);
  expect(code).toBe('stalled');
  commit.mockRestore();
  await expect.poll(async () => (await runtime.get(runId)).status, { timeout: 30_000 }).toBe('succeeded');
  expect(act).toHaveBeenCalledTimes(1);
});
