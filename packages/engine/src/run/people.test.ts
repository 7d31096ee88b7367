import { LIMITS } from '@interlock/shared';
import { describe, expect, it } from 'vitest';
import { drive, errorsOf, fixture, graph, INT, planOf, play, tool } from '../../test/graphs.ts';
import { runScenario, scenarioOf, simulate, simulateInteractively } from '../index.ts';

const HOUR = 3_600_000;
const person = (id) => ({ id, name: id, kind: 'person', roles: ['reviewer'] });
const BOT = { id: 'bot', name: 'bot', kind: 'service', roles: [] };
const LOCAL = { id: 'local', name: 'Local user', kind: 'local', roles: [] };
const yes = (by?, afterMs?) => ({ port: 'approved', by, afterMs });

const review = (more = {}) => ({
  kind: 'interrupt',
  question: 'Pay?',
  shows: ['amount'],
  authorizes: ['pay'],
  ...more,
});
const asking = (more) =>
  graph({ ask: { kind: 'interrupt', question: 'Go on?', ...more } }, 'start.next>ask ask.approved>done');
const PAY = { kind: 'tool', tool: 'pay', args: { amount: 'amount' } };
const COUNT = { kind: 'say', text: "{{ approvers('pay') }}" };
const input = { type: 'object', properties: { amount: INT }, additionalProperties: false };
const paying = (nodes, edges, more = {}) =>
  graph(nodes, edges, {
    state: { amount: { ...INT, default: 5 }, list: { type: 'array', items: INT, default: [1, 2] }, item: INT },
    tools: { pay: tool('irreversible', { input, concurrencySafe: true }) },
    ...more,
  });
const atLeast = (count) => ({ rules: [{ id: 'eyes', at: { tool: 'pay' }, require: `approvers('pay') >= ${count}` }] });

/** Answers the latest question of a run that is driven by hand, and returns why that is refused, if it is. */
const answer = (run, by, { port = 'approved', ...more } = {}) =>
  run.send({ type: 'answer', id: run.last('ask').id, answer: { port }, by, ...more }).rejection?.message;

it.each(['quorum', 'two-reviews', 'one-person-twice'])('the scenarios of %s pass', (name) => {
  const document = fixture(`time/${name}.json`);
  for (const scenario of document.scenarios) expect(runScenario(planOf(document), scenario).failures).toEqual([]);
});

describe('a quorum', () => {
  it('has an event for each approval, whose time counts from the one before', () => {
    const { of, status } = play(
      asking({ quorum: 3 }),
      {},
      { ask: [yes('Ann', 10), yes(undefined, 20), yes('Bob', 30)] },
    );
    expect(of('interrupt.approved')).toMatchObject([
      { at: 10, count: 1, quorum: 3, by: { name: 'Ann' } },
      { at: 30, count: 2 },
    ]);
    expect([status, of('interrupt.closed')]).toMatchObject(['succeeded', [{ at: 60, by: { name: 'Bob' } }]]);
  });

  it.each([
    ['a last reply that repeats, as someone new', [yes()], 'succeeded'],
    ['a last reply that repeats, as the same person', [yes('Ann')], 'waiting'],
    ['a second approval by one person, and then another person', [yes('Ann'), yes('Ann'), yes('Bob')], 'succeeded'],
    ['a rejection at first', ['rejected', yes()], 'refused'],
    ['an approver who then rejects', [yes('Ann'), { port: 'rejected', by: 'Ann' }], 'refused'],
    ['a service', [yes('service')], 'waiting'],
  ])('takes %s', (_, replies, status) => {
    const run = play(asking({ quorum: 2 }), {}, { ask: replies });
    expect([run.status, run.error]).toEqual([status, undefined]);
  });

  it('is decided at once by a choice', () => {
    const nodes = { ask: { kind: 'interrupt', question: 'Go on?', quorum: 3, choices: [{ port: 'later' }] } };
    const { path } = play(
      graph(nodes, 'start.next>ask ask.approved>done ask.later>done'),
      {},
      { ask: [yes(), 'later'] },
    );
    expect(path).toContain('ask.later');
  });

  it('keeps the deadline that it opened with', () => {
    const run = play(asking({ quorum: 2, timeoutMs: 100 }), {}, { ask: [yes(undefined, 60)] });
    expect([run.path.at(-1), run.elapsedMs]).toEqual(['ask.expired', 100]);
  });

  it('starts afresh in the next round, and bars all its approvers where notBy names it', () => {
    const nodes = { loop: { kind: 'loop', max: 2 }, a: review({ quorum: 2 }), b: review({ notBy: ['a'] }) };
    const document = paying(nodes, 'start.next>loop loop.again>a a.approved>b a.rejected>loop b.approved>done');
    const a = [yes('Ann'), 'rejected', yes('Bob'), yes('Ann')];
    const { of } = play(document, {}, { a, b: [yes('Bob'), yes('Ann'), yes('Cy')] });
    expect(of('interrupt.approved').map(({ count }) => count)).toEqual([1, 1]);
    expect(of('interrupt.closed').at(-1).by.name).toBe('Cy');
  });

  it.each([{ writes: ['amount'] }, { edits: ['amount'] }, { quorum: 101 }])('is an error with %j', (more) => {
    const errors = (rest) => errorsOf(paying({ a: review(rest) }, 'start.next>a a.approved>done'));
    expect(errors({ quorum: 2, ...more })).toMatchObject([{ node: 'a', path: ['quorum'] }]);
    expect(errors({ ...more, quorum: 1 })).toEqual([]);
  });

  it('is asked for answer by answer in the simulator, which says why one was refused', () => {
    const replies = new Map([['ask', [yes('Ann'), yes('Ann')]]]);
    const { open, error } = simulateInteractively(planOf(asking({ quorum: 2 })), {}, replies, true);
    expect(error).toBeUndefined();
    expect(open).toMatchObject([
      { index: 2, takesBy: true, refusal: expect.stringContaining('Ann has already approved') },
    ]);
  });
});

describe('a recorded run', () => {
  it('keeps each approval with its time and its person', () => {
    const plan = planOf(asking({ quorum: 3 }));
    const replies = { ask: [yes('Ann', 10), yes('Bob', 20), { port: 'rejected', afterMs: 5 }] };
    expect(scenarioOf(plan, simulate(plan, { name: '', replies }).events, '').replies).toEqual(replies);
  });

  it('replays one person who approved twice, without their name', () => {
    const document = fixture('time/one-person-twice.json');
    const run = drive(document, { amount: 5 });
    for (const _ of [0, 1]) answer(run, person('ann'));
    const scenario = scenarioOf(planOf(document), run.events, '');
    expect(scenario.replies).toEqual({ maker: [yes('Person 1')], checker: [yes('Person 1')] });
    expect(scenario.expect.brokenRules).toEqual(['four-eyes']);
    expect(runScenario(planOf(document), scenario).failures).toEqual([]);
  });
});

describe('approvers()', () => {
  const ROW = 'start.next>a a.approved>b b.approved>count count.next>pay pay.ok>after after.next>done';
  const row = (a = {}, b = {}) => paying({ a: review(a), b: review(b), count: COUNT, pay: PAY, after: COUNT }, ROW);

  it.each([
    ['two people', row(), yes(), yes(), '2'],
    ['one person twice', row(), yes('Ann'), yes('Ann'), '1'],
    ['a quorum and one of its people', row({ quorum: 2 }), [yes('Ann'), yes('Bob')], yes('Bob'), '2'],
    ['a service and a person', row(), yes('service'), yes(), '1'],
    ['an approval that did not show the amount', row({ shows: [] }), yes(), yes(), '1'],
    ['an approval that has lapsed', row({}, { edits: ['amount'] }), yes(), { ...yes(), value: { amount: 9 } }, '1'],
  ])('counts %s, and nobody once the call has used them up', (_, document, a, b, count) => {
    expect(play(document, {}, { a, b }).said).toEqual([count, '0']);
  });

  it('adds up branches after their join, but not one that was lost', () => {
    const nodes = {
      fork: { kind: 'fanout', branches: ['x', 'y'] },
      a: review(),
      b: review(),
      more: { kind: 'interrupt', question: 'Sure?' },
      meet: { kind: 'join' },
      count: COUNT,
    };
    const document = paying(
      nodes,
      'start.next>fork fork.x>a fork.y>b a.approved>meet b.approved>more more.approved>meet meet.ok>count meet.partial>count count.next>done',
    );
    expect(play(document, {}, { a: yes(), b: yes(), more: yes() }).said).toEqual(['2']);
    expect(play(document, {}, { a: yes(), b: yes(), more: 'rejected' }).said).toEqual(['1']);
  });

  it.each([
    [['list'], 'succeeded'],
    [['amount'], 'blocked'],
  ])('in an item, after a quorum that shows %j: %s', (shows, status) => {
    const each = { kind: 'foreach', items: 'list', as: 'item', maxItems: 5 };
    const nodes = {
      a: review({ quorum: 2, shows }),
      each,
      pay: { ...PAY, args: { amount: 'item' } },
      meet: { kind: 'join' },
    };
    const document = paying(nodes, 'start.next>a a.approved>each each.each>pay pay.ok>meet meet.ok>done', atLeast(2));
    expect(play(document, {}, { a: yes() }).status).toBe(status);
  });

  describe("at a specialist's call", () => {
    const clerk = (bind) => ({ kind: 'specialist', instructions: 'Pay.', tools: [{ tool: 'pay', bind }] });
    const helped = (bind, count) =>
      paying({ a: review(), clerk: clerk(bind) }, 'start.next>a a.approved>clerk clerk.succeeded>done', atLeast(count));
    const calls = [{ tool: 'pay', args: { amount: 5 }, port: 'ok' }];

    it.each([
      ['its own approval', {}, 1, 1],
      ['no earlier approval where the model chooses the amount', {}, 2, 0],
      ['an earlier approval too where the amount is bound', { amount: 'amount' }, 2, 1],
    ])('counts %s', (_, bind, count, paid) => {
      const run = play(helped(bind, count), {}, { a: yes(), clerk: { port: 'succeeded', calls } });
      expect([run.calls.pay, run.of('interrupt.opened').length]).toEqual([paid, 1 + paid]);
    });

    it.each([person('ann'), BOT])('denies the call if $name gives that approval after ann', (by) => {
      const run = drive(helped({ amount: 'amount' }, 2));
      answer(run, person('ann'));
      run.send({ type: 'modelled', id: run.last('model').id, reply: { requests: 1, tokens: 0, calls } });
      answer(run, by);
      expect([run.last('call'), run.events.filter(({ type }) => type === 'call.denied').length]).toEqual([
        undefined,
        1,
      ]);
    });
  });

  it('counts a live answer without an identity only when it is alone', () => {
    const counted = (first, second) => {
      const run = drive(row());
      for (const by of [first, second]) answer(run, by, { live: true });
      return run.result().said;
    };
    expect([counted(undefined, person('ann')), counted(LOCAL, undefined)]).toEqual([['1'], ['1']]);
  });

  it('takes only known people on both sides of a notBy', () => {
    const run = drive(row({}, { notBy: ['a'] }));
    expect(answer(run, undefined, { live: true })).toContain('without an identity');
    expect(answer(run, BOT)).toContain('no service');
  });

  it("counts a sandbox's one user as someone new where notBy asks for that", () => {
    const run = drive(row({}, { notBy: ['a'] }));
    expect([answer(run, LOCAL), answer(run, LOCAL), run.result().said]).toEqual([undefined, undefined, ['2']]);
  });
});

describe('a reminder', () => {
  const times = (events) => events.filter(({ type }) => type === 'interrupt.reminded').map(({ at }) => at / HOUR);

  it('leaves the question, its deadline and the status as they are', () => {
    const run = drive(asking({ remindEveryMs: HOUR, timeoutMs: 3 * HOUR }));
    const asked = structuredClone(Object.values(run.run.snapshot.pending)[0].interrupt);
    expect(run.send({ type: 'tick', now: HOUR })).toMatchObject({ wakeAt: 2 * HOUR, effects: [] });
    expect([run.result().status, Object.values(run.run.snapshot.pending)[0].interrupt]).toEqual(['waiting', asked]);
    for (const hours of [2, 3]) run.send({ type: 'tick', now: hours * HOUR });
    expect([times(run.events), run.result().path.at(-1)]).toEqual([[1, 2], 'ask.expired']);
  });

  it('is sent once after an outage, and not at all if the deadline has passed', () => {
    const run = drive(asking({ remindEveryMs: HOUR, timeoutMs: 100 * HOUR }));
    expect(run.send({ type: 'tick', now: 50.5 * HOUR }).wakeAt).toBe(51 * HOUR);
    run.send({ type: 'tick', now: 200 * HOUR });
    expect([times(run.events), run.result().status]).toEqual([[50.5], 'refused']);
  });

  it('does not keep a simulation from ending, and stops with the answer', () => {
    expect(play(asking({ remindEveryMs: HOUR }))).toMatchObject({ status: 'waiting', elapsedMs: 0, error: undefined });
    expect(times(play(asking({ remindEveryMs: HOUR }), {}, { ask: yes(undefined, 2.5 * HOUR) }).events)).toEqual([
      1, 2,
    ]);
  });

  it('stops at a limit, with the question still open', () => {
    const run = play(asking({ remindEveryMs: 1 }), {}, { ask: yes(undefined, HOUR) });
    expect([run.status, run.of('interrupt.reminded').length]).toEqual(['succeeded', 1000]);
  });

  it('does not count towards the size of a run, and stops when the run has sent its most', () => {
    const run = drive(asking({ remindEveryMs: HOUR }));
    Object.assign(run.run.snapshot, { size: LIMITS.runBytes, reminders: 9999 });
    run.send({ type: 'tick', now: HOUR });
    expect(run.send({ type: 'tick', now: 2 * HOUR }).wakeAt).toBeNull();
    expect([times(run.events), run.run.snapshot.size]).toEqual([[1], LIMITS.runBytes]);
  });

  it('is not the deadline that the simulator offers to jump to', () => {
    const plan = planOf(asking({ remindEveryMs: HOUR, timeoutMs: 5 * HOUR }));
    expect(simulateInteractively(plan, {}, new Map(), true).deadline).toBe(5 * HOUR);
  });
});
