import { expect, it, vi } from 'vitest';
import { createMemoryStore } from '../stores/memory/store.ts';
import { testRuntime } from '../testing/runtimes.ts';

const edges = [
  'start.next>rounds',
  'rounds.again>talk',
  'talk.next>ask',
  'ask.approved>rounds',
  'rounds.exhausted>done',
];
const conversation = {
  interlock: 1,
  name: 'Conversation',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'rounds', kind: 'loop', max: 40 },
    { id: 'talk', kind: 'say', text: 'Hello.' },
    { id: 'ask', kind: 'interrupt', question: 'Go on?' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: edges.map((edge) => edge.split(/[.>]/)).map(([from, port, to]) => ({ from, port, to })),
};

it('shows a long run from its new events alone, whatever callers do to what they were shown', async () => {
  const store = createMemoryStore();
  const runtime = testRuntime({ store });
  const events = vi.spyOn(store, 'events');
  let run = await (await runtime.load(conversation)).run();
  expect(events).not.toHaveBeenCalled();
  expect(run).toEqual(await runtime.get(run.id));

  while (run.status === 'waiting') {
    run.path.length = 0;
    run = await runtime.answer(run.id, run.interrupts[0].id, { port: 'approved' });
  }
  expect((await events.mock.results.at(-1).value).length).toBeLessThan(10);
  expect(run.said).toHaveLength(40);
  expect(run).toEqual(await runtime.get(run.id));
});
