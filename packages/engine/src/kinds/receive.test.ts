import { describe, expect, it } from 'vitest';
import { drive, errorsOf, fixture, graph, INT, LOG, planOf, play, TEXT } from '../../test/graphs.ts';
import { runScenario, scenarioOf, simulate, withoutSecrets } from '../index.ts';

const PAID = { schema: { type: 'object', properties: { amount: INT }, required: ['amount'] }, example: { amount: 7 } };
const WAIT = { kind: 'receive', event: 'paid', key: 'ref', save: { amount: 'result.amount' }, timeoutMs: 1000 };
const state = { ref: { ...TEXT, default: 'A' }, amount: { ...INT, default: 0 } };
const waiting = (node = {}, more = {}) =>
  graph({ wait: { ...WAIT, ...node }, done: { output: { amount: 'amount' } } }, 'start.next>wait wait.ok>done', {
    state,
    inputs: ['ref'],
    events: { paid: PAID },
    ...more,
  });
const ok = (value, afterMs?) => ({ port: 'ok', value, afterMs });

describe('the example of a rail that calls back', () => {
  const document = fixture('time/rail-calls-back.json');
  it.each(document.scenarios)('meets its scenario $name, which its events give back', (scenario) => {
    const plan = planOf(document);
    expect(runScenario(plan, scenario).failures).toEqual([]);
    const { result, events } = simulate(plan, scenario);
    expect(simulate(plan, scenarioOf(plan, events, 'Again')).result).toEqual(result);
  });
});

describe('the compiler', () => {
  it.each([
    [waiting({ event: 'payd' }), { code: 'unknown-reference', node: 'wait', path: ['event'], meant: 'paid' }],
    [waiting({ key: 'amount' }), { code: 'bad-expression', node: 'wait', path: ['key'] }],
    [waiting({ save: { ref: 'result.amount' } }), { code: 'bad-expression', path: ['save', 'ref'] }],
    [waiting({}, { state: { ...state, ref: { ...TEXT, writeOnly: true } } }), { code: 'secret-leak', path: ['key'] }],
    [waiting({}, { events: { paid: { ...PAID, example: {} } } }), { event: 'paid', path: ['example'] }],
    [waiting({ save: {} }, { events: { paid: { schema: { pattern: '(' } } } }), { event: 'paid', path: ['schema'] }],
  ])('reports a faulty receive or event (%#)', (document, expected) => {
    expect(errorsOf(document)).toMatchObject([expected]);
  });

  it('lets a subgraph wait for an event of the graph around it', () => {
    const { events, ...inner } = waiting();
    const outer = graph({ sub: { kind: 'subgraph', graph: 'inner' } }, 'start.next>sub sub.succeeded>done', {
      events,
      subgraphs: { inner },
    });
    expect(play(outer, {}, { 'sub/wait': 'ok' }).status).toBe('succeeded');
  });
});

describe('a receive in a scenario', () => {
  it.each([
    ['takes an event that comes at its deadline', [ok({ amount: 5 }, 1000)], 'succeeded', 1000, 5],
    ['takes the example if the reply has no value', ['ok'], 'succeeded', 0, 7],
    ['expires before a later event', [ok({ amount: 5 }, 1001)], 'no_result', 1000],
    ['expires if told to', ['expired'], 'no_result', 1000],
    ['expires with no reply', [], 'no_result', 1000],
    ['goes on waiting after an event that does not fit', [ok({}, 10)], 'no_result', 1000],
    ['takes the reply after one that does not fit', [ok({}, 10), ok({ amount: 5 }, 20)], 'succeeded', 30, 5],
  ])('%s', (_, wait, status, elapsedMs, amount?) => {
    const run = play(waiting(), {}, { wait });
    expect([run.status, run.elapsedMs, run.output?.amount]).toEqual([status, elapsedMs, amount]);
  });

  it('shows why an event was skipped', () => {
    const skipped = play(waiting(), {}, { wait: ok({ amount: 'five' }) }).of('event.skipped');
    expect(skipped).toMatchObject([{ node: 'wait', event: 'paid', message: expect.stringContaining('mount') }]);
  });

  it('refuses a reply that only a question has', () => {
    expect(play(waiting(), {}, { wait: 'approved' }).error).toContain('cannot be “approved”');
  });

  it.each(['', ' \t', 'x'.repeat(257), 'a\0b'])('fails on the key %j', (ref) => {
    expect(play(waiting(), { ref })).toMatchObject({ status: 'failed', problem: { node: 'wait', code: 'failed' } });
  });

  it('is dropped when the fan-out around it times out', () => {
    const document = graph(
      {
        fork: { kind: 'fanout', branches: ['a', 'b'], timeoutMs: 50 },
        wait: WAIT,
        note: { kind: 'say', text: 'Hi' },
        meet: { kind: 'join' },
      },
      'start.next>fork fork.a>wait fork.b>note wait.ok>meet note.next>meet meet.ok>done',
      { state: { ...state, log: LOG }, events: { paid: PAID } },
    );
    const run = play(document);
    expect([run.elapsedMs, run.of('receive.closed').map(({ port }) => port)]).toEqual([50, [undefined]]);
  });
});

describe('a receive in a run', () => {
  const offer = (driver, value, more = {}) =>
    driver.send({ type: 'event', id: driver.last('receive').id, event: { id: 'e', value }, ...more });

  it('makes the run wait, with no question, and refuses an answer', () => {
    const driver = drive(waiting());
    const { rejection } = driver.send({ type: 'answer', id: driver.last('receive').id, answer: { port: 'ok' } });
    expect([rejection.code, driver.result().status]).toEqual(['not-open', 'waiting']);
  });

  it.each([
    [1000, 'succeeded'],
    [1001, 'no_result'],
  ])('after an outage, with an event that was stored at %i, ends %s', (arrivedAt, status) => {
    const driver = drive(waiting());
    offer(driver, { amount: 1 }, { now: 9000, arrivedAt });
    expect(driver.result().status).toBe(status);
  });

  it('logs only the first 20 events that it skips', () => {
    const driver = drive(waiting());
    for (let count = 0; count < 30; count++) offer(driver, {});
    expect(driver.events.filter(({ type }) => type === 'event.skipped')).toHaveLength(20);
  });

  describe('whose event holds a secret', () => {
    const schema = { type: 'object', properties: { code: { ...TEXT, writeOnly: true, maxLength: 8 }, note: TEXT } };
    const document = waiting(
      { save: { code: 'result.code', note: 'result.note' } },
      { events: { paid: { schema } }, state: { ...state, code: { ...TEXT, writeOnly: true }, note: TEXT } },
    );
    const value = { code: 'hunter22', note: 'It is hunter22' };

    it('shows it nowhere, whether the event fits or not', () => {
      const driver = drive(document);
      offer(driver, { code: 'hunter22 and more' });
      offer(driver, value);
      expect(driver.run.snapshot.scopes[''].state).toMatchObject({ code: '***', note: 'It is ***' });
      expect(JSON.stringify([driver.events, driver.run.snapshot])).not.toContain('hunter22');
    });

    it('leaves it out of a simulation that is shared', () => {
      const { replies } = withoutSecrets(planOf(document), {}, new Map([['wait', [ok(value)]]]));
      expect(JSON.stringify([...replies])).toMatch(/^(?!.*hunter22).*"port":"ok"/);
    });
  });
});
