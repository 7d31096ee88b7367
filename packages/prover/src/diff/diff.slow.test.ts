import { compile, simulate } from '@interlock/engine';
import { afterAll, expect, test } from 'vitest';
import { fixture, routed, VALID_FIXTURES } from '../cover/testing.ts';
import { createProver } from '../prover.ts';

const prover = createProver({ timeoutMs: 240_000 });
afterAll(() => prover.close());

const resultOf = (document, scenario) => simulate(compile(document).plan, scenario).result;

/** Without its scenarios, so that whatever is found is the solver's find. */
function transferWith(change = () => {}) {
  const { scenarios: _, ...document } = fixture('transfer');
  change((id) => document.nodes.find((node) => node.id === id), document);
  return document;
}

test('labels, layout, scenarios and the order of nodes are no change', async () => {
  const tidied = transferWith((node, document) => {
    node('route').label = 'Triage';
    document.nodes.reverse();
    document.layout = { start: { x: 8, y: 8 } };
  });
  expect(await prover.diff(fixture('transfer'), tidied)).toEqual({ same: true, changes: [], examples: [] });
});

test('an end that now keeps its outcome after a payment is found, with a run that has paid', async () => {
  const { scenarios: _, ...present } = fixture('effects/after-effects');
  const old = { ...present, nodes: present.nodes.map(({ afterEffects: _flag, ...node }) => node) };
  const [gained] = (await prover.diff(old, present)).examples;
  expect([resultOf(old, gained).cause, gained.expect.status]).toEqual(['no_result', 'no_result']);
  const [lost] = (await prover.diff(present, old)).examples;
  expect(lost).toMatchObject({
    name: expect.stringMatching(/ended as “Bye”, now as Bye, outcome unknown$/),
    expect: { status: 'unknown', cause: 'no_result' },
  });
});

test('a question that now settles a payment is found', async () => {
  const { scenarios: _, ...present } = fixture('effects/a-person-settles');
  const old = { ...present, nodes: present.nodes.map(({ settles: _tools, ...node }) => node) };
  const [example] = (await prover.diff(old, present)).examples;
  expect([resultOf(old, example).status, example.expect.status]).toEqual(['unknown', 'succeeded']);
});

test('a threshold that is moved by one is found, and told in a sentence', async () => {
  const moved = transferWith((node, { tools }) => {
    node('route').cases[1].when = "risk == 'high' || amount > 50000";
    tools.execute_transfer.approvalWaivedWhen = "args.amount <= 50000 && risk == 'low'";
  });
  const { same, changes, examples, caveat } = await prover.diff(transferWith(), moved);
  expect([same, caveat]).toEqual([false, undefined]);
  expect(changes).toMatchObject([
    {
      type: 'changed',
      part: 'node',
      name: 'route',
      message: expect.stringMatching(/≥ 50,000\), and is now .* > 50,000/),
    },
    { type: 'changed', part: 'tool', name: 'execute_transfer' },
  ]);
  expect(examples[0].name).toMatch(/^Amount exactly ₹50,000, risk low: waited for “Human approval”, now does not$/);
  for (const example of examples) {
    const [was, is] = [resultOf(transferWith(), example), resultOf(moved, example)];
    expect([is.state.amount, was.entered.includes('review'), is.entered.includes('review')]).toEqual([
      50_000,
      true,
      false,
    ]);
  }
});

test('an edge that is moved shows the run that is now blocked', async () => {
  const flawed = transferWith((_, { edges }) => {
    edges.find(({ from, port }) => from === 'review' && port === 'approved').to = 'execute';
  });
  const { changes, examples } = await prover.diff(transferWith(), flawed);
  expect(changes).toMatchObject([{ part: 'edge', name: 'review.approved' }]);
  expect(examples[0]).toMatchObject({
    name: expect.stringContaining('now as blocked by the rule that “Verify the code” passed'),
    expect: { status: 'blocked' },
  });
});

test.each([
  ['an argument', (node) => Object.assign(node('confirm').args, { text: 'reference' }), /called “Notify” with text/],
  [
    'a reply',
    (node) => Object.assign(node('declined'), { reply: 'No.' }),
    /replied “The transfer was declined.”, now “No.”/,
  ],
  ['a role', (node) => Object.assign(node('review'), { role: 'intern' }), /“Human approval” now asks/],
  ['a loop', (node) => Object.assign(node('tries'), { max: 4 }), /“Ask for the code” 3 times, now 4 times/],
  [
    'a rule',
    (_, { rules }) => Object.assign(rules[0], { require: 'args.amount < balance' }),
    /^For example, amount ₹[\d,]+, balance [^\n]*blocked by the rule that the call’s amount is less than balance$/,
  ],
])('an edit to %s has an example', async (_, change, words) => {
  const { examples } = await prover.diff(transferWith(), transferWith(change));
  expect(examples.map(({ name }) => name).join('\n')).toMatch(words);
});

test.each([
  [
    'a reminder',
    () => [transferWith(), transferWith((node) => Object.assign(node('review'), { remindEveryMs: 3_600_000 }))],
  ],
  [
    'a renamed node',
    () => [transferWith(), JSON.parse(JSON.stringify(transferWith()).replaceAll('"get_balance"', '"look"'))],
  ],
  [
    'a condition outside the theory',
    () => [7, 8].map((size) => routed(`x.split('-').map(part, size(part)) == [${size}, 1]`, { type: 'string' })),
  ],
])('where %s leaves no example, the two are not called the same', async (_, documents) => {
  expect(await prover.diff(...documents())).toMatchObject({ same: false, examples: [], caveat: expect.any(String) });
});

test('a search that runs out of time says so, and still lists the edits', async () => {
  const hasty = createProver({ timeoutMs: 1 });
  const report = await hasty.diff(
    transferWith(),
    transferWith((node) => Object.assign(node('tries'), { max: 4 })),
  );
  await hasty.close();
  expect(report).toMatchObject({
    same: false,
    changes: [{ name: 'tries' }],
    caveat: expect.stringContaining('cut short'),
  });
});

const withThresholds = VALID_FIXTURES.flatMap((name) =>
  fixture(name).nodes.flatMap(({ id, cases = [] }) =>
    cases.flatMap(({ when }, index) => (/[<>]=? \d+|== \d+/.test(when) ? [[name, id, index]] : [])),
  ),
);

test.each(withThresholds)('%s: the number in %s, case %i, is moved by one', async (name, id, index) => {
  const [old, moved] = [fixture(name), fixture(name)].map((document) => ({ ...document, scenarios: [] }));
  const edited = moved.nodes.find((node) => node.id === id).cases[index];
  edited.when = edited.when.replace(/(?<=[<>=] )\d+/, (number) => String(Number(number) + 1));
  const { same, examples } = await prover.diff(old, moved);
  expect([same, examples.length > 0]).toEqual([false, true]);
  for (const example of examples) expect(resultOf(moved, example).path).not.toEqual(resultOf(old, example).path);
});
