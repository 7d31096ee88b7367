import { describe, expect, test } from 'vitest';
import { drive, graph, TEXT, tool } from '../../../test/graphs.ts';
import { clerk } from '../../../test/specialists.ts';

const under = (budget, document) => drive(document, {}, 'run-1', budget);
const calls = (run) => run.effects.filter(({ type }) => type === 'call').map((effect) => effect.tool);
const says = (run, reply) =>
  run.send({ type: 'modelled', id: run.last('model').id, reply: { requests: 1, tokens: 10, calls: [], ...reply } });

describe("a caller's budget of steps and tokens", () => {
  test('ends a specialist that has more of its own, and is accounted for', () => {
    const run = under({ steps: 2, tokens: 100 }, clerk({ budget: { steps: 9, tokens: 5000 } }));
    says(run, { tokens: 30 });
    expect(run.last('model')).toMatchObject({ maxTokens: 70, stepsLeft: 0 });
    says(run, { tokens: 30 });
    expect(run.result()).toMatchObject({
      status: 'exhausted',
      usage: { modelCalls: 2, tokens: 60 },
      budget: { given: { steps: 2, tokens: 100 }, left: { steps: 0, tokens: 40 } },
    });
  });

  test("does not widen the graph's own", () => {
    const run = under({ steps: 50, tokens: 9000 }, clerk({ budget: { steps: 1, tokens: 200 } }));
    expect(run.last('model').maxTokens).toBe(200);
    says(run);
    expect(run.result()).toMatchObject({ status: 'exhausted', budget: { left: { steps: 49, tokens: 8990 } } });
  });

  const sorter = { kind: 'classifier', text: "'Hi'", model: 'small', intents: [{ port: 'hi', examples: ['Hi'] }] };

  test("holds a classifier's model too", () => {
    const document = graph({ one: sorter, two: sorter }, 'start.next>one one.hi>two two.hi>done');
    const run = under({ steps: 1, tokens: 500 }, document);
    const { id, maxTokens } = run.last('classify');
    run.send({ type: 'classified', id, port: 'hi', usage: { modelCalls: 1, tokens: 80 } });
    expect(maxTokens).toBe(500);
    expect(run.result()).toMatchObject({ path: ['start.next', 'one.hi', 'two.unsure'], usage: { modelCalls: 1 } });
    expect(run.result().budget.left).toEqual({ steps: 0, tokens: 420 });
  });

  test('is shared by classifiers in parallel, also when a restart asks them again', () => {
    const nodes = { fork: { kind: 'fanout', branches: ['a', 'b'] }, one: sorter, two: sorter, join: { kind: 'join' } };
    const edges = 'start.next>fork fork.a>one fork.b>two one.hi>join two.hi>join join.ok>done';
    const run = under({ tokens: 500 }, graph(nodes, edges));
    run.send({ type: 'recover' });
    expect(run.effects.map(({ maxTokens }) => maxTokens)).toEqual([250, 250, 250, 250]);
  });
});

describe("a caller's budget of time", () => {
  const payment = (first) =>
    graph(
      { first, pay: { kind: 'tool', tool: 'pay' }, tell: { kind: 'tool', tool: 'look' } },
      `start.next>first first.${first.tool ? 'ok' : 'approved'}>pay first.*>pay pay.ok>tell tell.ok>done`,
      {
        state: { note: TEXT },
        tools: {
          look: tool('read'),
          pay: tool('irreversible', {
            approvalWaivedWhen: 'true',
            idempotent: true,
            retry: { attempts: 2, backoffMs: 5 },
          }),
        },
      },
    );
  const looking = payment({ kind: 'tool', tool: 'look' });
  const asking = payment({ kind: 'interrupt', question: 'Well?', timeoutMs: 50 });

  test('cuts off a read, and starts nothing more', () => {
    const run = under({ ms: 100 }, looking);
    expect(run.send({ type: 'tick', now: 1 }).wakeAt).toBe(100);
    run.send({ type: 'tick', now: 100 });
    expect(run.result()).toMatchObject({
      status: 'exhausted',
      problem: { node: 'first' },
      budget: { left: { ms: 0 } },
    });
    expect(calls(run)).toEqual(['look']);
  });

  test('lets a write in flight finish, retry included, and then does not invite another try', () => {
    const run = under({ ms: 100 }, looking);
    run.reply({ port: 'ok', value: {} });
    run.send({ type: 'recover', now: 200 });
    run.send({ type: 'tick', now: 205 });
    run.reply({ port: 'ok', value: {} });
    expect(run.result()).toMatchObject({ status: 'unknown', calls: { pay: 1 } });
    expect(calls(run)).toEqual(['look', 'pay', 'pay']);
  });

  test.each([
    ['a read that a crash cut off', looking, { type: 'recover' }],
    ['a question that expired before it', asking, { type: 'tick' }],
  ])('that passed while nobody drove the run goes before %s', (_, document, input) => {
    const run = under({ ms: 100 }, document);
    run.send({ ...input, now: 500 });
    expect(run.result().status).toBe('exhausted');
    expect(calls(run)).not.toContain('pay');
  });

  test('runs while a question is open, and takes no answer afterwards', () => {
    const run = under({ ms: 20 }, asking);
    const late = run.send({ type: 'answer', id: run.last('ask').id, answer: { port: 'approved' }, now: 21 });
    expect([late.rejection?.code, run.result().status, calls(run)]).toEqual(['not-open', 'exhausted', []]);
  });

  test('stops every branch', () => {
    const look = { kind: 'tool', tool: 'look' };
    const nodes = { fork: { kind: 'fanout', branches: ['a', 'b'] }, one: look, two: look, join: { kind: 'join' } };
    const edges = 'start.next>fork fork.a>one fork.b>two one.ok>join two.ok>join join.ok>done join.partial>done';
    const run = under({ ms: 100 }, graph(nodes, edges, { tools: { look: tool('read') } }));
    expect(run.send({ type: 'tick', now: 100 }).wakeAt).toBeNull();
    expect(run.result().status).toBe('exhausted');
  });

  test('leaves no timer behind a run that ends in time', () => {
    const run = under({ ms: 100 }, graph({}, 'start.next>done'));
    expect(run.send({ type: 'tick', now: 500 }).wakeAt).toBeNull();
    expect(run.result()).toMatchObject({ status: 'succeeded', budget: { left: { ms: 100 } } });
  });
});
