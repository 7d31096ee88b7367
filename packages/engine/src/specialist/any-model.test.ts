import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graph, tool } from '../../test/graphs.ts';
import { clerk, work } from '../../test/specialists.ts';

const worker = { kind: 'specialist', instructions: 'Work.', tools: ['look', 'send'], budget: { ms: 90 } };
const helper = graph(
  { both: { kind: 'fanout', branches: ['a', 'b'] }, one: worker, two: worker, meet: { kind: 'join' } },
  'start.next>both both.a>one both.b>two one.succeeded>meet two.succeeded>meet meet.ok>done',
  { tools: { look: tool('read'), send: tool('irreversible', { concurrencySafe: true }) } },
);
const document = clerk(
  {
    tools: ['look', 'peek', 'pay', { graph: 'helper', budget: { ms: 120 } }],
    budget: { steps: 8, tokens: 300, ms: 200 },
    maxConcurrent: 2,
  },
  {
    tools: { peek: tool('read'), pay: tool('irreversible', { requires: [{ tool: 'look' }] }) },
    rules: [{ id: 'twice', at: { tool: 'peek' }, require: "calls('peek') + calls('look') < 2" }],
    subgraphs: { helper },
  },
);

function replyTo({ type, id, maxTokens }, pick) {
  if (type === 'ask') return { type: 'answer', id, answer: { port: pick(['approved', 'approved', 'rejected']) } };
  if (type === 'call') {
    const port = pick(['ok', 'ok', 'ok', 'ok', 'error', 'timeout']);
    return { type: 'called', id, outcome: { port, value: {} } };
  }
  const call = () => ({ tool: pick(['look', 'look', 'peek', 'peek', 'pay', 'send', 'note', 'helper']), args: {} });
  const calls = { calls: [call(), call(), call()] };
  const said = pick([calls, calls, calls, { port: 'succeeded' }, { port: 'failed', retry: { afterMs: 5 } }]);
  return { type: 'modelled', id, reply: { requests: 1, tokens: Math.min(maxTokens, pick([5, 20, 90])), ...said } };
}

/** Answers what is open in any order, among crashes and the passing of time, until the run ends. */
function playOut(pick) {
  const run = work(document);
  const settled = new Set();
  let [now, wakeAt] = [0, null];
  while (!run.of('run.ended').length) {
    for (const { type, id } of run.effects) if (type === 'abort') settled.add(id);
    const effect = pick(run.effects.filter(({ id }) => !settled.has(id)));
    const mishap = pick(['recover', 'tick', ...Array(18).fill(undefined)]);
    if (!effect) expect(wakeAt).not.toBeNull();
    now = effect ? now + pick([0, 0, 1, 30]) : wakeAt;
    if (effect && !mishap) settled.add(effect.id);
    ({ wakeAt } = run.send({ now, ...(effect && !mishap ? replyTo(effect, pick) : { type: mishap ?? 'tick' }) }));
  }
  return run;
}

test('whatever its models do, a specialist keeps to its tools, rules, approvals and budget, and comes to an end', () => {
  const reached = new Set();
  fc.assert(
    fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
      const run = playOut((choices) => choices[numbers.next().value % choices.length]);
      const { calls, usage } = run.result();
      const started = run.of('call.started');
      const approved = run.of('interrupt.closed').filter(({ port }) => port === 'approved');
      for (const call of started) reached.add(call.tool);
      expect(started.filter(({ effect }) => effect === 'irreversible').length).toBe(approved.length);
      expect(run.of('call.ended').length).toBe(started.length);
      expect(calls.peek).toBeLessThanOrEqual(2);
      expect(run.of('model.replied').length).toBeLessThanOrEqual(8);
      expect(usage.tokens).toBeLessThanOrEqual(300);
      expect(run.run.snapshot.pending).toEqual({});
    }),
    { seed: 5, numRuns: 150 },
  );
  expect([...reached].sort()).toEqual(['look', 'pay', 'peek', 'send']);
}, 120_000);
