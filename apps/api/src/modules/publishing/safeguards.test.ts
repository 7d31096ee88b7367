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
