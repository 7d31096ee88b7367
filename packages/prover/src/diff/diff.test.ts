import { expect, test } from 'vitest';
import { fixture, routed } from '../cover/testing.ts';
import { planOf, resources } from '../testing/resources.ts';
import { changesBetweenDrafts } from './changes.ts';
import { diff } from './diff.ts';

const INTEGER = { type: 'integer' };
const diffOf = (old, present) => diff(planOf(old), planOf(present), resources);

test('a value that only the final state shows is a difference', () => {
  const setting = (x) => {
    const document = routed('true', INTEGER);
    document.nodes.push({ id: 'note', kind: 'set', assign: { x } });
    document.edges[0].to = 'note';
    document.edges.push({ from: 'note', port: 'next', to: 'route' });
    return document;
  };
  const { examples } = diffOf(setting('1'), setting('2'));
  expect(examples).toMatchObject([{ name: expect.stringContaining('ended with x 1, now with 2') }]);
});

test('a limit of an input that is moved by one is found', () => {
  const upTo = (maximum) => routed('x > 5', { ...INTEGER, maximum });
  const { examples } = diffOf(upTo(100), upTo(99));
  expect(examples).toContainEqual(
    expect.objectContaining({ name: 'For example, x 100: was a valid input, now is not' }),
  );
});

test('a condition that is only reworded is proved to behave the same', () => {
  const reworded = (schema) => diffOf(routed('x >= 100', schema), routed('x > 99', schema));
  expect(reworded(INTEGER)).toMatchObject({ same: true, changes: [{ name: 'route' }], examples: [] });
  expect(reworded({ type: 'number' })).toMatchObject({
    same: false,
    examples: [{ expect: { status: 'succeeded' } }],
  });
});

const namesOf = (old, present) => diffOf(old, present).examples.map(({ name }) => name);
const situationsOf = (...documents) => namesOf(...documents).map((name) => name.split(':')[0]);

test.each([
  ['x >= 500', 'x >= 250', INTEGER, ['X from 250 to 499']],
  ['x >= 500', 'x > 500', INTEGER, ['X exactly 500']],
  ['x > 500', 'x > 250.5', { type: 'number' }, ['X above 250.5 and up to 500']],
  ['x >= 500', 'false', INTEGER, ['X 500 or more']],
  ['x < 500', 'false', { ...INTEGER, minimum: 1 }, ['X from 1 to 499']],
  ['x < 500.0', 'false', { type: 'number' }, ['X below 500']],
  ['x >= 500', 'x >= 250 && x != 300', INTEGER, ['X from 250 to 299', 'X from 301 to 499']],
  ['x >= 500', 'x >= 250 && x % 10 == 0 || x >= 500', INTEGER, [expect.stringMatching(/^For example|^X exactly/)]],
])('from %s to %s, the runs that differ are given as ranges where that is true', (was, is, schema, expected) => {
  expect(situationsOf(routed(was, schema), routed(is, schema)).sort()).toEqual(expected);
});

function transferWith(change) {
  const document = fixture('transfer');
  change((id) => document.nodes.find((node) => node.id === id), document);
  return document;
}
const lowered = (node) => Object.assign(node('route').cases[1], { when: "risk == 'high' || amount >= 25000" });

test('a threshold of the transfer that is lowered gives the amounts that are now reviewed', () => {
  expect(namesOf(fixture('transfer'), transferWith(lowered))).toEqual([
    'Amount from ₹25,000 to ₹49,999, risk low: now waits for “Human approval”',
  ]);
});

test.each([
  [
    lowered,
    'Changed “Route by risk”: the condition of “high” was (risk is “high” or amount ≥ 50,000), and is now (risk is “high” or amount ≥ 25,000).',
  ],
  [
    (node) => Object.assign(node('review'), { timeoutMs: 5000, shows: ['amount'] }),
    'Changed “Human approval”: removed “beneficiary” and “risk” from the fields that it shows; the time limit was 24 h, and is now 5 s.',
  ],
  [(node) => node('route').cases.reverse(), 'Changed “Route by risk”: changed the order of the cases.'],
  [
    (node) => node('route').cases.push({ port: 'small', when: 'amount < 10' }),
    'Changed “Route by risk”: added “small” for (amount < 10) to the cases.',
  ],
  [
    (node) => Object.assign(node('confirm').args, { text: 'reference' }),
    "Changed “Notify”: the argument “text” was “'Transfer sent. Reference: ' + reference”, and is now “reference”.",
  ],
  [
    (_, { tools }) => Object.assign(tools.execute_transfer, { idempotent: false, requires: [{ tool: 'fraud_score' }] }),
    'Changed the tool “Execute transfer”: being safe to repeat was yes, and is now no; added “Fraud score” to the tools that must come first.',
  ],
  [
    (_, { state }) => Object.assign(state.amount, { maximum: 100000 }),
    'Changed the field “amount”: the maximum was not set, and is now 100,000.',
  ],
  [
    (_, { rules }) => Object.assign(rules[0], { require: 'args.amount < balance' }),
    'Changed a rule. It was: Before “Execute transfer”, require that the call’s amount is at most balance. It is now: Before “Execute transfer”, require that the call’s amount is less than balance.',
  ],
  [
    (_, { edges }) =>
      Object.assign(
        edges.find(({ port }) => port === 'high'),
        { to: 'execute' },
      ),
    'Changed the “high” edge of “Route by risk”: it led to “Human approval”, and now leads to “Execute transfer”.',
  ],
])('an edit is put into words (%#)', (change, message) => {
  expect(changesBetweenDrafts(fixture('transfer'), transferWith(change))).toMatchObject([{ message }]);
});

/** A graph that gives `fee` for the inputs that `when` lets through. */
function charging(when, fee) {
  const document = routed(when, INTEGER);
  Object.assign(document.nodes[2], { output: { fee } });
  return document;
}

test('an edit that changes a value for only some of the inputs on one path is not given a range', () => {
  const names = namesOf(charging('x >= 100', 'x > 1000 ? 10 : 0'), charging('x >= 100', 'x > 500 ? 10 : 0'));
  expect(names).toEqual([expect.stringMatching(/^For example, x [\d,]+: returned fee 0, now fee 10$/)]);
});

test('within a range, the values of one run are given as an example', () => {
  const doubling = (when) => {
    const document = charging(when, 'x');
    document.nodes[3] = { id: 'double', kind: 'set', assign: { x: 'x * 2' } };
    document.edges[2].to = 'double';
    document.edges.push({ from: 'double', port: 'next', to: 'taken' });
    document.state.x = { ...INTEGER, minimum: 0, maximum: 10_000 };
    return document;
  };
  expect(namesOf(doubling('x >= 500'), doubling('x >= 250'))).toEqual([
    expect.stringMatching(/^X from 250 to 499: for example, returned fee \d+, now fee \d+$/),
  ]);
});
