import { expect, test, vi } from 'vitest';
import { askThenAct } from '../testing/graphs.ts';
import { testRuntime } from '../testing/runtimes.ts';

test('a misspelt option is refused with a suggestion, and nothing is done', async () => {
  const act = vi.fn();
  const runtime = testRuntime({ tools: { act } });
  const graph = await runtime.load(askThenAct());
  const { id, interrupts } = await graph.run();
  const answer = (...args) => runtime.answer(id, interrupts[0].id, ...args);
  const mistakes = {
    budget: () => graph.run({}, { budjet: { steps: 1 } }),
    steps: () => graph.run({}, { budget: { step: 1 } }),
    idempotencyKey: () => graph.run({}, { idempotencykey: 'order-1' }),
    sandboxOnly: () => runtime.load(askThenAct(), { sandboxonly: true }),
    value: () => answer({ port: 'approved', vaule: {} }),
    wait: () => answer({ port: 'approved' }, { wiat: false }),
    settled: () => runtime.list({ setled: false }),
  };
  for (const [meant, mistake] of Object.entries(mistakes))
    await expect(mistake()).rejects.toThrow(`Did you mean "${meant}"?`);
  expect((await runtime.list()).items).toMatchObject([{ id, status: 'waiting' }]);
  expect(act).not.toHaveBeenCalled();
});
