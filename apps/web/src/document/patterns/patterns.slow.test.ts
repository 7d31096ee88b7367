import { compile, runScenario } from '@interlock/engine';
import type { GraphDocument } from '@interlock/shared';
import { afterAll, describe, expect, test } from 'vitest';
import { createProver } from '../../../../../packages/prover/src/index.ts';
import transfer from '../../../../../templates/transfer.json';
import { approversRules, ruleFrom, timeRules } from '../common-rules.ts';
import type { Exit } from '../edges.ts';
import { fixesFor } from '../fixes.ts';
import { Draft } from './draft.ts';
import { fieldsWithValue } from './inputs.ts';
import {
  approvalAbove,
  classifierWithSpecialists,
  exitForApproval,
  oneTimeCode,
  parallelChecks,
  retry,
} from './patterns.ts';
import { callback, coolingOff, countables, dailyLimit, holdWithUndo, twoApprovers } from './payments.ts';

const prover = createProver({ timeoutMs: 120_000 });
afterAll(() => prover.close());

const START = { from: 'start', port: 'next' };
const blank: GraphDocument = {
  interlock: 1,
  name: 'Blank',
  nodes: [
    { id: 'start', kind: 'start' },
    { id: 'done', kind: 'end', outcome: 'succeeded' },
  ],
  edges: [{ ...START, to: 'done' }],
};

/** A graph whose one step is `node`, which is left by `port`. */
const around = (node, port, rest = {}): GraphDocument => ({
  ...blank,
  nodes: [...blank.nodes, node],
  edges: [
    { ...START, to: node.id },
    { from: node.id, port, to: 'done' },
  ],
  ...rest,
});
const running = (graph, subgraphs?) => around({ id: 'run', kind: 'subgraph', graph }, 'succeeded', { subgraphs });

const PATTERNS: Record<string, (draft: Draft, exit: Exit) => string> = {
  approval: (draft, exit) => approvalAbove(draft, exit, 10_000, fieldsWithValue(draft, exit, ['integer'])[0]),
  code: oneTimeCode,
  checks: (draft, exit) => parallelChecks(draft, exit, ['Fraud check', 'जाँच']),
  retry,
  classifier: classifierWithSpecialists,
  cooling: coolingOff,
  callback,
  approvers: twoApprovers,
  hold: holdWithUndo,
};

/** The solver's warnings include `vacuous-rule` and `dead-branch`, so no rule is proved by being out of reach. */
async function expectGreen(document: GraphDocument, rules: number, warnings: string[] = []) {
  expect(compile(document).diagnostics).toEqual([]);
  const proof = await prover.prove(document);
  expect(proof.diagnostics.map(({ code }) => code)).toEqual(warnings);
  expect(proof.rules).toHaveLength(rules);
  for (const { id, verdict } of proof.rules) expect(verdict, id).toBe(id.startsWith('quota:') ? 'enforced' : 'proved');
}

describe.each(Object.entries(PATTERNS))('the pattern %s is green', (_, add) => {
  test('in a blank graph, and twice in one graph', async () => {
    const draft = new Draft({ root: blank, path: [] });
    add(draft, START);
    await expectGreen(draft.root, 1);
    add(draft, START);
    await expectGreen(draft.root, 2);
  });

  test('after an open port', async () => {
    const draft = new Draft({ root: { ...blank, nodes: blank.nodes.slice(0, 1), edges: [] }, path: [] });
    add(draft, START);
    await expectGreen(draft.root, 1);
  });

  test('on one of two edges to a node', async () => {
    const root = around({ id: 'route', kind: 'router', cases: [{ port: 'yes', when: 'urgent' }] }, 'yes', {
      state: { urgent: { type: 'boolean' } },
      inputs: ['urgent'],
    });
    root.edges.push({ from: 'route', port: 'otherwise', to: 'done' });
    const draft = new Draft({ root, path: [] });
    add(draft, { from: 'route', port: 'yes' });
    await expectGreen(draft.root, 1);
  });

  test('inside a subgraph that another subgraph runs, and in the main graph as well', async () => {
    const inner = new Draft({ root: running('a', { a: running('b'), b: blank }), path: ['b'] });
    add(inner, START);
    await expectGreen(inner.root, 1);
    const outer = new Draft({ root: inner.root, path: [] });
    add(outer, START);
    await expectGreen(outer.root, 2);
  });

  test('in Funds transfer', async () => {
    const draft = new Draft({ root: transfer, path: [] });
    const { rules } = await prover.prove(transfer);
    add(draft, { from: 'get_balance', port: 'ok' });
    // The template itself asks a person after it has read the balance.
    await expectGreen(draft.root, rules.length + 1, ['stale-read']);
  });
});

function refund(): GraphDocument {
  const description = 'Refunds an amount in rupees. Use it only once.';
  const input = { type: 'object', properties: { sum: { type: 'integer' } }, required: ['sum'] };
  const root = around({ id: 'pay', kind: 'tool', tool: 'refund', args: { sum: 'amount' } }, 'ok', {
    state: { amount: { type: 'integer' } },
    inputs: ['amount'],
    tools: { refund: { description, effect: 'irreversible', connection: 'shop', input } },
  });
  root.nodes.push({ id: 'unsure', kind: 'end', outcome: 'unknown' });
  root.edges.push({ from: 'pay', port: 'unknown', to: 'unsure' });
  return root;
}

function guardedRefund(): GraphDocument {
  const root = refund();
  const draft = new Draft({ root, path: [] });
  approvalAbove(draft, exitForApproval(root, { from: 'pay', port: 'ok' }), 10_000, 'amount');
  return draft.root;
}

test('an approval goes before an irreversible call, and covers it above the limit', async () => {
  const graph = guardedRefund();
  expect(graph.tools?.refund?.approvalWaivedWhen).toBe('args.sum <= 10000');
  await expectGreen(graph, 2);
});

test.each([
  ['"when":"amount > 10000"}', 5000, 5000],
  ['"when":"amount > 10000"}', 50_000, 10_000],
  ['"when":"amount > 10000","require"', 50_000, 10_000],
  ['args.sum <= 10000', 50_000, 10_000],
])('changing %s alone to %i gives a warning, whose fix makes all three %i', (text, amount, mended) => {
  const source = JSON.stringify(guardedRefund());
  const changed = JSON.parse(source.replace(text, text.replace('10000', String(amount))));
  const { diagnostics } = compile(changed);
  expect(diagnostics).toMatchObject([{ code: 'limits-differ' }]);
  expect(fixesFor(changed, diagnostics[0])[0].apply(changed)).toEqual(
    JSON.parse(source.replaceAll('10000', `${mended}`)),
  );
});

test('a new input is given to the scenarios, which still pass', () => {
  const scenarios = [{ name: 'Plain', expect: { status: 'succeeded' as const } }];
  const draft = new Draft({ root: { ...blank, scenarios }, path: [] });
  approvalAbove(draft, START, 10_000);
  expect(runScenario(compile(draft.root).plan, draft.root.scenarios[0]).failures).toEqual([]);
});

test('a field that has no value yet is not offered', () => {
  const [before, after] = [START, { from: 'get_balance', port: 'ok' }].map((exit) =>
    fieldsWithValue({ root: transfer, path: [] }, exit, ['integer']),
  );
  expect(before).not.toContain('balance');
  expect(after).toContain('balance');
});

const verdictsOf = async (document: GraphDocument) =>
  Object.fromEntries((await prover.prove(document)).rules.map(({ id, verdict }) => [id, verdict]));
const edited = (document: GraphDocument, from: string, to: string): GraphDocument =>
  JSON.parse(JSON.stringify(document).replace(from, to));

test('a daily limit brings its own call to a blank graph, and is enforced', async () => {
  const draft = new Draft({ root: blank, path: [] });
  dailyLimit(draft, START, 500);
  dailyLimit(draft, START, 900);
  expect(compile(draft.root).diagnostics).toEqual([]);
  expect(await verdictsOf(draft.root)).toEqual({
    'quota:daily_book_amount': 'enforced',
    'quota:daily_book_amount_2': 'enforced',
  });
});

describe('the payout patterns around one payment', () => {
  const draft = new Draft({ root: refund(), path: [] });
  const afterPayment = { from: 'pay', port: 'ok' };
  for (const add of [coolingOff, holdWithUndo, twoApprovers]) add(draft, afterPayment);
  dailyLimit(draft, afterPayment, 50_000, countables(draft.graph)[0]);
  const { root } = draft;

  test('are green together', async () => {
    expect(compile(root).diagnostics).toEqual([]);
    expect(root.quotas).toEqual({
      daily_refund: { tools: ['refund'], amount: 'args.sum', max: 50_000, windowMs: 86_400_000 },
    });
    expect(await verdictsOf(root)).toEqual({
      'cooled-off': 'proved',
      'funds-held': 'proved',
      'two-approvers': 'proved',
      'approval:refund': 'proved',
      'quota:daily_refund': 'enforced',
    });
  });

  test.each([
    ['cooled-off', `"for":"duration('24h')"`, `"for":"duration('1ms')"`],
    ['two-approvers', '"quorum":2', '"quorum":1'],
  ])('break the rule %s when they are weakened', async (rule, from, to) => {
    expect((await verdictsOf(edited(root, from, to)))[rule]).toBe('broken');
  });

  test('prove the common rules that they meet, and no other', async () => {
    const place = { root, path: [] };
    const atRefund = (type: 'fresh' | 'cooled', step: string, ms: number) => ({
      ...timeRules(place, type, step)[0],
      ms,
    });
    const rules = [
      atRefund('cooled', 'start_of_cooling_off', 86_400_000),
      atRefund('fresh', 'two_approvers', 300_000),
      atRefund('fresh', 'place_a_hold', 300_000),
      approversRules(place)[0],
    ].map((common, index) => ({ ...ruleFrom(root, common), id: `rule${index}` }));
    expect(await verdictsOf({ ...root, rules })).toMatchObject({
      rule0: 'proved',
      rule1: 'proved',
      rule2: 'broken',
      rule3: 'proved',
    });
  });
});
