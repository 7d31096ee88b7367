import { describe, expect, test } from 'vitest';
import { graph, TEXT, tool } from '../../test/graphs.ts';
import { clerk, work } from '../../test/specialists.ts';

describe('a budget', () => {
  test('of tokens bounds each request, and a reply that overdraws it starts no call', () => {
    const run = work(clerk({ tools: ['note'], budget: { tokens: 100 } }));
    run.says({ tokens: 60, text: 'So far, so good.', calls: [] });
    expect(run.last('model').maxTokens).toBe(40);
    run.says({ tokens: 41, calls: [{ tool: 'note', args: {} }] });
    expect(run.result()).toMatchObject({ problem: { message: 'So far, so good.' }, usage: { toolCalls: 0 } });
    expect(run.of('budget.spent')).toMatchObject([{ budget: 'tokens' }]);
  });

  test('hands back an answer that was not whole', () => {
    const run = work(clerk({ writes: ['reply', 'n'], budget: { steps: 1 } }));
    run.answers({ reply: 'About nine' });
    expect(run.result()).toMatchObject({ status: 'exhausted', problem: { message: 'About nine' } });
  });

  test('of time counts the request that it cuts off', () => {
    const run = work(clerk({ budget: { ms: 50 } }));
    run.send({ type: 'tick', now: 50 });
    expect(run.result()).toMatchObject({ status: 'exhausted', usage: { modelCalls: 1 } });
  });

  test('is not spent on a request that the server turned away, which is made again when it says', () => {
    const run = work(clerk({ budget: { steps: 1 } }));
    expect(run.says({ requests: 0, tokens: 0, port: 'failed', retry: { afterMs: 700 } }).wakeAt).toBe(700);
    expect(run.send({ type: 'recover' }).effects).toEqual([]);
    run.send({ type: 'tick', now: 700 });
    run.answers({ reply: 'Hi' });
    expect(run.result()).toMatchObject({ status: 'succeeded', usage: { modelCalls: 1 } });
  });
});

describe('an agent as a tool', () => {
  const boss = (helper, budget, own) =>
    clerk(
      { tools: [{ graph: 'helper', budget }], budget: own },
      { subgraphs: { helper }, tools: { note: tool('read', { operation: 'peek' }) } },
    );
  const agent = () => {
    const helper = clerk({ tools: ['note', 'pay'] }, { tools: { pay: tool('irreversible') } });
    helper.nodes.at(-1).output = { reply: 'reply' };
    return helper;
  };
  function sent(document) {
    const run = work(document, { message: 'For the boss alone' });
    run.asks({ tool: 'helper', args: { message: 'Find it' } });
    return run;
  }

  test('sees only its arguments, and comes back with its output and its account', () => {
    const run = sent(boss(agent()));
    expect(run.last('model')).toMatchObject({ node: 'clerk/clerk', reads: { message: 'Find it' }, messages: [] });
    run.ends(run.asks('note')[0]);
    run.answers({ reply: 'Found' });
    const usage = { tokens: 20, modelCalls: 2, toolCalls: 1 };
    expect(run.told('clerk')).toMatchObject([{ port: 'succeeded', result: { reply: 'Found' }, usage }]);
    expect([run.of('scope.ended')[0].usage, run.result().usage.tokens]).toEqual([usage, 30]);
  });

  test.each(['no_result', 'refused', 'exhausted', 'failed'])('comes back %s, with the reason', (port) => {
    const run = sent(boss(agent()));
    run.says({ port, message: 'Because.' });
    expect(run.told('clerk')).toMatchObject([{ port, message: 'Because.', usage: { modelCalls: 1 } }]);
  });

  test('stops its caller by unknown', () => {
    const run = sent(boss(agent()));
    run.asks('note');
    run.reply({ port: 'timeout' });
    expect(run.result().path.slice(-2)).toEqual(['clerk/clerk.unknown', 'clerk.unknown']);
  });

  test("has a budget carved from its caller's, and hands back its partial answer", () => {
    const run = sent(boss(agent(), { tokens: 500, ms: 50 }, { tokens: 100, steps: 4 }));
    expect(run.last('model')).toMatchObject({ maxTokens: 90, stepsLeft: 2, deadline: 50 });
    run.says({ text: 'Halfway.', calls: [] });
    run.send({ type: 'tick', now: 50 });
    expect(run.told('clerk')).toMatchObject([{ port: 'exhausted', message: 'Halfway.' }]);
    expect(run.last('model')).toMatchObject({ maxTokens: 80, stepsLeft: 0 });
  });

  test('pauses its caller, and both clocks, while it waits for a person', () => {
    const run = sent(boss(agent(), { ms: 80 }, { ms: 100 }));
    run.send({ type: 'tick', now: 30 });
    expect(run.says({ calls: [{ tool: 'pay', args: {} }] }).wakeAt).toBeNull();
    expect(run.result().status).toBe('waiting');
    const answer = { port: 'rejected' };
    expect(run.send({ type: 'answer', now: 9000, id: run.last('ask').id, answer }).wakeAt).toBe(9050);
    expect(run.answers({ reply: 'No' }).wakeAt).toBe(9070);
  });

  const worker = { kind: 'specialist', instructions: 'Work.' };
  const pair = (second, port) =>
    graph(
      { both: { kind: 'fanout', branches: ['a', 'b'] }, one: worker, two: second, meet: { kind: 'join' } },
      `start.next>both both.a>one both.b>two one.succeeded>meet two.${port}>meet meet.ok>done`,
      { state: { message: TEXT }, inputs: ['message'] },
    );

  test('keeps the clock running while any of its branches works', () => {
    const run = sent(boss(pair({ kind: 'interrupt', question: '?' }, 'approved'), {}, { ms: 100 }));
    expect(run.send({ type: 'tick', now: 10 }).wakeAt).toBe(100);
    expect(run.answers({}).wakeAt).toBeNull();
  });

  test('shares its tokens out among requests in parallel', () => {
    const run = sent(boss(pair(worker, 'succeeded'), { tokens: 100 }));
    const grants = () => ['clerk/one', 'clerk/two'].map((node) => run.last('model', node).maxTokens);
    expect(grants()).toEqual([50, 50]);
    run.says({ tokens: 45, calls: [] }, 'clerk/one');
    expect(grants()).toEqual([5, 50]);
  });
});
