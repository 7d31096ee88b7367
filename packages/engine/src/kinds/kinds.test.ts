import { describe, expect, test } from 'vitest';
import { drive, fixture, graph, INT, planOf, play, TEXT, tool } from '../../test/graphs.ts';
import { edgeCoverage, openInterrupts, runScenario } from '../index.ts';

test('set evaluates every expression before it writes any', () => {
  const document = graph({ swap: { kind: 'set', assign: { a: 'b', b: 'a' } } }, 'start.next>swap swap.next>done', {
    state: { a: INT, b: { ...INT, maximum: 5 } },
    inputs: ['a', 'b'],
  });
  expect(play(document, { a: 1, b: 2 }).state).toEqual({ a: 2, b: 1 });
  expect(play(document, { a: 6, b: 2 })).toMatchObject({ status: 'failed', problem: { node: 'swap' } });
});

test('a router says what it tested', () => {
  const [left] = play(fixture('semantics/correlated-routers.json'), { amount: 99 })
    .of('node.left')
    .filter(({ node }) => node === 'first');
  expect(left.tested).toEqual([
    {
      name: 'large',
      expression: 'amount >= 100',
      holds: false,
      facts: [{ text: 'amount', start: 0, end: 6, value: 99 }],
    },
  ]);
});

test('one step too many ends the run exhausted', () => {
  const limited = (maxSteps) => play(graph({}, 'start.next>done', { limits: { maxSteps } }));
  expect([limited(2).status, limited(1).status, limited(1).entered]).toEqual(['succeeded', 'exhausted', ['start']]);
});

test('a classifier decides from its examples, and is unsure of what is off topic', () => {
  const intents = [
    { port: 'balance', examples: ['What is my balance?', 'How much money do I have'] },
    { port: 'card', examples: ['I lost my card', 'Block my stolen card'] },
  ];
  const document = graph(
    { sort: { kind: 'classifier', text: 'text', intents } },
    'start.next>sort sort.balance>done sort.card>done',
    { state: { text: TEXT }, inputs: ['text'] },
  );
  const ports = ['show my balances', 'My CARD was stolen!', 'Will it rain tomorrow', ''].map(
    (text) => play(document, { text }).path[1],
  );
  expect(ports).toEqual(['sort.balance', 'sort.card', 'sort.unsure', 'sort.unsure']);
});

describe('rules', () => {
  test('every rule broken at one place is listed, and one that fails is broken', () => {
    const rules = [
      { id: 'a', at: { node: 'done' }, require: 'false' },
      { id: 'b', at: { node: ['start', 'done'] }, when: "visited('start') && 1 / 0 == 1", require: 'true' },
      { id: 'c', at: { node: 'done' }, when: 'false', require: 'false' },
    ];
    expect(play(graph({}, 'start.next>done', { rules })).brokenRules).toEqual(['a', 'b']);
  });

  test('a check that lapsed says by which write', () => {
    const run = play(
      fixture('semantics/approver-edits.json'),
      { amount: 1 },
      { review: { port: 'approved', value: { amount: 9 } } },
    );
    expect(run.of('rule.checked')[0].tested[0].facts[0].why).toBe('“Review” has written “amount” since');
  });
});

describe('an interrupt', () => {
  const document = graph(
    { ask: { kind: 'interrupt', question: 'How many?', writes: ['n'], timeoutMs: 100 } },
    'start.next>ask ask.approved>done',
    { state: { n: { ...INT, minimum: 1 } } },
  );
  const answer = (driver, given, now = 0) =>
    driver.send({ type: 'answer', id: driver.last('ask').id, answer: given, now }).rejection;

  test.each([
    [{ port: 'expired' }, 'Choose approved or rejected'],
    [{ port: 'constructor' }, 'is not an answer'],
    [{ port: 'approved' }, '“n” is needed for this answer. Enter a number.'],
    [{ port: 'approved', value: { n: 0 } }, 'must be at least 1, but is 0'],
    [{ port: 'approved', value: { n: 1e20 } }, 'must be within'],
    [{ port: 'rejected', value: { n: 1 } }, 'takes no value for “n”'],
  ])('stays open after %j', (given, message) => {
    const driver = drive(document);
    expect(answer(driver, given)).toEqual({ code: 'invalid-answer', message: expect.stringContaining(message) });
    expect(openInterrupts(driver.run.snapshot)).toMatchObject([{ node: 'ask', question: 'How many?', deadline: 100 }]);
  });

  test('takes one answer, and none after its deadline', () => {
    const [prompt, late] = [drive(document), drive(document)];
    expect(answer(prompt, { port: 'rejected', message: 'No.' }, 100)).toBeUndefined();
    expect(answer(prompt, { port: 'approved', value: { n: 1 } }).code).toBe('not-open');
    expect(prompt.result()).toMatchObject({
      status: 'refused',
      problem: { node: 'ask', code: 'rejected', message: 'No.' },
    });
    expect(answer(late, { port: 'approved', value: { n: 1 } }, 101).code).toBe('not-open');
    expect(late.result().path.at(-1)).toBe('ask.expired');
  });
});

describe('a specialist', () => {
  const tools = {
    look: tool('read'),
    note: tool('write'),
    pay: tool('irreversible', { requires: [{ tool: 'look' }] }),
  };
  const clerk = (more) =>
    graph(
      {
        clerk: {
          kind: 'specialist',
          instructions: 'Help.',
          writes: ['n'],
          tools: ['look', 'note', { tool: 'pay', bind: { amount: '5' } }],
          ...more,
        },
      },
      'start.next>clerk clerk.succeeded>done',
      {
        state: { n: INT },
        tools: { ...tools, other: tool('read') },
      },
    );
  const says = (driver, reply, now = 0) =>
    driver.send({ type: 'modelled', id: driver.last('model').id, now, reply: { requests: 1, tokens: 10, ...reply } });
  const tries = (...calls) => ({
    clerk: {
      port: 'succeeded',
      value: { n: 1 },
      calls: calls.map((name) => (name.tool ? name : { tool: name, port: 'ok' })),
    },
  });

  test('is refused what it was not given or may not do yet, and goes on', () => {
    const run = play(clerk(), {}, tries('other', 'pay', 'look', { tool: 'pay', args: { amount: 99 }, port: 'ok' }));
    expect(run).toMatchObject({ status: 'succeeded', calls: { other: 0, pay: 1 }, args: { clerk: { amount: 5 } } });
    expect(run.of('call.denied').map(({ tool: name }) => name)).toEqual(['other', 'pay']);
    expect(run.of('interrupt.opened')).toMatchObject([{ interrupt: { tool: 'pay', shows: { amount: 5 } } }]);
  });

  test('leaves by unknown when, and only when, a call of its own does', () => {
    expect(play(clerk(), {}, tries({ tool: 'note', port: 'unknown' }, 'look'))).toMatchObject({
      status: 'unknown',
      state: {},
      calls: { look: 0 },
    });
    expect(play(clerk(), {}, { clerk: 'unknown' }).error).toContain('only when a call of its own');
  });

  test('keeps the key of a repeated call', () => {
    expect(
      new Set(
        play(clerk(), {}, tries('note', 'note'))
          .of('call.started')
          .map(({ key }) => key),
      ).size,
    ).toBe(1);
  });

  test('writes nothing without a valid value', () => {
    const run = play(clerk(), {}, { clerk: { port: 'succeeded', value: { n: 'one' } } });
    expect([run.status, run.state]).toEqual(['failed', {}]);
  });

  test('is offered a tool once what it requires has been called, and stops at its budget', () => {
    const driver = drive(clerk({ budget: { steps: 2 } }));
    const offered = () => driver.last('model').tools.map(({ name }) => name);
    expect(offered()).toEqual(['look', 'note']);
    says(driver, { calls: [{ tool: 'look', args: {} }] });
    driver.reply({ port: 'ok', value: {} });
    expect(offered()).toEqual(['look', 'note', 'pay']);
    says(driver, { calls: [] });
    expect(driver.result()).toMatchObject({ status: 'exhausted', usage: { modelCalls: 2, tokens: 20, toolCalls: 1 } });
  });

  test('runs out of time, but never in the middle of a write', () => {
    expect(play(clerk({ budget: { ms: 50 } }))).toMatchObject({ status: 'exhausted', elapsedMs: 50 });
    const driver = drive(clerk({ budget: { ms: 50 } }));
    says(driver, { calls: [{ tool: 'note', args: {} }] });
    driver.send({ type: 'tick', now: 60 });
    expect(driver.result().status).toBe('running');
    driver.reply({ port: 'ok', value: {} });
    expect(driver.result()).toMatchObject({ status: 'exhausted', calls: { note: 1 } });
  });
});

describe('a subgraph', () => {
  const child = (more) =>
    graph(
      { pay: { kind: 'tool', tool: 'pay' }, ask: { kind: 'interrupt', question: '?' } },
      'start.next>pay pay.ok>ask ask.approved>done',
      {
        tools: { pay: tool('irreversible', { approvalWaivedWhen: 'true' }) },
        ...more,
      },
    );
  const parent = (inner, budget) =>
    graph(
      { rounds: { kind: 'loop', max: 2 }, sub: { kind: 'subgraph', graph: 'inner', budget } },
      'start.next>rounds rounds.again>sub sub.succeeded>rounds rounds.exhausted>done',
      { subgraphs: { inner } },
    );

  test('has a history of its own, and keys of its own, in each visit', () => {
    const run = play(
      parent(child({ rules: [{ id: 'once', at: { tool: 'pay' }, require: "calls('pay') == 0" }] })),
      {},
      { 'sub/ask': 'approved' },
    );
    expect(run.status).toBe('succeeded');
    expect(run.path).toContain('sub/pay.ok');
    expect(new Set(run.of('call.started').map(({ key }) => key)).size).toBe(2);
  });

  test('blocks its parent', () => {
    expect(play(parent(child({ rules: [{ id: 'never', at: { node: 'pay' }, require: 'false' }] })))).toMatchObject({
      status: 'blocked',
      brokenRules: ['sub/never'],
    });
  });

  test('that paid and then did not succeed leaves by unknown', () => {
    expect(play(parent(child()), {}, { 'sub/ask': 'rejected' }).path.at(-1)).toBe('sub.unknown');
    expect(play(parent(child()), {}, { 'sub/pay': 'refused' }).path.at(-1)).toBe('sub.refused');
    expect(play(parent(child(), { ms: 50 }), {}, { 'sub/pay': { port: 'ok', afterMs: 80 } })).toMatchObject({
      status: 'unknown',
      elapsedMs: 80,
    });
  });

  test('is exhausted by its own step limit', () => {
    expect(play(parent(child({ limits: { maxSteps: 1 } }))).path.at(-1)).toBe('sub.exhausted');
  });
});

describe('a scenario', () => {
  const plan = planOf(fixture('transfer.json'));
  const failuresOf = (more) => runScenario(plan, { name: 'Test', input: { message: 'Pay' }, ...more }).failures;

  test.each([
    [{ input: { mesage: 'Pay' } }, 'Did you mean "message"?'],
    [{ replies: { execute: [{ port: 'empty' }] } }, 'The reply for “Execute transfer” cannot be “empty”'],
    [
      { replies: { payee: [{ port: 'ok', value: { known: false } }], ask_code: [{ port: 'approved' }] } },
      'The answer for “Ask for the code” is not valid',
    ],
    [{ replies: { reveiw: [] } }, 'Did you mean "review"?'],
    [{ expect: { avoids: ['review.aproved'] } }, 'no port of “Human approval” called "aproved"'],
    [{ expect: { status: 'refused' } }, 'Expected the status to be “Refused”, but it is “Succeeded”.'],
    [{ expect: { elapsedMs: 86_460_000 } }, 'Expected the time taken to be 24 hours 1 minute, but it is 0 seconds.'],
    [{ expect: { state: { amount: 1 } } }, 'Expected the field “amount” to be 1, but it is 500.'],
  ])('fails, saying why (%#)', (more, message) => {
    expect(failuresOf(more)).toEqual([expect.stringContaining(message)]);
  });

  test('covers the edges that it takes, a * among them', () => {
    const { events } = runScenario(plan, {
      name: 'Test',
      input: { message: 'Pay' },
      replies: { parse: [{ port: 'empty' }] },
    });
    expect(edgeCoverage(plan, [events])).toEqual({
      covered: 3,
      total: 32,
      taken: new Set(['start.next', 'parse.empty', 'extract.*']),
    });
  });
});
