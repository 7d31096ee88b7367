import { describe, expect, test } from 'vitest';
import { drive, errorsOf, graph, play, tool } from '../../test/graphs.ts';
import { ask, notify, OK, pay, paying } from '../../test/payments.ts';

const end = (outcome, more) => ({ kind: 'end', outcome, ...more });

describe('after a payment', () => {
  test('a run lists its effects, and keeps its end, reply and problem', () => {
    const nodes = {
      look: { kind: 'tool', tool: 'find' },
      pay: pay('500', { label: 'Pay' }),
      tell: notify,
      sorry: end('failed', { reply: 'Sorry.' }),
    };
    const edges = 'start.next>look look.ok>pay pay.ok>tell tell.ok>done tell.error>sorry';
    expect(play(paying(nodes, edges), {}, { tell: { port: 'error', message: 'No line.' } })).toMatchObject({
      status: 'unknown',
      cause: 'failed',
      end: 'sorry',
      reply: 'Sorry.',
      problem: { node: 'tell', code: 'error' },
      effects: [
        { node: 'pay', label: 'Pay', tool: 'pay', args: { amount: 500 }, key: expect.any(String), outcome: 'ok' },
        { node: 'tell', tool: 'notify', outcome: 'error', message: 'No line.' },
      ],
    });
  });

  test('an end rule sees the status before it changes, and overrules afterEffects', () => {
    const run = (require) =>
      play(
        paying(
          { pay: pay(), bye: end('refused', { afterEffects: true }) },
          'start.next>pay pay.ok>bye pay.error>done',
          { rules: [{ id: 'r', at: { end: true }, require }] },
        ),
      );
    expect(run("status == 'refused'")).toMatchObject({ status: 'refused', brokenRules: [] });
    expect(run('false')).toMatchObject({ status: 'unknown', cause: 'blocked', brokenRules: ['r'] });
  });

  test("the caller's deadline is the cause", () => {
    const driver = drive(
      paying({ pay: pay(), wait: ask() }, 'start.next>pay pay.ok>wait wait.approved>done'),
      {},
      'run',
      { ms: 50 },
    );
    driver.reply(OK);
    driver.send({ type: 'tick', now: 60 });
    expect(driver.result()).toMatchObject({ status: 'unknown', cause: 'exhausted' });
  });

  test('a run that ends unknown by itself has no cause', () => {
    expect(play(paying({ pay: pay() }, 'start.next>pay pay.ok>done'), {}, { pay: 'unknown' })).not.toHaveProperty(
      'cause',
    );
  });
});

describe("a subgraph's port", () => {
  const tools = { pay: tool('irreversible', { operation: 'send', approvalWaivedWhen: 'true' }) };
  const around = (done, settles = []) =>
    paying(
      { order: { kind: 'subgraph', graph: 'order' }, ops: ask({ settles }) },
      'start.next>order order.succeeded>done order.*>done order.unknown>ops ops.approved>done',
      { subgraphs: { order: graph({ pay: pay(), done }, 'start.next>pay pay.ok>done pay.unknown>done', { tools }) } },
    );

  test.each([
    ['ok', end('refused'), 'unknown', 'succeeded'],
    ['ok', end('refused', { afterEffects: true }), 'refused', 'succeeded'],
    ['unknown', end('succeeded'), 'unknown', 'unknown'],
    ['unknown', end('refused', { afterEffects: true }), 'unknown', 'unknown'],
  ])('after a call that ended %s, at %j, is %s', (reply, done, port, status) => {
    // The outer graph cannot settle the inner one's call, although its own tool has that name.
    const run = play(around(done, ['pay']), {}, { 'order/pay': reply, ops: 'approved' });
    expect([run.path.includes(`order.${port}`), run.status]).toEqual([true, status]);
  });
});

describe('settles', () => {
  test('by a look-up needs it to find something', () => {
    const nodes = { pay: pay(), look: { kind: 'tool', tool: 'find', settles: ['pay'] } };
    const document = paying(nodes, 'start.next>pay pay.ok>done pay.unknown>look look.ok>done look.empty>done');
    const run = (value) => play(document, {}, { pay: 'unknown', look: { port: 'ok', value } });
    expect(run({ id: 7 })).toMatchObject({ status: 'succeeded', effects: [{ outcome: 'unknown', confirmed: true }] });
    for (const text of ['Paid', '[{"id": 7}]']) expect(run({ text }).status).toBe('succeeded');
    for (const nothing of [
      null,
      {},
      [],
      '',
      false,
      { data: [], more: true },
      { found: false },
      { page: { items: [] } },
      { text: '[]' },
      { text: 'null' },
      { text: '{"transfers": [], "page": 1}' },
    ])
      expect(run(nothing)).toMatchObject({ status: 'unknown', cause: 'succeeded' });
  });

  test('reaches the calls of another branch only after the join', () => {
    const nodes = {
      fork: { kind: 'fanout', branches: ['a', 'b'] },
      pay: pay(),
      all: { kind: 'join' },
      ops: ask({ settles: ['pay'] }),
    };
    const replies = { pay: 'unknown', ops: { port: 'approved', afterMs: 20_000 } };
    const FORK = 'start.next>fork fork.a>pay pay.ok>all pay.unknown>all';
    expect(play(paying(nodes, `${FORK} fork.b>ops ops.approved>all all.ok>done`), {}, replies).status).toBe('unknown');
    expect(play(paying(nodes, `${FORK} fork.b>all all.ok>ops ops.approved>done`), {}, replies).status).toBe(
      'succeeded',
    );
  });

  test.each([
    ['is about other arguments', { kind: 'tool', tool: 'find', args: { amount: 'n' } }, ['error', 'ok'], 'ok', 'error'],
    ['has missed it before', ask(), ['rejected', 'approved'], 'approved', 'rejected'],
  ])('leaves an earlier call in doubt where the node %s', (_, node, check, yes, no) => {
    const next = { kind: 'set', assign: { n: 'n + 1' } };
    const nodes = { twice: { kind: 'loop', max: 2 }, next, pay: pay('n'), check: { ...node, settles: ['pay'] } };
    const edges = `start.next>twice twice.again>next next.next>pay pay.ok>twice pay.unknown>check check.${yes}>twice
      check.${no}>twice twice.exhausted>done`;
    const { status, effects } = play(paying(nodes, edges), {}, { pay: 'unknown', check });
    expect([status, effects.map(({ confirmed }) => confirmed)]).toEqual(['unknown', [undefined, true]]);
  });

  test('by a look-up leaves in doubt a call that another look-up did not find', () => {
    const look = { kind: 'tool', tool: 'find', settles: ['pay'] };
    const edges = 'start.next>a a.ok>done a.unknown>b b.ok>done b.unknown>x x.ok>done x.empty>y y.ok>done';
    const document = paying({ a: pay('1'), b: pay('2'), x: look, y: look }, edges);
    expect(play(document, {}, { a: 'unknown', b: 'unknown', x: 'empty' }).status).toBe('unknown');
  });

  test('by a look-up that is made until it finds the call', () => {
    const nodes = {
      pay: pay(),
      poll: { kind: 'loop', max: 3 },
      look: { kind: 'tool', tool: 'find', settles: ['pay'] },
    };
    const edges = 'start.next>pay pay.ok>done pay.unknown>poll poll.again>look look.empty>poll look.ok>done';
    expect(play(paying(nodes, edges), {}, { pay: 'unknown', look: ['empty', 'ok'] }).status).toBe('succeeded');
  });

  test('names a tool that exists', () => {
    const document = paying({ ops: ask({ settles: ['pya'] }) }, 'start.next>ops ops.approved>done');
    expect(errorsOf(document)).toMatchObject([{ code: 'unknown-reference', path: ['settles', 0] }]);
  });
});
