import { runScenario } from '@interlock/engine';
import { expect, test } from 'vitest';
import { fixture } from '../cover/testing.ts';
import { planOf, resources } from '../testing/resources.ts';
import { diff } from './diff.ts';

const nodeOf = (graph, kind) => graph.nodes.find((node) => node.kind === kind);
const undone = ({ tools }) => Object.values(tools).find(({ undo }) => undo);

/** Compares a fixture with an edited copy. The fixture's scenarios are left out, so that the search must find the runs. */
function diffAfter(name, edit) {
  const [old, present] = [0, 1].map(() => ({ ...fixture(`time/${name}`), scenarios: [] }));
  edit(present, old);
  const { same, changes, examples } = diff(planOf(old), planOf(present), resources);
  for (const example of examples) expect(runScenario(planOf(present), example).failures).toEqual([]);
  return {
    same,
    words: changes.map(({ message }) => message).join(' '),
    runs: examples.map((one) => one.name).join('\n'),
  };
}

test.each([
  [
    'cooling-off',
    (graph, old) => {
      nodeOf(graph, 'delay').for = "duration('1ms')";
      graph.rules = old.rules = [];
    },
    'The delay “Cool” went from 24 h to 1 ms.',
    'took 24 h, now 1 ms',
  ],
  ['cooling-off', (graph) => (nodeOf(graph, 'delay').for = "duration('1ms')"), 'from 24 h to 1 ms', 'now as blocked'],
  [
    'fresh-code',
    (graph) => (nodeOf(graph, 'router').cases[0].when = "since('code.approved') > duration('4m')"),
    '4 minutes',
    'called “Pay”, now does not',
  ],
  [
    'rail-calls-back',
    (graph) => (nodeOf(graph, 'receive').timeoutMs = 3_600_000),
    'the time limit was 2 d, and is now 1 h',
    'took 2 d, now 1 h',
  ],
  [
    'rail-calls-back',
    (graph) => (nodeOf(graph, 'receive').key = "'all'"),
    'the key was',
    'now for the event “settlement” with the key “all”',
  ],
  [
    'rail-calls-back',
    (graph) => graph.events.settlement.schema.properties.outcome.enum.pop(),
    'Changed the event “settlement”',
    'ended as',
  ],
  [
    'daily-limit',
    (graph) => (graph.quotas.daily.max *= 2),
    'Changed the quota “daily”: the limit was',
    'now calls “Pay”',
  ],
  ['daily-limit', (graph) => (graph.quotas = {}), 'Removed the quota “daily”.', 'now calls “Pay”'],
  ['daily-limit', (graph) => (graph.quotas.daily.windowMs = 1000), 'the window was 24 h, and is now 1 s', ''],
  [
    'daily-limit',
    (graph, old) => {
      old.quotas.daily = { tools: ['pay'], amount: 'args.amount', max: 250 };
      graph.quotas.daily = { ...old.quotas.daily, max: 500 };
    },
    'the limit was 250, and is now 500',
    'now calls “Pay”',
  ],
  [
    'order-desk',
    (graph) => delete graph.tools.cancel_order.requires[0].where,
    'the condition on the earlier call',
    'now calls “Cancel order”',
  ],
  [
    'cooling-off',
    (graph, old) => {
      old.tools.pay.requires = [{ tool: 'add_payee' }];
      graph.tools.pay.requires = [{ tool: 'add_payee', withinMs: 60_000 }];
    },
    'is now 1 min',
    'now as blocked',
  ],
  [
    'quorum',
    (graph, old) => {
      delete nodeOf(graph, 'interrupt').quorum;
      graph.rules = old.rules = [];
    },
    'must approve was 2, and is now 1',
    'needed 2 approvers, now 1',
  ],
  ['hold-is-released', (graph) => delete undone(graph).undo, 'removed the undo', 'now does not'],
  ['cooling-off', (graph) => (graph.tools.pay.sendWithinMs = 60_000), 'must be sent was not set, and is now 1 min', ''],
])('an edit of %s is put in words, and is never the same (%#)', (name, edit, words, runs) => {
  expect(diffAfter(name, edit)).toEqual({
    same: false,
    words: expect.stringContaining(words),
    runs: expect.stringContaining(runs),
  });
});

test('a condition on time that is only reworded is proved to behave the same', () => {
  const reworded = (when) => diffAfter('fresh-code', (graph) => (nodeOf(graph, 'router').cases[0].when = when)).same;
  expect(reworded("since('code.approved') >= duration('300001ms')")).toBe(true);
  expect(reworded("since('code.approved') >= duration('5m')")).toBe(false);
});
