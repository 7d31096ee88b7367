import fc from 'fast-check';
import { expect, test } from 'vitest';
import { structureOf } from '../drawing/structure.ts';
import { graphWith, toolWith } from '../topology/testing.ts';
import { nodesUsing } from './users.ts';
import { MOST_WAYS, waysTo } from './ways.ts';

const PAY = toolWith([], {
  effect: 'irreversible',
  approvalWaivedWhen: 'amount <= 10000',
  requires: [{ tool: 'check' }],
});

/** An edge is written `from.port.to`. */
function graphOf(nodes, edges: string[], more = {}) {
  return {
    interlock: 1,
    name: 'Ways',
    state: { amount: { type: 'integer' } },
    tools: { pay: PAY, check: toolWith() },
    nodes: [{ id: 'start', kind: 'start' }, { id: 'pay', kind: 'tool', tool: 'pay' }, ...nodes],
    edges: edges.map((edge) => edge.split('.')).map(([from, port, to]) => ({ from, port, to })),
    ...more,
  };
}

const waysIn = (root) => waysTo({ root, graph: root }, structureOf(root), 'pay');
const texts = (guards) => guards.map(({ text }) => text);
const router = (id, ...whens) => ({
  id,
  kind: 'router',
  cases: whens.map((when, index) => ({ port: `c${index}`, when })),
});
const APPROVAL = { id: 'review', kind: 'interrupt', question: 'Pay?', authorizes: ['pay'], role: 'risk' };

const REFUND = graphOf(
  [
    { id: 'fork', kind: 'fanout', branches: ['a', 'b'] },
    { id: 'fraud', kind: 'tool', tool: 'check' },
    { id: 'stock', kind: 'tool', tool: 'check' },
    { id: 'join', kind: 'join' },
    router('size', 'amount > 10000'),
    APPROVAL,
  ],
  [
    'start.next.fork',
    'fork.a.fraud',
    'fork.b.stock',
    'fraud.ok.join',
    'stock.ok.join',
    'join.ok.size',
    'size.c0.review',
    'size.otherwise.pay',
    'review.approved.pay',
  ],
  {
    inputs: ['amount'],
    rules: [{ id: 'cap', at: { tool: 'pay' }, when: "passed('fraud.ok')", require: 'amount < 90000' }],
  },
);

test('parallel checks are one way, and each way has its own guards', () => {
  const { count, isExact, always, listed, links } = waysIn(REFUND);
  expect([count, isExact, links.length]).toEqual([2n, true, REFUND.edges.length]);
  expect(texts(always)).toEqual([
    'In parallel: “Fraud”, “Stock”',
    '“Join”: ok',
    'Only after Check',
    'When “Fraud” passed, only if amount < 90,000',
  ]);
  expect(listed.map(({ guards }) => texts(guards))).toEqual([
    ['“Size”: amount ≤ 10,000', 'Nobody approves, so it is blocked unless amount ≤ 10,000'],
    ['“Size”: amount > 10,000', 'A person (risk) approves at “Review”'],
  ]);
});

const isBlocked = ({ guards }) => texts(guards).some((text) => text.startsWith('Nobody approves'));

test('one approval covers only the first of two calls', () => {
  const nodes = [APPROVAL, { id: 'again', kind: 'tool', tool: 'pay' }];
  const { listed } = waysIn(graphOf(nodes, ['start.next.review', 'review.approved.pay', 'pay.ok.again']));
  expect(listed.map((way) => [way.caller, isBlocked(way)])).toEqual([
    ['pay', false],
    ['again', true],
  ]);
});

test.each([
  [['join.ok.pay'], false],
  [['join.partial.pay'], true],
  [['join.ok.pay', 'review.rejected.join'], true],
])('with %j, a call after an approval in a branch is blocked: %s', (edges, expected) => {
  const nodes = [{ id: 'fork', kind: 'fanout', branches: ['a', 'b'] }, APPROVAL, { id: 'join', kind: 'join' }];
  const graph = graphOf(nodes, ['start.next.fork', 'fork.a.review', 'fork.b.join', 'review.approved.join', ...edges]);
  expect(waysIn(graph).listed.map(isBlocked)).toEqual([expected]);
});

test('among 2⁶⁰ ways and more, those on which nobody approves are listed first', () => {
  const ids = Array.from({ length: 60 }, (_, index) => index);
  const graph = graphOf(
    [
      router('first', 'amount > 5'),
      APPROVAL,
      ...ids.flatMap((n) => [router(`r${n}`, 'amount > 1'), { id: `s${n}`, kind: 'say', text: 'Hi' }]),
    ],
    [
      'start.next.first',
      'first.c0.review',
      'review.approved.pay',
      'first.otherwise.r0',
      ...ids.flatMap((n) => {
        const next = n === 59 ? 'pay' : `r${n + 1}`;
        return [`r${n}.c0.s${n}`, `s${n}.next.${next}`, `r${n}.otherwise.${next}`];
      }),
    ],
  );
  const { count, isExact, listed, links } = waysIn(graph);
  expect([count, isExact, listed.length, links.length]).toEqual([2n ** 60n + 1n, true, MOST_WAYS, graph.edges.length]);
  expect(listed[0].guards.at(-1).text).toBe('Nobody approves, so it is blocked unless amount ≤ 10,000');
});

test('in any graph of routers, the count and the guards of every way agree with trying all paths', () => {
  const names = ['r0', 'r1', 'r2', 'r3', 'r4', 'r5', 'r6', 'pay', 'pay_too'];
  const targets = fc.array(fc.uniqueArray(fc.constantFrom(...names), { minLength: 3, maxLength: 3 }), {
    minLength: 7,
    maxLength: 7,
  });
  fc.assert(
    fc.property(targets, (chosen) => {
      const edges = chosen.flatMap((three, n) =>
        three.map((to, index) => `r${n}.${['c0', 'c1', 'otherwise'][index]}.${to}`),
      );
      const nodes = [
        ...chosen.map((_, n) => router(`r${n}`, 'amount > 2', 'amount > 1')),
        { id: 'pay_too', kind: 'tool', tool: 'pay' },
      ];
      const graph = graphOf(nodes, ['start.next.r0', ...edges]);
      const pathsFrom = (path: string[]): string[][] =>
        path.at(-1).startsWith('pay')
          ? [path]
          : graph.edges.flatMap(({ from, to }) =>
              from === path.at(-1) && !path.includes(to) ? pathsFrom([...path, to]) : [],
            );
      const paths = pathsFrom(['r0']);
      const hops = paths.map((path) => path.slice(1).map((to, index) => `${path[index]} ${to}`));
      const { count, isExact, always, listed } = waysIn(graph);
      expect(isExact ? count === BigInt(paths.length) : count <= paths.length).toBe(true);
      expect(listed).toHaveLength(Math.min(paths.length, MOST_WAYS));
      expect(
        always.filter(({ type }) => type === 'condition').map(({ text }) => text.slice(1, 3).toLowerCase()),
      ).toEqual(
        (hops[0] ?? []).filter((hop) => hops.every((other) => other.includes(hop))).map((hop) => hop.slice(0, 2)),
      );
    }),
    { seed: 15, numRuns: 100 },
  );
});

const using = (root, type, name) => [...nodesUsing({ root, graph: root }, { type, name })].sort();

test('a tool, a field and a rule each light the nodes that use them', () => {
  expect(using(REFUND, 'tool', 'pay')).toEqual(['pay', 'review']);
  expect(using(REFUND, 'tool', 'check')).toEqual(['fraud', 'stock']);
  expect(using(REFUND, 'field', 'amount')).toEqual(['pay', 'size', 'start']);
  expect(using(REFUND, 'rule', 'cap')).toEqual(['fraud', 'pay']);
});

test('a tool lights a subgraph that calls the same operation further in, and a way leads there', () => {
  const subgraphs = {
    outer: graphWith({}, { tools: [{ graph: 'inner' }] }).root,
    inner: graphWith({ send: { ...PAY, operation: 'pay' } }).root,
    other: graphWith({ pay: { ...PAY, connection: 'elsewhere' } }).root,
  };
  const nodes = ['outer', 'other'].map((id) => ({ id, kind: 'subgraph', graph: id }));
  const graph = graphOf(nodes, ['start.next.other', 'other.succeeded.outer'], { subgraphs });
  expect(using(graph, 'tool', 'pay')).toEqual(['outer', 'pay']);
  const { listed, always } = waysIn(graph);
  expect(listed.map(({ caller }) => caller)).toEqual(['outer']);
  // The outer tool's `requires` does not hold in the subgraph.
  expect(texts(always)).toEqual(['“Other”: succeeded']);
});
