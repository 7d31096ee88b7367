import { expect, test, vi } from 'vitest';
import * as library from './index.ts';
import { createStandInRuntime } from './stand-ins.ts';

const PAY = {
  interlock: 1,
  name: 'Pay',
  tools: { pay: { effect: 'irreversible', connection: 'shop' } },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'ask', kind: 'interrupt', question: 'Pay?', authorizes: ['pay'] },
    { id: 'pay', kind: 'tool', tool: 'pay' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'ask' },
    { from: 'ask', port: 'approved', to: 'pay' },
    { from: 'pay', port: 'ok', to: 'done' },
  ],
};

test('the library starts no run on stand-ins, and does not finish one with its real tools', async () => {
  const store = library.createMemoryStore();
  const server = createStandInRuntime({ store }, () => () => ({}));
  const { id, interrupts } = await (await server.loadWithStandIns(PAY)).run();
  await server.close();

  const pay = vi.fn();
  const runtime = library.createRuntime({ store, tools: { pay } });
  expect([...Object.keys(library), ...Object.keys(runtime)].filter((name) => /standIn/i.test(name))).toEqual([]);
  await expect(runtime.load(PAY, { standIns: true })).rejects.toMatchObject({ code: 'invalid-input' });
  await runtime.load(PAY);
  await expect(runtime.answer(id, interrupts[0].id, { port: 'approved' })).rejects.toThrow('made of stand-ins');
  expect(pay).not.toHaveBeenCalled();
  await runtime.close();
});
