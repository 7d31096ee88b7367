import { describe, expect, it } from 'vitest';
import { graph, INT, planOf, TEXT, tool } from '../../test/graphs.ts';
import { advance, createRun, moveRun, openInterrupts, RollingCounts, resultOf, waitsOf } from '../index.ts';

const HOUR = 3_600_000;

/** Runs a document until it waits. Every call ends `ok`, and the run is stored as JSON between steps. */
function started(document, input = {}) {
  let [plan, run, now] = [planOf(document), createRun('run-1', 'key'), 0];
  const events = [];
  const stored = () => JSON.parse(JSON.stringify(run));
  function send(next) {
    const made = advance(plan, { ...stored(), quotas: new RollingCounts(() => now) }, { now, ...next });
    expect(made.rejection).toBeUndefined();
    run = made.run;
    events.push(...made.events);
    for (const { type, id } of made.effects)
      if (type === 'call') send({ type: 'called', id, outcome: { port: 'ok', value: { status: 'open' } } });
  }
  send({ type: 'start', input });
  return {
    events,
    result: () => resultOf(run.snapshot, events),
    waits: () => waitsOf(run.snapshot),
    questions: () => openInterrupts(run.snapshot),
    approve: (by) => send({ type: 'answer', id: openInterrupts(run.snapshot)[0].id, answer: { port: 'approved' }, by }),
    pass(ms) {
      now += ms;
      send({ type: 'tick' });
    },
    move(to) {
      const [next, copy] = [planOf(to), stored()];
      const labels = { from: { revision: 1 }, to: { revision: 2 } };
      const moved = moveRun(next, copy, { ...labels, old: plan, past: events, now });
      if (moved.obstacles.length === 0) [plan, run] = [next, copy];
      events.push(...moved.events);
      return moved;
    },
  };
}

const call = (name, amount = 'amount') => ({ kind: 'tool', tool: name, args: { amount } });
const ASK = { kind: 'interrupt', question: 'Pay {{amount}}?', shows: ['amount'], authorizes: ['pay'] };
const COOL = { kind: 'delay', for: "duration('24h')" };
const TOOLS = {
  look: tool('read', { output: { type: 'object', properties: { status: TEXT } } }),
  hold: tool('write', { undo: { tool: 'release', args: { amount: 'args.amount' } } }),
  release: tool('write', { idempotent: true }),
  pay: tool('irreversible', { concurrencySafe: true }),
};
const NODES = { look: call('look'), hold: call('hold'), ask: ASK, cool: COOL, pay: call('pay') };
const PORTS = { interrupt: 'approved', tool: 'ok', receive: 'ok', foreach: 'each', join: 'ok', subgraph: 'succeeded' };

/** Puts nodes in a line. Those that `nodes` does not give are taken from `NODES`. */
function payout({ order = 'look hold ask cool pay', nodes = {}, tools, state, ...more } = {}) {
  const ids = order.split(' ');
  const all = Object.fromEntries(ids.map((id) => [id, nodes[id]?.kind ? nodes[id] : { ...NODES[id], ...nodes[id] }]));
  const edges = ids.map((id, index) => `${id}.${PORTS[all[id].kind] ?? 'next'}>${ids[index + 1] ?? 'done'}`);
  return graph(all, `start.next>${ids[0]} ${edges.join(' ')}`, {
    state: { amount: INT, ...state },
    inputs: ['amount'],
    tools: { ...TOOLS, ...tools },
    ...more,
  });
}
const atQuestion = (options) => started(payout(options), { amount: 500 });
function inDelay(options) {
  const run = atQuestion(options);
  run.approve();
  return run;
}
const ruleOnPay = (require) => ({ rules: [{ id: 'new', description: 'New.', at: { tool: 'pay' }, require }] });
const person = (id) => ({ id, name: id, kind: 'person', roles: [] });

describe('a run that moves', () => {
  it('goes on under the new version, and makes its calls with the keys that it would have had', () => {
    const [moved, stayed] = [inDelay(), inDelay()];
    const nodes = { tell: { kind: 'say', text: '{{note}}' } };
    const state = { note: { ...TEXT, default: 'Paid' } };
    expect(moved.move(payout({ order: 'look hold ask cool pay tell', nodes, state }))).toMatchObject({
      obstacles: [],
      changes: [],
    });
    for (const run of [moved, stayed]) run.pass(24 * HOUR);
    expect(moved.result()).toMatchObject({ status: 'succeeded', said: ['Paid'], effects: stayed.result().effects });
    expect(moved.events.map(({ seq }) => seq)).toEqual(moved.events.map((_, index) => index + 1));
  });

  it('keeps a question that is unchanged, and asks a changed one anew without its approvals so far', () => {
    const run = atQuestion({ nodes: { ask: { quorum: 2 } } });
    run.approve(person('asha'));
    const [open] = run.questions();
    run.move(payout({ nodes: { ask: { quorum: 2, label: 'Sign off' } } }));
    expect(run.questions()).toEqual([open]);
    const { changes } = run.move(payout({ nodes: { ask: { quorum: 2, question: 'Really pay {{amount}}?' } } }));
    expect(changes).toEqual([expect.stringContaining('asked anew. The approvals that it has so far lapse.')]);
    run.approve(person('ben'));
    expect(run.questions()).toMatchObject([{ question: 'Really pay 500?', approvals: [{ by: { id: 'ben' } }] }]);
  });

  it.each([
    ['its question', { nodes: { ask: { question: 'Send {{amount}} abroad?' } } }],
    ['its quorum', { nodes: { ask: { quorum: 2 } } }],
    ['its role', { nodes: { ask: { role: 'boss' } } }],
    ["the call's arguments", { nodes: { pay: call('pay', 'amount * 2') } }],
    ["the tool's operation", { tools: { pay: tool('irreversible', { operation: 'wire' }) } }],
  ])('loses an approval if %s has changed, and then undoes its hold', (_, change) => {
    const run = inDelay();
    expect(run.move(payout(change)).changes).toEqual([expect.stringMatching(/^The approval at .* lapses/)]);
    run.pass(24 * HOUR);
    expect(run.result()).toMatchObject({
      status: 'blocked',
      brokenRules: ['approval:pay'],
      calls: { pay: 0, release: 1 },
    });
  });

  it('recomputes a delay from its start, however often it moves', () => {
    const run = inDelay();
    const lasting = (time) => payout({ nodes: { cool: { for: `duration('${time}')` } } });
    run.pass(5 * HOUR);
    run.move(lasting('48h'));
    run.pass(20 * HOUR);
    run.move(lasting('30h'));
    expect(run.waits()).toEqual([{ type: 'delay', node: 'cool', until: 30 * HOUR }]);
    expect(run.move(lasting('1h'))).toMatchObject({ wakeAt: 25 * HOUR, changes: [expect.stringContaining('at once')] });
    run.pass(0);
    expect(run.result()).toMatchObject({ status: 'succeeded', calls: { pay: 1 } });
  });

  it("recomputes a receive's deadline, but waits for no other key", () => {
    const waiting = (more) => ({
      order: 'rail',
      nodes: { rail: { kind: 'receive', event: 'paid', key: "'k' + string(amount)", timeoutMs: HOUR, ...more } },
      events: { paid: { schema: {} } },
    });
    const run = atQuestion(waiting());
    run.pass(1000);
    expect(run.move(payout(waiting({ key: 'string(amount)' }))).obstacles).toEqual([
      expect.stringContaining('another event or key'),
    ]);
    expect(run.move(payout(waiting({ key: "'k500'", timeoutMs: 2 * HOUR }))).wakeAt).toBe(2 * HOUR);
  });

  it.each([
    ["passed('look.ok') && visited('hold') && calls('look') == 1", 'succeeded'],
    ["since('look.ok') >= duration('24h') && since('look.ok') < duration('25h')", 'succeeded'],
    ["calls('hold') == 0", 'blocked'],
    ["!visited('look.ok')", 'blocked'],
  ])('has the history rebuilt that the new rule %s needs', (require, status) => {
    const run = inDelay();
    run.pass(2 * HOUR);
    expect(run.move(payout(ruleOnPay(require))).obstacles).toEqual([]);
    run.pass(22 * HOUR);
    expect(run.result().status).toBe(status);
  });

  it('has not passed a step whose field was written afterwards', () => {
    const options = {
      order: 'look more ask cool pay',
      nodes: { more: { kind: 'set', assign: { amount: 'amount + 1' } } },
    };
    const run = inDelay(options);
    run.move(payout({ ...options, ...ruleOnPay("passed('look.ok')") }));
    run.pass(24 * HOUR);
    expect(run.result().brokenRules).toEqual(['new']);
  });

  it.each([
    [{ same: ['amount'], where: "earlier.result.status == 'open'" }, 'succeeded'],
    [{ where: "earlier.result.status == 'shut'" }, 'blocked'],
    [{ withinMs: 23 * HOUR }, 'blocked'],
  ])('has its earlier calls judged by the new requirement %j', (requirement, status) => {
    const run = inDelay();
    run.pass(2 * HOUR);
    const pay = tool('irreversible', { requires: [{ tool: 'look', ...requirement }] });
    expect(run.move(payout({ tools: { pay } })).obstacles).toEqual([]);
    run.pass(22 * HOUR);
    expect(run.result().status).toBe(status);
  });
});

describe('a run cannot move', () => {
  const NOTE = { state: { note: TEXT } };
  it.each([
    ['which is gone', { order: 'look hold ask pay' }],
    ['now of the kind say', { nodes: { cool: { kind: 'say', text: 'Hi' } } }],
    ['no longer takes the run’s value', { state: { amount: { ...INT, maximum: 100 } } }],
    ['has another currency', { state: { amount: { ...INT, currency: 'JPY' } } }],
    [
      'needs the field “note”',
      {
        ...NOTE,
        inputs: ['amount', 'note'],
        order: 'look hold ask cool pay tell',
        nodes: { tell: { kind: 'say', text: '{{note}}' } },
      },
    ],
    ['“Hold”, which has changed', { tools: { hold: tool('write') } }],
    ['“Release” has changed', { tools: { release: tool('write', { idempotent: true, operation: 'free' }) } }],
    ['but its step “Hold” is gone', { order: 'look ask cool pay' }],
    ['call that again', { order: 'look hold ask cool again pay', nodes: { again: call('hold') } }],
    ['Its call of “Pay” would never be made', { order: 'look hold ask pay cool' }],
    ['relies on it', { order: 'look hold ask boss cool pay', nodes: { boss: ASK } }],
    ['A quota counts the calls of “Hold”', { quotas: { holds: { tools: ['hold'], max: 1 } } }],
    ['allows no more', { limits: { maxSteps: 5 } }],
    [
      'would end blocked',
      { rules: [{ id: 'small', description: 'Small.', at: { node: 'cool' }, require: 'amount < 100' }] },
    ],
    ['would end failed', { nodes: { cool: { for: "duration(string(amount) + 'x')" } } }],
  ])('with the obstacle: %s', (obstacle, change) => {
    expect(inDelay().move(payout(change)).obstacles.join(' ')).toContain(obstacle);
  });

  it('to where it would pay a second time', () => {
    const run = inDelay({ order: 'ask pay cool' });
    expect(run.move(payout({ order: 'ask cool pay' })).obstacles).toEqual([expect.stringContaining('call that again')]);
    const tools = { pay: undefined, send: tool('irreversible', { operation: 'pay', approvalWaivedWhen: 'true' }) };
    const renamed = payout({ order: 'cool send', nodes: { send: call('send') }, tools });
    expect(run.move(JSON.parse(JSON.stringify(renamed))).obstacles.join(' ')).toContain('“Pay”, which is gone');
  });

  it('to where an edge that ended the run now leads back to its payment', () => {
    const looping = (approved, rejected) =>
      graph(
        { pay: call('pay'), check: { kind: 'interrupt', question: 'Arrived?' }, retry: { kind: 'loop', max: 2 } },
        `start.next>pay pay.ok>check check.approved>${approved} check.rejected>${rejected} retry.again>pay retry.exhausted>done`,
        {
          state: { amount: INT },
          inputs: ['amount'],
          tools: { pay: tool('irreversible', { approvalWaivedWhen: 'true' }) },
        },
      );
    const run = started(looping('done', 'retry'), { amount: 5 });
    expect(run.move(looping('retry', 'done')).obstacles).toEqual([expect.stringContaining('call that again')]);
    expect(run.move(looping('done', 'retry')).obstacles).toEqual([]);
  });
});

describe('a run in branches or a subgraph', () => {
  const each = (order, nodes = {}, more = {}) => ({
    order: `each ${order} meet`,
    nodes: { each: { kind: 'foreach', items: '[1, 2]', as: 'amount', maxItems: 2 }, meet: { kind: 'join' }, ...nodes },
    ...more,
  });

  it('moves with a question mended in each item, and pays each once', () => {
    const run = atQuestion(each('ask pay'));
    run.approve();
    expect(run.move(payout(each('ask pay', { ask: { question: 'Send {{amount}}?' } }))).obstacles).toEqual([]);
    expect(run.questions()).toMatchObject([{ question: 'Send 2?' }]);
    run.approve();
    expect(run.result()).toMatchObject({
      status: 'succeeded',
      effects: [{ args: { amount: 1 } }, { args: { amount: 2 } }],
    });
  });

  it('stays if the branches have another shape, or their history is newly asked about', () => {
    const run = atQuestion(each('look ask pay'));
    expect(run.move(payout(each('look ask cool pay'))).obstacles).toEqual([
      expect.stringContaining('shape has changed'),
    ]);
    const { obstacles } = run.move(payout(each('look ask pay', {}, ruleOnPay("passed('look.ok')"))));
    expect(obstacles).toEqual([expect.stringContaining('did not keep')]);
  });

  it('moves inside a subgraph, unless that is now given another input', () => {
    const outer = (inner, amount = '500') =>
      graph(
        { visit: { kind: 'subgraph', graph: 'inner', args: { amount } } },
        'start.next>visit visit.succeeded>done',
        {
          subgraphs: { inner: payout(inner) },
        },
      );
    const run = started(outer());
    run.approve();
    expect(run.move(outer({}, '600')).obstacles.join(' ')).toContain('another subgraph, input or budget');
    expect(
      run.move(outer({ nodes: { cool: { for: "duration('1h')" } }, ...ruleOnPay("passed('look.ok')") })).obstacles,
    ).toEqual([]);
    run.pass(HOUR);
    expect(run.result().status).toBe('succeeded');
  });
});
