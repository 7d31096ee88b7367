import { compile } from '@interlock/engine';
import { fixture } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { edited, greeter } from '../../testing/versions.ts';
import { reviewHashOf } from '../graphs/review-hash.ts';
import { safeguardChanges } from './safeguards.ts';

function planOf(document) {
  const { plan, diagnostics } = compile(document);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return plan;
}

const changes = (before, after) => safeguardChanges(planOf(before), planOf(after));
const transferWith = (change) =>
  edited('transfer', (graph) =>
    change({ graph, pay: graph.tools.execute_transfer, review: graph.nodes.find(({ id }) => id === 'review') }),
  );

/** Runs the subgraph `used`, of two. */
const outer = (used, checked = greeter('Hi')) => ({
  interlock: 1,
  name: 'Outer',
  subgraphs: { checked, unchecked: greeter('Hi', { rules: [] }) },
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'inner', kind: 'subgraph', graph: used },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [
    { from: 'start', port: 'next', to: 'inner' },
    { from: 'inner', port: 'succeeded', to: 'done' },
  ],
});

describe('a change of safeguards', () => {
  it.each([
    ['A rule is gone', ({ graph }) => graph.rules.pop()],
    ['checks something else', ({ graph }) => Object.assign(graph.rules[0], { when: 'amount < 0' })],
    ['checks something else', ({ graph }) => Object.assign(graph.rules[3], { at: { tool: 'notify' } })],
    ['has another author’s note', ({ graph }) => Object.assign(graph.rules[0], { description: 'All is well.' })],
    ['goes without approval', ({ pay }) => Object.assign(pay, { approvalWaivedWhen: 'true' })],
    ['less dangerous', ({ pay }) => Object.assign(pay, { effect: 'write', approvalWaivedWhen: undefined })],
    ['looked up differently', ({ pay }) => delete pay.verify],
    ['idempotency key', ({ pay }) => Object.assign(pay, { keyFrom: ['amount'] })],
    ['calls something else', ({ pay }) => Object.assign(pay, { operation: 'pay_anyone' })],
    ['accepts other arguments', ({ pay }) => delete pay.input.properties.amount.minimum],
    ['open to other people', ({ review }) => delete review.role],
    ['shows less', ({ review }) => review.shows.pop()],
    ['remember a key for longer', ({ pay }) => Object.assign(pay, { idempotentForMs: 86_400_001 })],
    ['now settles calls', ({ review }) => Object.assign(review, { settles: ['execute_transfer'] })],
    [
      'now keeps its outcome',
      ({ graph }) =>
        Object.assign(
          graph.nodes.find(({ outcome }) => outcome === 'refused'),
          { afterEffects: true },
        ),
    ],
    ['expects something else', ({ graph }) => delete graph.scenarios[0].expect],
  ])('is told: %s', (words, change) => {
    expect(changes(fixture('transfer'), transferWith(change))).toMatchObject([
      { message: expect.stringContaining(words) },
    ]);
  });

  it('is told where a tool or an approval asks less, and not where it asks more', () => {
    const strict = transferWith(({ pay, review }) => {
      Object.assign(pay, { requires: [{ tool: 'fraud_score', same: ['amount'] }], approvalWaivedWhen: undefined });
      review.notBy = ['ask_code'];
    });
    expect(changes(fixture('transfer'), strict)).toEqual([]);
    expect(changes(strict, fixture('transfer')).map(({ before, after }) => [before, after])).toEqual([
      ['none', "args.amount < 50000 && risk == 'low'"],
      ['fraud_score (same amount)', 'none'],
      ['ask_code', 'none'],
    ]);
  });

  it('is not told where a run ends unknown in more cases', () => {
    const lax = transferWith(({ graph, pay, review }) => {
      pay.idempotentForMs = 86_400_001;
      review.settles = ['execute_transfer'];
      graph.nodes.find(({ outcome }) => outcome === 'refused').afterEffects = true;
    });
    expect(changes(lax, fixture('transfer'))).toEqual([]);
  });

  it('is told for a subgraph, also where its rules stay but no node runs it any more', () => {
    const removed = [{ type: 'removed', part: 'rule', name: 'read-first', subgraph: ['checked'] }];
    expect(changes(outer('checked'), outer('checked', greeter('Hi', { rules: [] })))).toMatchObject(removed);
    expect(changes(outer('checked'), outer('unchecked'))).toMatchObject(removed);
  });
});

describe('what a sign-off vouches for', () => {
  const reviewHash = (document) => reviewHashOf(planOf(document));

  it('never changes for a given graph', () => {
    expect(reviewHash(fixture('transfer'))).toMatchInlineSnapshot(
      `"cd318c1ac18df956bb6e50cf93706d5bdd7bdddacb02686d6b73cf4d8663f947"`,
    );
  });

  it('includes the wording of a subgraph’s rule', () => {
    const reworded = greeter('Hi', { rules: [{ ...greeter('').rules[0], description: 'It never pays.' }] });
    expect(reviewHash(outer('checked', reworded))).not.toBe(reviewHash(outer('checked')));
  });
});

describe('a change of limits and waits', () => {
  const found = (name, change) =>
    changes(fixture(`time/${name}`), edited(`time/${name}`, change)).filter(({ part }) => part !== 'scenario');
  const quota = (more) => (graph) => Object.assign(graph.quotas.daily, more);
  const node = (kind, more) => (graph) =>
    Object.assign(
      graph.nodes.find((one) => one.kind === kind),
      more,
    );
  const requirement = (more) => (graph) => Object.assign(graph.tools.cancel_order.requires[0], more);

  it.each([
    ['allows more', 'daily-limit', quota({ max: 1001 })],
    ['has a shorter window', 'daily-limit', quota({ windowMs: 1000 })],
    ['no longer counts other runs', 'daily-limit', quota({ windowMs: undefined })],
    ['adds up something else', 'daily-limit', quota({ amount: undefined })],
    ['is divided into other counts', 'daily-limit', quota({ by: 'amount' })],
    ['is gone', 'daily-limit', (graph) => delete graph.quotas],
    ['needs fewer people', 'quorum', node('interrupt', { quorum: 1 })],
    ['is shorter', 'cooling-off', node('delay', { for: "duration('1ms')" })],
    ['may be shorter', 'cooling-off', node('delay', { for: undefined, until: 'now()' })],
    ['is gone', 'cooling-off', (graph) => delete node('delay', { kind: 'say', text: 'Go.' })(graph).for],
    ['is no longer undone', 'hold-is-released', (graph) => delete graph.tools.hold.undo],
    ['in another way', 'hold-is-released', (graph) => Object.assign(graph.tools.hold.undo.args, { id: "'H'" })],
    ['requires less', 'order-desk', requirement({ where: 'true' })],
    ['requires less', 'order-desk', requirement({ where: undefined })],
  ])('is reported: %s, in %s', (message, name, change) => {
    expect(found(name, change)).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  it.each([
    ['a lower limit', 'daily-limit', quota({ max: 999 })],
    ['a longer window', 'daily-limit', quota({ windowMs: 86_400_001 })],
    ['one count for everyone', 'daily-limit', quota({ by: undefined })],
    ['a larger quorum', 'quorum', node('interrupt', { quorum: 3 })],
    ['a longer delay', 'cooling-off', node('delay', { for: "duration('100h')" })],
  ])('is not reported for %s', (_, name, change) => {
    expect(found(name, change)).toEqual([]);
  });

  it.each([
    ['withinMs', (ms) => requirement({ withinMs: ms })],
    ['sendWithinMs', (ms) => (graph) => Object.assign(graph.tools.pay, { sendWithinMs: ms })],
  ])('is reported for a %s that is longer or gone, and for no other', (_, within) => {
    const count = (was, is) =>
      changes(edited('time/order-desk', within(was)), edited('time/order-desk', within(is))).length;
    expect([count(5, 6), count(5, undefined), count(5, 4), count(undefined, 5)]).toEqual([1, 1, 0, 0]);
  });

  it('says in sentences what a quota was and is', () => {
    expect(found('daily-limit', quota({ max: 9000 }))).toMatchObject([
      {
        part: 'quota',
        name: 'daily',
        before: expect.stringContaining('1,000'),
        after: expect.stringContaining('9,000'),
      },
    ]);
  });
});
