import { runScenario } from '@interlock/engine';
import { describe, expect, test } from 'vitest';
import { planOf, resources } from '../testing/resources.ts';
import { objectOf, sketch, toolOf } from '../testing/small-graphs.ts';
import { prove } from './prove.ts';

const SMALL = { type: 'integer', minimum: 0, maximum: 9 };
const input = objectOf({ n: { type: 'integer' } });
const look = toolOf('read', { input });
const pay = toolOf('irreversible', { input, approvalWaivedWhen: 'true' });

const call = (id, tool, n = '1', more = {}) => ({ id, kind: 'tool', tool, args: { n }, ...more });
const loop = (max) => ({ id: 'tries', kind: 'loop', max });
const ask = (more) => ({ id: 'ask', kind: 'interrupt', question: '?', ...more });
const fork = (more) => [
  { id: 'fork', kind: 'fanout', branches: ['a', 'b'], ...more },
  { id: 'meet', kind: 'join' },
];
const rule = (node, require) => [{ id: 'rule', at: { node }, require }];

/** The verdict on one rule, whose counterexample has been played if it has one. */
function judged(document, id = 'rule') {
  const plan = planOf(document);
  const found = prove(plan, resources).rules.find((one) => one.id === id);
  if (found.counterexample) expect(runScenario(plan, found.counterexample).failures).toEqual([]);
  return found;
}

describe('requires goes by the latest result', () => {
  const verdictOf = (nodes, edges, same = ['n']) =>
    judged(
      sketch({}, [...nodes, call('paying', 'pay')], `${edges} paying.ok>done`, {
        tools: { look, pay: { ...pay, requires: [{ tool: 'look', same }] } },
      }),
      'requires:pay',
    ).verdict;

  test.each([
    ['1', ['n'], 'broken'],
    ['2', ['n'], 'proved'],
    ['1', [], 'broken'],
    ['2', [], 'proved'],
  ])('after a failure with n = %s, with same %j, it is %s', (n, same, verdict) => {
    const edges = 'start.next>one one.ok>two two.ok>paying two.*>paying';
    expect(verdictOf([call('one', 'look'), call('two', 'look', n)], edges, same)).toBe(verdict);
  });

  test.each([[['n']], [[]]])('an ok after any number of failures meets it, with same %j', (same) => {
    const edges = 'start.next>tries tries.again>one one.ok>paying one.*>tries';
    expect(verdictOf([loop(1000), call('one', 'look')], edges, same)).toBe('proved');
  });

  test('branches that disagree do not meet it', () => {
    const nodes = [...fork(), call('left', 'look'), call('right', 'look')];
    const edges = 'start.next>fork fork.a>left fork.b>right left.ok>meet right.ok>meet meet.ok>paying';
    expect([verdictOf(nodes, edges), verdictOf(nodes, `${edges} left.*>meet`)]).toEqual(['proved', 'broken']);
  });

  test('a read that is given up counts as a failure', () => {
    const nodes = [
      call('one', 'look'),
      ...fork({ timeoutMs: 50 }),
      call('two', 'look'),
      { id: 'idle', kind: 'say', text: '' },
    ];
    const failing = { id: 'fail', kind: 'set', assign: {} };
    const edges =
      'start.next>one one.ok>fork fork.a>two fork.b>idle two.ok>meet two.*>fail fail.next>meet idle.next>meet meet.ok>done meet.partial>paying';
    expect(verdictOf([...nodes, failing], edges)).toBe('broken');
  });
});

describe("a subgraph's port", () => {
  /** Whether a run can leave the subgraph by `port`. */
  function canLeaveBy(port, nodes, edges) {
    const child = sketch({}, [call('paying', 'pay'), ...nodes], `start.next>paying ${edges}`, { tools: { pay } });
    const outer = [
      { id: 'run', kind: 'subgraph', graph: 'child' },
      { id: 'other', kind: 'end', outcome: 'unknown' },
    ];
    const wiring = ['succeeded', 'no_result', 'unknown'].map(
      (name) => `run.${name}>${name === port ? 'done' : 'other'}`,
    );
    const more = { subgraphs: { child }, rules: rule('done', 'false') };
    return { broken: true, proved: false }[
      judged(sketch({}, outer, `start.next>run ${wiring.join(' ')}`, more)).verdict
    ];
  }
  const quit = (more) => ({ id: 'quit', kind: 'end', outcome: 'no_result', ...more });

  test('is not succeeded while a call is in doubt, and is once a node has settled it', () => {
    const edges = 'paying.ok>quit paying.unknown>ask ask.approved>done';
    expect(canLeaveBy('succeeded', [quit(), ask()], edges)).toBe(false);
    expect(canLeaveBy('succeeded', [quit(), ask({ settles: ['pay'] })], edges)).toBe(true);
  });

  test('is not succeeded after a choice that is only named ok, since that settles nothing', () => {
    const settling = ask({ settles: ['pay'], choices: [{ port: 'ok' }] });
    const edges = 'paying.ok>quit paying.unknown>ask ask.approved>quit ask.ok>done';
    expect(canLeaveBy('succeeded', [quit(), settling], edges)).toBe(false);
  });

  test('is the outcome of an end after a payment only with afterEffects', () => {
    const edges = 'paying.ok>quit paying.unknown>quit';
    expect(canLeaveBy('no_result', [quit()], edges)).toBe(false);
    expect(canLeaveBy('no_result', [quit({ afterEffects: true })], edges)).toBe(true);
  });
});

describe('repeats', () => {
  const retrying = (require, tool = pay) =>
    sketch(
      {},
      [loop(3), call('paying', 'pay'), call('tell', 'look')],
      'start.next>tries tries.again>paying paying.ok>tell paying.unknown>tries tell.ok>done tell.*>tries',
      { tools: { look, pay: tool }, rules: rule('tries', require) },
    );

  test('one that is not sent counts in calls(), and has no reply in the counterexample', () => {
    const { verdict, counterexample } = judged(retrying("calls('pay') < 3"));
    expect([verdict, counterexample.replies.paying]).toEqual(['broken', [{ port: 'ok', value: {} }]]);
  });

  test('a doubt that only a look-up can end is ended with a result that is not blank', () => {
    const verified = { ...pay, verify: { tool: 'look', args: { n: '1' } } };
    const { counterexample } = judged(retrying("!(visited('paying.unknown') && visited('paying.ok'))", verified));
    expect(counterexample.replies['paying.verify']).toEqual([
      { port: 'empty' },
      { port: 'ok', value: { found: true } },
    ]);
  });

  test('the code of a call that may be a repeat is known', () => {
    const document = sketch(
      { n: { ...SMALL, default: 0 } },
      [loop(2), call('paying', 'pay'), call('tell', 'look'), ask({ writes: ['n'] })],
      'start.next>tries tries.again>paying paying.ok>tell paying.unknown>done tell.ok>done tell.*>ask ask.approved>tries',
      { tools: { look, pay }, rules: rule('done', "problem.code != 'maybe_repeat'") },
    );
    expect(judged(document).verdict).toBe('broken');
  });
});

describe("an approver's edit replaces a field that merges", () => {
  const state = { total: { ...SMALL, default: 5, merge: 'sum' } };
  const verdictOf = (nodes, edges, require) =>
    judged(sketch(state, [ask({ edits: ['total'] }), ...nodes], edges, { rules: rule('done', require) }));

  test('so a total can fall to what was typed', () => {
    const { counterexample } = verdictOf([], 'start.next>ask ask.approved>done', 'total != 2');
    expect(counterexample.replies.ask).toEqual([{ port: 'approved', value: { total: 2 } }]);
  });

  test('and lists that two branches edit are joined, which can be too much for the field', () => {
    const log = { type: 'array', items: SMALL, maxItems: 3, default: [], merge: 'append' };
    const nodes = [...fork(), ask({ edits: ['log'] }), ask({ id: 'other', edits: ['log'] })];
    const edges =
      'start.next>paying paying.ok>fork fork.a>ask fork.b>other ask.approved>meet other.approved>meet meet.ok>done';
    const plan = planOf(sketch({ log }, [call('paying', 'pay'), ...nodes], edges, { tools: { pay } }));
    const messages = prove(plan, resources).diagnostics.map(({ message }) => message);
    expect(messages).toContainEqual(expect.stringMatching(/can stop at “Meet”.*must have at most/));
  });

  test('and in a branch, what other branches add is kept', () => {
    const nodes = [...fork(), { id: 'add', kind: 'set', assign: { total: '1' } }];
    const edges = 'start.next>fork fork.a>ask fork.b>add ask.approved>meet add.next>meet meet.ok>done';
    expect(['total >= 1', 'total >= 2'].map((require) => verdictOf(nodes, edges, require).verdict)).toEqual([
      'proved',
      'broken',
    ]);
  });
});
