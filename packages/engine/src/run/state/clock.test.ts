// `now()`, `since()`, and what a scenario can say about time.
import { describe, expect, test } from 'vitest';
import { drive, errorsOf, fixture, graph, INT, planOf, play, TEXT, tool } from '../../../test/graphs.ts';
import { fates, loop, notify, paying } from '../../../test/payments.ts';
import { clerk, work } from '../../../test/specialists.ts';
import { runScenario } from '../../simulate/expect.ts';
import { scenarioOf } from '../../simulate/scenario-of.ts';
import { simulate } from '../../simulate/simulate.ts';

const look = { kind: 'tool', tool: 'look' };
const ask = { kind: 'interrupt', question: 'Well?', timeoutMs: 1000 };
const tools = { look: tool('read', { timeoutMs: 1000 }) };
const msSince = (exit) => `since('${exit}').getSeconds() * 1000 + since('${exit}').getMilliseconds()`;
const giving = (output, nodes, edges, more) => graph({ ...nodes, done: { output } }, edges, { tools, ...more });
const played = (document, scenario) => simulate(planOf(document), { name: '', ...scenario });
const ok = (afterMs, downMs) => ({ port: 'ok', afterMs, downMs });

describe('now()', () => {
  const document = giving(
    { now: 'now()', hour: "now().getHours('Asia/Kolkata')" },
    { look },
    'start.next>look look.ok>done',
  );

  test('starts at the scenario’s start, and moves with each wait', () => {
    expect(play(document).output).toEqual({ now: '2026-01-01T00:00:00.000Z', hour: 5 });
    const { result, events } = played(document, {
      startAt: '2027-03-31T23:59:59+05:30',
      replies: { look: [ok(1000)] },
    });
    expect([result.output, events.at(-1).at]).toEqual([{ now: '2027-03-31T18:30:00.000Z', hour: 0 }, 1000]);
  });

  test('never goes back', () => {
    const driver = drive(document);
    driver.send({ type: 'tick', now: 900 });
    driver.send({ type: 'called', now: 100, id: driver.last('call').id, outcome: { port: 'ok', value: {} } });
    expect(driver.result().output.now).toBe('1970-01-01T00:00:00.900Z');
  });

  test('a start that is no time is an error', () => {
    expect(played(document, { startAt: '2027-02-30T00:00:00Z' }).error).toContain('is not a date and time');
  });

  test('is no obstacle to fields called now, since, earlier and approvers', () => {
    const state = Object.fromEntries(
      ['now', 'since', 'earlier', 'approvers'].map((name) => [name, { ...INT, default: 1 }]),
    );
    const output = { sum: "now + since + earlier + approvers + now().getDate() + since('start.next').getHours()" };
    expect(play(giving(output, {}, 'start.next>done', { state })).output).toEqual({ sum: 5 });
  });

  test('bound to a specialist’s argument, keeps the value that its approver saw', () => {
    const pay = tool('irreversible', { input: { type: 'object', properties: { at: TEXT } } });
    const run = work(clerk({ tools: [{ tool: 'pay', bind: { at: 'string(now())' } }] }, { tools: { pay } }));
    run.asks('pay');
    run.send({ type: 'answer', now: 5000, id: run.last('ask').id, answer: { port: 'approved' } });
    expect(run.last('call').args).toEqual(run.of('interrupt.opened')[0].interrupt.shows);
  });
});

describe('since()', () => {
  test('counts from the last exit by that port, whatever came after it', () => {
    const document = giving(
      { ok: msSince('look.ok'), any: msSince('look') },
      { look, again: { kind: 'loop', max: 3 } },
      'start.next>again again.again>look look.ok>again look.refused>again again.exhausted>done',
    );
    const replies = { look: [ok(1), ok(20), { port: 'refused', afterMs: 300 }] };
    expect(played(document, { replies }).result.output).toEqual({ ok: 300, any: 0 });
  });

  test('fails if the node was never left by that port, which breaks a rule that does not guard it', () => {
    const ruled = (require) =>
      graph({ look }, 'start.next>look look.*>done look.ok>done', {
        tools,
        rules: [{ id: 'r', at: { node: 'done' }, require }],
      });
    const fresh = "since('look.ok') <= duration('5m')";
    expect(play(ruled(fresh), {}, { look: 'error' }).status).toBe('blocked');
    expect(play(ruled(`!visited('look.ok') || ${fresh}`), {}, { look: 'error' }).status).toBe('succeeded');
    expect(play(ruled(fresh)).of('rule.checked')[0].tested[0].facts).toMatchObject([{ value: '0s' }]);
  });

  const items = (more) =>
    giving(
      { age: msSince('look.ok') },
      {
        each: { kind: 'foreach', items: '[1, 2]', as: 'n', maxItems: 2 },
        look,
        wait: { kind: 'delay', for: "duration('1s')" },
        all: { kind: 'join' },
      },
      'start.next>each each.each>look look.ok>wait wait.next>all all.ok>done',
      { state: { n: INT }, tools: { look: { ...tools.look, concurrencySafe: true } }, ...more },
    );

  test('is an item’s own inside a for-each, and after the join counts from the latest item', () => {
    const rules = [{ id: 'r', at: { node: 'wait' }, require: "since('look.ok') == duration('0')" }];
    const { result } = played(items({ rules }), { replies: { look: [ok(700), ok(100)] } });
    expect(result).toMatchObject({ status: 'succeeded', output: { age: 1000 } });
  });

  test('starts afresh in each visit to a subgraph', () => {
    const inner = giving({ age: msSince('look.ok') }, { look }, 'start.next>look look.ok>done look.error>done');
    const visit = { kind: 'subgraph', graph: 'inner' };
    const document = graph({ a: visit, b: visit }, 'start.next>a a.succeeded>b b.succeeded>done', {
      subgraphs: { inner: inner },
    });
    expect(play(document, {}, { 'b/look': 'error' }).problem.message).toContain("since('look.ok') has no value");
  });

  test('of another branch is a racy rule', () => {
    const document = graph(
      { fork: { kind: 'fanout', branches: ['x', 'y'] }, look, ask, all: { kind: 'join' } },
      'start.next>fork fork.x>look fork.y>ask look.ok>all ask.approved>all all.ok>done',
      { tools, rules: [{ id: 'r', at: { node: 'ask' }, require: "since('look.ok') < duration('1m')" }] },
    );
    expect(errorsOf(document)).toMatchObject([{ code: 'racy-rule', node: 'ask' }]);
  });

  test.each([
    ["since('lok.ok') < duration('1m')", 'unknown-reference', 'look'],
    ["since('look.fine') < duration('1m')", 'unknown-reference', 'fine'],
    ['since(look) < duration("1m")', 'bad-expression', 'one name in quotes'],
    ["since('look.ok') < 300", 'bad-expression', 'duration'],
    ["since('look.ok')", 'bad-expression', 'gives a duration'],
    ['now()', 'bad-expression', 'gives a time'],
    ["now('UTC') > now()", 'bad-expression', 'takes nothing'],
  ])('the condition %s is an error', (require, code, words) => {
    const document = graph({ look }, 'start.next>look look.ok>done', {
      tools,
      rules: [{ id: 'r', at: { end: true }, require }],
    });
    expect(errorsOf(document)).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });
});

describe('an outage', () => {
  const after = (step, port) =>
    giving(
      { old: msSince('start.next'), own: msSince(`step.${port}`) },
      { step },
      `start.next>step ${port === 'ok' || port === 'approved' || port === 'next' ? '' : `step.${step === ask ? 'approved' : 'ok'}>done`} step.${port}>done`,
    );

  test.each([
    ['a reply', look, { port: 'ok', afterMs: 10 }, 'ok', 5010],
    ['a call’s timeout', look, { port: 'unknown' }, 'error', 6000],
    ['an answer', ask, { port: 'approved', afterMs: 1000 }, 'approved', 6000],
    ['an expiry', ask, { port: 'expired' }, 'expired', 6000],
    ['a delay', { kind: 'delay', for: "duration('1s')" }, { port: 'next' }, 'next', 6000],
  ])('after %s passes before the run’s next step, and is kept in a saved scenario', (_, step, reply, port, old) => {
    const plan = planOf(after(step, port));
    const { result, events } = simulate(plan, { name: '', replies: { step: [{ ...reply, downMs: 5000 }] } });
    expect(result.output).toEqual({ old, own: 0 });
    expect(simulate(plan, scenarioOf(plan, events, '')).result.output).toEqual({ old, own: 0 });
  });

  test('holds up another branch’s reply, which still beats the timeout that it came before', () => {
    const document = graph(
      { fork: { kind: 'fanout', branches: ['x', 'y'] }, look, ask, all: { kind: 'join' } },
      'start.next>fork fork.x>look fork.y>ask look.ok>all ask.approved>all all.ok>done',
      { tools },
    );
    const { result, events } = played(document, {
      replies: { look: [ok(1, 5000)], ask: [{ port: 'approved', afterMs: 900 }] },
    });
    expect([result.status, events.find(({ type }) => type === 'interrupt.closed').at]).toEqual(['succeeded', 5001]);
  });
});

describe('a scenario’s cancel', () => {
  const document = graph(
    { look, ask: { ...ask, timeoutMs: undefined } },
    'start.next>look look.ok>ask ask.approved>done',
    { tools },
  );

  test.each([
    [99, [ok(100)], ['start.next'], 99],
    [100, [ok(100)], ['start.next', 'look.ok'], 100],
    [9000, [ok(100)], ['start.next', 'look.ok'], 9000],
    [200, [ok(100, 500)], ['start.next'], 600],
  ])('at %i ms comes after the replies that are due then', (cancelAfterMs, look, path, elapsedMs) => {
    expect(played(document, { cancelAfterMs, replies: { look } }).result).toMatchObject({
      status: 'cancelled',
      path,
      elapsedMs,
    });
  });

  test('leaves a run alone that has ended by then', () => {
    expect(played(document, { cancelAfterMs: 0, replies: { ask: [{ port: 'approved' }] } }).result.status).toBe(
      'succeeded',
    );
  });

  test('is kept when the simulation is saved', () => {
    const plan = planOf(document);
    const saved = scenarioOf(plan, simulate(plan, { name: '', cancelAfterMs: 50 }).events, '', { cancelAfterMs: 50 });
    expect(saved).toMatchObject({ cancelAfterMs: 50, expect: { status: 'cancelled', elapsedMs: 50 } });
    expect(runScenario(plan, saved).failures).toEqual([]);
  });
});

test('a real run is saved with its start and its waits, where its path depends on them', () => {
  const document = fixture('time/fresh-code.json');
  document.nodes.find(({ id }) => id === 'age').cases[0].when += ' && now().getFullYear() == 2030';
  const [plan, start] = [planOf(document), Date.parse('2030-06-01T00:00:00Z')];
  const replies = { code: [{ port: 'approved' }], review: [{ port: 'approved', afterMs: 300_001 }] };
  const { events } = simulate(plan, { name: '', input: { amount: 5 }, startAt: '2030-06-01T00:00:00Z', replies });
  const saved = scenarioOf(
    plan,
    events.map((event) => ({ ...event, at: event.at + start })),
    '',
  );
  expect(saved).toMatchObject({ startAt: '2030-06-01T00:00:00.000Z', replies, expect: { status: 'refused' } });
  expect(runScenario(plan, saved).failures).toEqual([]);
});

describe('a retry of a payment whose arguments hold the time', () => {
  const SECONDS = 'int(now())';
  const stamp = { kind: 'set', assign: { n: SECONDS } };
  const pay = (amount) => ({ kind: 'tool', tool: 'pay', args: { amount } });
  const TRY = 'pay.ok>notify pay.unknown>tries notify.ok>done notify.error>tries';
  const failsLate = { notify: [{ port: 'error', afterMs: 2000 }, 'ok'] };
  const retrying = (nodes, edges, more) => paying({ tries: loop(), notify, ...nodes }, `${edges} ${TRY}`, more);
  const subgraphs = { clock: giving({ seconds: SECONDS }, {}, 'start.next>done', { tools: {} }) };

  test.each([
    ['itself', { pay: pay(SECONDS) }, 'tries.again>pay'],
    ['from a field', { stamp, pay: pay('n') }, 'tries.again>stamp stamp.next>pay'],
    [
      'from a subgraph',
      { stamp: { kind: 'subgraph', graph: 'clock', save: { n: 'result.seconds' } }, pay: pay('n') },
      'tries.again>stamp stamp.succeeded>pay',
    ],
  ])('is held back if it takes the time anew: %s', (_, nodes, edges) => {
    const document = retrying(nodes, `start.next>tries ${edges}`, { subgraphs });
    expect(fates(play(document, {}, failsLate))).toEqual(['new sent ok', 'new unsent unknown']);
    expect(fates(play(document, {}, { pay: ['unknown', 'ok'] }))).toEqual(['new sent unknown', 'new unsent unknown']);
  });

  test('is a repeat if the time was kept before the first try', () => {
    const document = retrying({ stamp, pay: pay('n') }, 'start.next>stamp stamp.next>tries tries.again>pay');
    expect(fates(play(document, {}, failsLate))).toEqual(['new sent ok', 'repeat unsent ok']);
  });

  test('is not what the next instalment is', () => {
    const nodes = { tries: loop(), pay: pay(SECONDS), wait: { kind: 'delay', for: "duration('1h')" } };
    const document = paying(nodes, 'start.next>tries tries.again>pay pay.ok>wait wait.next>tries tries.exhausted>done');
    expect(fates(play(document))).toEqual(['new sent ok', 'new sent ok']);
  });
});
