import { describe, expect, test } from 'vitest';
import { drive, errorsOf, fixture, graph, planOf, play, TEXT, tool } from '../../test/graphs.ts';
import { clerk, work } from '../../test/specialists.ts';
import { simulate } from '../simulate/simulate.ts';

const DAY = 86_400_000;
const waiting = (keys, more) => graph({ wait: { kind: 'delay', ...keys } }, 'start.next>wait wait.next>done', more);
const hours = (count) => ({ kind: 'delay', for: `duration('${count}h')` });

test.each([
  [{ for: "duration('24h')" }, DAY],
  [{ for: "duration('1500us')" }, 2],
  [{ for: "duration('2500000h')" }, 2_500_000 * 3_600_000],
  [{ until: "timestamp('2026-01-02T05:30:00+05:30')" }, DAY],
  [{ until: "now() + duration('90s')" }, 90_000],
  [{ until: "timestamp('9999-12-31T00:00:00Z')" }, Date.parse('9999-12-31') - Date.parse('2026-01-01')],
])('a delay of %j takes its time', (keys, elapsedMs) => {
  const run = play(waiting(keys));
  expect(run).toMatchObject({ status: 'succeeded', elapsedMs });
  expect(run.of('delay.started')).toMatchObject([{ node: 'wait', until: elapsedMs }]);
});

test.each([{ for: "duration('0')" }, { for: "duration('-1h')" }, { until: "timestamp('1999-01-01T00:00:00Z')" }])(
  'a delay of %j takes no time, and does not wait',
  (keys) => {
    const run = play(waiting(keys));
    expect([run.status, run.elapsedMs, run.of('delay.started')]).toEqual(['succeeded', 0, []]);
  },
);

test.each([
  [{}, 'invalid-document', 'Say how long'],
  [{ for: "duration('1h')", until: 'now()' }, 'invalid-document', 'Remove one'],
  [{ for: '1000' }, 'bad-expression', 'must give a duration'],
  [{ for: 'now()' }, 'bad-expression', 'must give a duration'],
  [{ until: "'2027-01-01T00:00:00Z'" }, 'bad-expression', 'must give a time'],
])('a delay of %j is an error', (keys, code, words) => {
  expect(errorsOf(waiting(keys))).toMatchObject([{ code, node: 'wait', message: expect.stringContaining(words) }]);
});

test.each([
  ['duration(text)', 'is not a duration'],
  ['dyn(text)', 'it gives text rather than a duration'],
])('a delay for %s fails the run', (source, words) => {
  const run = play(waiting({ for: source }, { state: { text: { ...TEXT, default: 'soon' } } }));
  expect(run).toMatchObject({ status: 'failed', problem: { node: 'wait', message: expect.stringContaining(words) } });
});

test('a run in a delay is waiting, takes no answer, and goes on no sooner than its time', () => {
  const driver = drive(waiting(hours(24)));
  const { id } = driver.last('delay');
  expect(driver.send({ type: 'answer', id, answer: { port: 'next' } }).rejection.code).toBe('not-open');
  expect(driver.send({ type: 'tick', now: DAY - 1 })).toMatchObject({
    wakeAt: DAY,
    run: { snapshot: { status: 'waiting' } },
  });
  expect(driver.send({ type: 'tick', now: DAY }).run.snapshot.status).toBe('succeeded');
});

test('a cancel ends a delay at once', () => {
  const { result } = simulate(planOf(waiting(hours(24))), { name: '', cancelAfterMs: 5 });
  expect(result).toMatchObject({ status: 'cancelled', elapsedMs: 5, path: ['start.next'] });
});

const twoDelays = (fork = {}) =>
  graph(
    { fork: { kind: 'fanout', branches: ['x', 'y'], ...fork }, long: hours(3), short: hours(1), all: { kind: 'join' } },
    'start.next>fork fork.x>long fork.y>short long.next>all short.next>all all.ok>done all.partial>done',
  );

test('delays in branches pass together, and a fan-out’s timeout gives one up', () => {
  expect(play(twoDelays()).elapsedMs).toBe(3 * 3_600_000);
  const cut = play(twoDelays({ timeoutMs: 7_200_000 }));
  expect([cut.elapsedMs, cut.path.slice(-2)]).toEqual([7_200_000, ['short.next', 'all.partial']]);
});

test('a delay in a subgraph is not charged to the specialist that called it', () => {
  const subgraphs = { cool: { ...waiting(hours(24)), description: 'Waits a day.' } };
  const run = work(clerk({ tools: [{ graph: 'cool', budget: { ms: 500 } }], budget: { ms: 1000 } }, { subgraphs }));
  run.asks('cool');
  expect(run.send({ type: 'tick', now: 1 })).toMatchObject({ wakeAt: DAY, run: { snapshot: { status: 'waiting' } } });
  run.send({ type: 'tick', now: DAY });
  expect(run.told()).toMatchObject([{ port: 'succeeded' }]);
  expect(run.last('model').deadline).toBe(DAY + 1000);
});

describe('skipping a delay', () => {
  test('moves the run’s clock, so that a rule on its time holds, and leaves timers on the host’s clock', () => {
    const driver = drive(fixture('time/cooling-off.json'), { amount: 5 });
    driver.reply({ port: 'ok', value: {} });
    const { events, wakeAt, run } = driver.send({ type: 'skip', now: 400 });
    expect(events[0]).toMatchObject({ type: 'delay.skipped', at: 400, ms: DAY - 400 });
    expect(events.at(-1)).toMatchObject({ type: 'call.started', tool: 'pay', at: DAY });
    expect([run.snapshot.aheadMs, wakeAt]).toEqual([DAY - 400, 400 + driver.last('call').timeoutMs]);
  });

  test('takes the first to end unless one is named, which also ends those before it', () => {
    const [first, named] = [drive(twoDelays()), drive(twoDelays())];
    first.send({ type: 'skip' });
    expect(first.result()).toMatchObject({ status: 'waiting', elapsedMs: 3_600_000 });
    named.send({ type: 'skip', delay: named.last('delay', 'long').id });
    expect(named.result().path.slice(-3)).toEqual(['short.next', 'long.next', 'all.ok']);
  });

  test('is refused where the run is in none', () => {
    const driver = drive(
      graph({ a: { kind: 'tool', tool: 'a' } }, 'start.next>a a.ok>done', { tools: { a: tool('read') } }),
    );
    expect(driver.send({ type: 'skip' }).rejection.code).toBe('not-open');
    expect(drive(twoDelays()).send({ type: 'skip', delay: 'd99' }).rejection.message).toContain('"d99"');
  });
});
