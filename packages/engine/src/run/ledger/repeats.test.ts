import { titleOfTool } from '@interlock/shared';
import { describe, expect, test } from 'vitest';
import { drive, graph, INT, planOf, play, TEXT, tool } from '../../../test/graphs.ts';
import { ask, FAILS_ONCE, fates, loop, notify, OK, pay, paying } from '../../../test/payments.ts';
import { work } from '../../../test/specialists.ts';

const [NEW, REPLAYED, UNCLEAR] = ['new sent ok', 'repeat unsent ok', 'repeat unsent unknown'];
const keysOf = ({ effects }) => effects.filter(({ tool }) => tool === 'pay').map(({ key }) => key);
const verify = { tool: 'find', args: { key: 'key' } };
const RETRY = 'start.next>tries tries.again>pay pay.ok>tell tell.ok>done';

describe('a retry loop', () => {
  const retryLoopsOf = (nodes, edges) =>
    [...planOf(paying(nodes, edges)).root.nodes.values()].filter((node) => node.isRetryLoop).map(({ id }) => id);

  test.each([
    ['a failure', 'a.again>pay pay.ok>done pay.error>a', ['a']],
    ['a failure or a success', 'a.again>pay pay.ok>a pay.error>a a.exhausted>done', []],
    ['a question that expires', 'a.again>wait wait.expired>a wait.approved>done', []],
    ['a question that is rejected', 'a.again>wait wait.rejected>a wait.approved>done', ['a']],
    ['the end of a retry loop', 'a.again>b b.again>pay pay.error>b pay.ok>done b.exhausted>a', ['a', 'b']],
    ['the end of another loop', 'a.again>b b.again>pay pay.ok>b b.exhausted>a a.exhausted>done', []],
    ['a success, but through its reset', 'a.again>b b.again>pay pay.ok>a pay.error>b a.exhausted>done', ['b']],
  ])('is told by its ways back: %s', (_, edges, wanted) => {
    const all = { a: loop(), b: loop({ resetBy: 'a' }), pay: pay(), wait: ask({ timeoutMs: 5 }) };
    const nodes = Object.fromEntries(Object.entries(all).filter(([id]) => edges.includes(`${id}.`)));
    expect(retryLoopsOf(nodes, `start.next>a ${edges}`)).toEqual(wanted);
  });

  test('may stand after what it retries', () => {
    const edges = 'start.next>pay pay.ok>tell tell.ok>done tell.error>tries tries.again>pay';
    const run = play(
      paying({ pay: pay(), tell: notify, tries: loop() }, edges),
      {},
      { tell: ['error', 'error', 'ok'] },
    );
    expect([run.status, fates(run), new Set(keysOf(run)).size]).toEqual(['succeeded', [NEW, REPLAYED, REPLAYED], 1]);
  });

  test('may lead through a node that the first try did not pass', () => {
    const edges = `start.next>month month.again>pay pay.ok>tell tell.ok>month tell.error>tries tries.again>sorry sorry.next>pay
      month.exhausted>done`;
    const sorry = { kind: 'say', text: 'Trying again.' };
    const document = paying(
      { month: loop(), pay: pay(), tell: notify, tries: loop({ resetBy: 'month' }), sorry },
      edges,
    );
    const run = play(document, {}, { tell: ['ok', 'error', 'error', 'ok'] });
    expect([fates(run), new Set(keysOf(run).slice(1)).size]).toEqual([[NEW, NEW, REPLAYED, REPLAYED], 1]);
  });

  test('does not take an equal payment that succeeded before it for its own first try', () => {
    const nodes = { outer: loop(), first: pay(), tries: loop(), second: pay(), tell: notify };
    const edges = `start.next>first first.ok>tries tries.again>second second.error>tries second.ok>tell tell.ok>done
      tell.error>outer outer.again>first`;
    expect(fates(play(paying(nodes, edges)))).toEqual([NEW, NEW]);
  });

  test('that looks for a payment after it was made does not make it again', () => {
    const nodes = { pay: pay(), tries: loop(), paid: { kind: 'tool', tool: 'find' } };
    const edges = 'start.next>pay pay.ok>tries tries.again>paid paid.ok>done paid.empty>pay';
    expect(fates(play(paying(nodes, edges), {}, { paid: ['empty', 'ok'] }))).toEqual([NEW, REPLAYED]);
  });

  test('may also have a way back that passes no payment', () => {
    const review = ask({ choices: [{ port: 'change' }] });
    const edges =
      'start.next>tries tries.again>review review.change>tries review.approved>pay pay.ok>tell tell.ok>done';
    const document = paying({ tries: loop({ max: 3 }), review, pay: pay(), tell: notify }, `${edges} tell.error>tries`);
    const replies = { review: ['change', 'approved'], tell: FAILS_ONCE };
    expect(fates(play(document, {}, replies))).toEqual([NEW, REPLAYED]);
  });

  test('is not a standing order that pays where nothing is found, and goes on after a question', () => {
    const nodes = { month: loop(), paid: { kind: 'tool', tool: 'find' }, pay: pay(), stop: ask() };
    const edges = `start.next>month month.again>paid paid.ok>month paid.empty>pay pay.ok>stop stop.rejected>month
      stop.approved>done month.exhausted>done`;
    expect(fates(play(paying(nodes, edges), {}, { paid: 'empty', stop: 'rejected' }))).toEqual([NEW, NEW]);
  });

  test('takes no earlier instalment into its round', () => {
    const edges =
      'start.next>month month.again>pay pay.ok>tell tell.ok>month tell.error>tries tries.again>pay month.exhausted>done';
    const document = paying({ month: loop({ max: 3 }), pay: pay(), tell: notify, tries: loop() }, edges);
    expect(fates(play(document, {}, { tell: ['ok', 'error', 'ok'] }))).toEqual([NEW, NEW, REPLAYED, NEW]);
  });

  test('that skips the payment in its second round does not swallow the next instalment', () => {
    const nodes = {
      month: loop(),
      tries: loop({ resetBy: 'month' }),
      paid: { kind: 'tool', tool: 'find' },
      pay: pay(),
      tell: notify,
    };
    const edges = `start.next>month month.again>tries tries.again>paid paid.empty>pay paid.ok>tell pay.ok>tell
      tell.error>tries tell.ok>month month.exhausted>done`;
    const run = play(paying(nodes, edges), {}, { paid: ['empty', 'ok', 'empty'], tell: FAILS_ONCE });
    expect([fates(run), new Set(keysOf(run)).size]).toEqual([[NEW, NEW], 2]);
  });
});

describe('equal calls', () => {
  const input = { type: 'object', properties: { amount: INT, order: INT, code: { ...TEXT, writeOnly: true } } };
  const retried = (args, more) =>
    paying(
      {
        tries: loop(),
        pay: pay('5', { args }),
        tell: notify,
        bump: { kind: 'set', assign: { n: 'n + 1' } },
        again: ask({ writes: ['code'] }),
      },
      `${RETRY} tell.error>bump bump.next>again again.approved>tries`,
      { pay: { input, ...more } },
    );
  const replies = { tell: FAILS_ONCE, again: { port: 'approved', value: { code: 'second' } } };

  test('may differ in a secret, and with keyFrom in anything else', () => {
    expect(fates(play(retried({ amount: '5', code: 'code' }), {}, replies))).toEqual([NEW, REPLAYED]);
    expect(fates(play(retried({ amount: 'n', order: '1' }, { keyFrom: ['order'] }), {}, replies))).toEqual([
      NEW,
      REPLAYED,
    ]);
    expect(fates(play(retried({ amount: 'n' }), {}, replies))).toEqual([NEW, NEW]);
  });

  test('may not differ in a secret that keyFrom names', () => {
    const document = retried({ amount: '5', code: 'code' }, { keyFrom: ['amount', 'code'] });
    expect(fates(play(document, {}, replies))).toEqual([NEW, NEW]);
  });

  test('are not all those that leave keyFrom blank', () => {
    const run = play(retried({ amount: 'n' }, { keyFrom: ['order'] }), {}, replies);
    expect([fates(run), new Set(keysOf(run)).size]).toEqual([[NEW, NEW], 2]);
  });

  test('are found wherever in the run they are made', () => {
    const document = paying(
      { first: pay(), second: pay() },
      'start.next>first first.ok>done first.unknown>second second.ok>done',
    );
    expect(fates(play(document, {}, { first: 'unknown' }))).toEqual(['new sent unknown', UNCLEAR]);
  });
});

describe('the repeat of a call in doubt', () => {
  const document = (more) =>
    paying({ tries: loop(), pay: pay() }, 'start.next>tries tries.again>pay pay.ok>done pay.unknown>tries', {
      pay: more,
    });

  test('is only looked up where the tool is not idempotent', () => {
    const run = play(document({ verify }), {}, { pay: 'unknown', 'pay.verify': ['empty', 'ok'] });
    expect([run.status, fates(run)]).toEqual(['succeeded', ['new sent unknown', REPLAYED]]);
    expect(run.effects).toMatchObject([
      { outcome: 'unknown', confirmed: true },
      { outcome: 'ok', repeat: true },
    ]);
  });

  test('is looked up after a refusal, which may only mean that the first is in progress', () => {
    const run = play(
      document({ idempotent: true, verify }),
      {},
      { pay: ['unknown', 'refused'], 'pay.verify': ['empty', 'ok'] },
    );
    expect([run.status, fates(run)]).toEqual(['succeeded', ['new sent unknown', 'repeat sent ok']]);
  });

  test('is not sent once the backend may have forgotten the key, and nor is a further attempt', () => {
    const forgetful = { idempotent: true, timeoutMs: 100, idempotentForMs: 150 };
    const replies = { pay: ['unknown', 'unknown', 'ok'] };
    const run = play(document({ ...forgetful, retry: { attempts: 9 } }), {}, replies);
    expect([fates(run), run.of('call.ended')[0].attempts.length]).toEqual([['new sent unknown', UNCLEAR], 2]);
    const late = play(document({ ...forgetful, retry: { attempts: 2, backoffMs: 60 } }), {}, replies);
    expect(late.of('call.ended')[0].attempts).toHaveLength(1);
  });

  test('leaves the next payment a key of its own', () => {
    const edges =
      'start.next>twice twice.again>pay pay.ok>twice pay.unknown>ops ops.approved>twice twice.exhausted>done';
    const nodes = { twice: loop(), pay: pay(), ops: ask({ settles: ['pay'] }) };
    const run = play(
      paying(nodes, edges, { pay: { idempotent: true } }),
      {},
      { pay: ['unknown', 'ok'], ops: 'approved' },
    );
    expect([run.status, fates(run), new Set(keysOf(run)).size]).toEqual(['succeeded', ['new sent unknown', NEW], 2]);
  });
});

describe('the writes before a payment', () => {
  const create = (more) => ({ kind: 'tool', tool: 'create', ...more });

  test('stay open through a round that never gets to it', () => {
    const nodes = {
      tries: loop({ max: 3 }),
      create: create({ save: { n: 'result.id' } }),
      look: { kind: 'tool', tool: 'find' },
      pay: pay('n'),
      tell: notify,
    };
    const edges =
      'start.next>tries tries.again>create create.ok>look look.ok>pay look.error>tries pay.ok>tell tell.ok>done tell.error>tries';
    const orders = [1, 2].map((id) => ({ port: 'ok', value: { id } }));
    const run = play(paying(nodes, edges), {}, { create: orders, look: ['ok', 'error', 'ok'], tell: FAILS_ONCE });
    expect([fates(run, 'create'), fates(run)]).toEqual([
      [NEW, REPLAYED, REPLAYED],
      [NEW, REPLAYED],
    ]);
  });

  test("follow their own branch's payment, also after another branch's has been repeated", () => {
    const nodes = {
      outer: loop(),
      fork: { kind: 'fanout', branches: ['a', 'b'] },
      inner: loop({ resetBy: 'outer' }),
      create: create({ save: { n: 'result.id' } }),
      pay: pay('n'),
      other: pay('99'),
      all: { kind: 'join' },
    };
    const edges = `start.next>outer outer.again>fork fork.a>inner inner.again>create create.ok>pay pay.ok>all pay.unknown>inner
      fork.b>other other.ok>all all.ok>done all.partial>outer`;
    const replies = { create: [1, 2].map((id) => ({ port: 'ok', value: { id } })), pay: ['refused', 'unknown', 'ok'] };
    const run = play(paying(nodes, edges, { pay: { idempotent: true } }), {}, replies);
    expect([run.status, fates(run, 'create')]).toEqual(['succeeded', [NEW, REPLAYED, REPLAYED]]);
  });

  test('are made again where they check a secret, came after it, or led to no payment', () => {
    const tools = { create: tool('write', { input: { properties: { code: { ...TEXT, writeOnly: true } } } }) };
    const nodes = {
      tries: loop(),
      create: create({ args: { code: 'code' } }),
      pay: pay(),
      tell: notify,
      look: { kind: 'tool', tool: 'find' },
    };
    const edges =
      'start.next>tries tries.again>create create.ok>pay pay.ok>tell tell.ok>look look.error>tries look.ok>done';
    const run = play(paying(nodes, edges, { tools }), {}, { look: FAILS_ONCE });
    expect(['create', 'pay', 'notify'].map((name) => fates(run, name)[1])).toEqual([NEW, REPLAYED, NEW]);
    const unpaid = paying(
      { tries: loop(), create: create(), pay: pay() },
      'start.next>tries tries.again>create create.ok>pay pay.ok>done pay.error>tries',
    );
    expect(fates(play(unpaid, {}, { pay: FAILS_ONCE }), 'create')).toEqual([NEW, NEW]);
  });
});

describe('a batch that is tried again', () => {
  const batch = (second, more) =>
    paying(
      {
        tries: loop(),
        each: { kind: 'foreach', items: 'list', as: 'n', maxItems: 3, maxConcurrent: 1 },
        pay: pay('n'),
        all: { kind: 'join' },
        relist: { kind: 'set', assign: { list: second } },
      },
      'start.next>tries tries.again>each each.each>pay pay.ok>all all.ok>done all.partial>relist all.unknown>relist relist.next>tries',
      { state: { list: { type: 'array', default: [5, 5] } }, pay: more },
    );

  test('keeps each call for the item in its own position', () => {
    const run = play(batch('list'), {}, { pay: FAILS_ONCE });
    expect([run.status, fates(run)]).toEqual(['succeeded', ['new sent error', NEW, NEW, REPLAYED]]);
  });

  test('over a different list leaves an equal item to a person, however often it is tried', () => {
    const document = batch('[5]', { idempotent: true, verify });
    document.nodes.find(({ id }) => id === 'tries').max = 3;
    const run = play(document, {}, { pay: FAILS_ONCE });
    expect([run.status, fates(run)]).toEqual(['unknown', ['new sent error', NEW, UNCLEAR, UNCLEAR]]);
  });

  test('over a different list repeats a call in doubt, and gives the other item a new key', () => {
    const run = play(batch('[5, 5, 7]', { idempotent: true }), {}, { pay: ['error', 'unknown', 'ok'] });
    const [, doubtful, repeated, other] = keysOf(run);
    expect([run.status, repeated === doubtful, other === doubtful]).toEqual(['succeeded', true, false]);
  });
});

describe('nobody can tell a repeat from a new payment', () => {
  test('once an answer has written a field', () => {
    const nodes = { tries: loop(), pay: pay(), tell: notify, next: ask({ writes: ['n'] }) };
    const run = play(
      paying(nodes, `${RETRY} tell.error>next next.approved>tries`),
      {},
      { tell: FAILS_ONCE, next: { port: 'approved', value: { n: 5 } } },
    );
    expect([run.status, run.problem.code, fates(run)]).toEqual(['unknown', 'maybe_repeat', [NEW, UNCLEAR]]);
  });

  test('where the failure was followed by another irreversible call, which may be a refund', () => {
    const tools = { refund: tool('irreversible', { approvalWaivedWhen: 'true' }) };
    const nodes = { tries: loop(), pay: pay(), tell: notify, refund: { kind: 'tool', tool: 'refund' } };
    const run = play(paying(nodes, `${RETRY} tell.error>refund refund.ok>tries`, { tools }), {}, { tell: FAILS_ONCE });
    expect([run.status, fates(run)]).toEqual(['unknown', [NEW, UNCLEAR]]);
  });

  test.each([
    ['has a retry loop of its own', 'tell.error>twice twice.again>refund refund.error>twice', { refund: FAILS_ONCE }],
    ['follows a payment in doubt', 'pay.unknown>refund', { pay: ['unknown', 'ok'] }],
    ['is the same tool', 'tell.error>refund', {}, pay('-5')],
  ])('also where that refund %s', (_, edges, replies, refund = { kind: 'tool', tool: 'refund' }) => {
    const tools = { refund: tool('irreversible', { approvalWaivedWhen: 'true' }) };
    const nodes = {
      tries: loop(),
      pay: pay(),
      tell: notify,
      refund,
      ...(edges.includes('twice') && { twice: loop({ resetBy: 'tries' }) }),
    };
    const document = paying(nodes, `${RETRY} ${edges} refund.ok>tries`, { tools, pay: { idempotent: true } });
    const run = play(document, {}, { tell: FAILS_ONCE, ...replies });
    expect([run.status, fates(run).at(-1)]).toEqual(['unknown', UNCLEAR]);
  });

  test('also where a slower refund, for an earlier failure in another branch, ends after it', () => {
    const tools = { refund: tool('irreversible', { approvalWaivedWhen: 'true', concurrencySafe: true }) };
    const refund = (amount) => ({ kind: 'tool', tool: 'refund', args: { amount } });
    const nodes = {
      tries: loop(),
      fork: { kind: 'fanout', branches: ['a', 'b'] },
      check: notify,
      slow: refund('1'),
      pay: pay(),
      tell: notify,
      quick: refund('5'),
      all: { kind: 'join' },
      last: notify,
    };
    const edges = `start.next>tries tries.again>fork fork.a>check check.ok>all check.error>slow slow.ok>all fork.b>pay
      pay.ok>tell tell.ok>all tell.error>quick quick.ok>all all.ok>last last.ok>done last.error>tries`;
    const after = (afterMs) => ({ ...OK, afterMs });
    const replies = { check: FAILS_ONCE, slow: after(3000), pay: after(1000), tell: FAILS_ONCE, last: FAILS_ONCE };
    const run = play(paying(nodes, edges, { tools }), {}, replies);
    expect([run.status, fates(run)]).toEqual(['unknown', [NEW, UNCLEAR]]);
  });

  test('and then only a person can settle it, since a look-up finds the first payment', () => {
    const nodes = { tries: loop(), pay: pay(), tell: notify, next: ask({ writes: ['n'] }) };
    const replies = { tell: FAILS_ONCE, next: { port: 'approved', value: { n: 5 } } };
    const statusAfter = (check, port) => {
      const edges = `${RETRY} tell.error>next next.approved>tries pay.unknown>check check.${port}>done`;
      return play(paying({ ...nodes, check: { ...check, settles: ['pay'] } }, edges), {}, { ...replies, check: port })
        .status;
    };
    expect([statusAfter({ kind: 'tool', tool: 'find' }, 'ok'), statusAfter(ask(), 'approved')]).toEqual([
      'unknown',
      'succeeded',
    ]);
  });

  test('where the same order is now to be paid with other arguments', () => {
    const nodes = {
      tries: loop(),
      create: { kind: 'tool', tool: 'create' },
      bump: { kind: 'set', assign: { n: 'n + 1' } },
      pay: pay('n'),
      tell: notify,
    };
    const edges =
      'start.next>tries tries.again>create create.ok>bump bump.next>pay pay.ok>tell tell.ok>done tell.error>tries';
    expect(fates(play(paying(nodes, edges), {}, { tell: FAILS_ONCE }))).toEqual([NEW, 'new unsent unknown']);
  });
});

test('an approver is told when an earlier try has made the call', () => {
  const edges = 'start.next>tries tries.again>review review.approved>pay pay.ok>tell tell.ok>done tell.error>tries';
  const nodes = { tries: loop(), review: ask({ authorizes: ['pay'] }), pay: pay(), tell: notify };
  const run = play(paying(nodes, edges), {}, { review: 'approved', tell: FAILS_ONCE });
  const questions = run.of('interrupt.opened').map(({ interrupt }) => interrupt.question);
  expect(questions).toEqual(['Well?', expect.stringMatching(/^Well\? An earlier try of this may have gone through/)]);
});

test('a repeat that is not sent takes no time, and a cancel does not put it in doubt', () => {
  const document = paying({ tries: loop(), pay: pay(), tell: notify }, `${RETRY} tell.error>tries`);
  expect(play(document, {}, { pay: { port: 'ok', afterMs: 70 }, tell: FAILS_ONCE }).elapsedMs).toBe(70);
  const driver = drive(document);
  driver.reply(OK);
  driver.reply({ port: 'error' });
  driver.send({ type: 'cancel' });
  driver.reply(OK);
  expect(driver.result()).toMatchObject({ status: 'unknown', cause: 'cancelled', calls: { pay: 2 } });
  expect(driver.effects.filter(({ tool }) => tool === 'pay')).toHaveLength(1);
});

test('a repeat saves a secret result again, which no snapshot holds', () => {
  const nodes = {
    tries: loop(),
    pay: pay('5', { save: { code: 'result.pin' } }),
    tell: { ...notify, args: { code: 'code' } },
  };
  const tools = { notify: tool('write', { input: { properties: { code: { ...TEXT, writeOnly: true } } } }) };
  const driver = drive(paying(nodes, `${RETRY} tell.error>tries`, { tools }));
  driver.reply({ port: 'ok', value: { pin: 'marigold' } });
  driver.reply({ port: 'error' });
  expect(JSON.stringify([driver.run.snapshot, driver.events])).not.toContain('marigold');
  expect(Object.values(driver.run.secrets.values)).toContainEqual({ code: 'marigold' });
});

describe('a specialist', () => {
  const PAY = { tool: 'pay', args: { amount: 5 } };
  const turns = (tools, more) =>
    paying(
      { turns: loop(), clerk: { kind: 'specialist', instructions: 'Help.', tools } },
      'start.next>turns turns.again>clerk clerk.succeeded>turns turns.exhausted>done',
      more,
    );
  const questionOf = (run) => run.of('interrupt.opened').at(-1)?.interrupt;

  test('is told that its call had been made before', () => {
    const run = work(turns(['pay']));
    expect(run.ends(run.asks(PAY, PAY)[0], { ref: 'first' })).toEqual([]);
    expect(run.told()[1]).toMatchObject({
      port: 'ok',
      result: { ref: 'first' },
      message: expect.stringContaining('made before'),
    });
  });

  test('needs an approval, whatever the waiver, to make a call of an earlier visit again', () => {
    const run = work(turns(['pay']));
    const [first] = run.asks(PAY);
    run.ends(first);
    run.answers({});
    expect([run.asks(PAY), questionOf(run).question]).toEqual([[], expect.stringContaining('has been made already')]);
    run.send({ type: 'answer', id: questionOf(run).id, answer: { port: 'approved' } });
    expect(run.last('call').key).not.toBe(first.key);
  });

  test.each(['write', 'read'])('that calls a subgraph twice does not pay for what a second %s gives', (effect) => {
    const order = graph(
      { get: { kind: 'tool', tool: 'get', save: { n: 'result.id' } }, pay: pay('n') },
      'start.next>get get.ok>pay pay.ok>done',
      {
        state: { n: INT },
        tools: { get: tool(effect), pay: tool('irreversible', { operation: 'send', approvalWaivedWhen: 'true' }) },
      },
    );
    const run = work(turns([{ graph: 'order' }], { subgraphs: { order } }));
    const [second] = run.ends(run.ends(run.asks('order', 'order')[0], { id: 1 })[0]);
    if (second) run.ends(second, { id: 2 });
    expect(run.effects.filter(({ tool }) => tool === 'pay')).toHaveLength(1);
    if (effect === 'read') expect(run.result().status).toBe('unknown');
    else expect(run.told()[1].message).toContain('made before');
  });

  test('that is tried again after paying needs an approval to ask for other arguments', () => {
    const clerk = { kind: 'specialist', instructions: 'Help.', tools: ['pay'] };
    const run = work(
      paying({ tries: loop(), clerk }, 'start.next>tries tries.again>clerk clerk.succeeded>done clerk.failed>tries'),
    );
    run.ends(run.asks(PAY)[0]);
    run.says({ port: 'failed' });
    const calls = run.asks({ tool: 'pay', args: { amount: 5, memo: 'Rent' } });
    expect([calls, questionOf(run).question]).toEqual([[], expect.stringContaining('other arguments has been made')]);
  });

  test('that takes over from one that failed after paying is asked about that payment, once', () => {
    const clerk = { kind: 'specialist', instructions: 'Help.', tools: ['pay'] };
    const edges =
      'start.next>clerk clerk.succeeded>done clerk.failed>again again.approved>backup backup.succeeded>done';
    const run = work(paying({ clerk, again: ask({ writes: ['n'] }), backup: clerk }, edges));
    const approve = (value) =>
      run.send({ type: 'answer', id: questionOf(run).id, answer: { port: 'approved', value } });
    run.ends(run.asks(PAY)[0]);
    run.says({ port: 'failed' });
    approve({ n: 1 });
    expect(run.asks({ tool: 'pay', args: { amount: 6 } })).toEqual([]);
    run.ends(approve().effects[0]);
    expect(run.asks({ tool: 'pay', args: { amount: 7 } })).toHaveLength(1);
  });

  test('is asked about the open call of each tool, whatever was approved for another', () => {
    const tools = { wire: tool('irreversible', { approvalWaivedWhen: 'true' }) };
    const clerk = { kind: 'specialist', instructions: 'Help.', tools: ['pay', 'wire'] };
    const edges = 'start.next>tries tries.again>clerk clerk.succeeded>done clerk.failed>tries';
    const run = work(paying({ tries: loop(), clerk }, edges, { tools }));
    for (const tool of ['pay', 'wire']) run.ends(run.asks({ tool, args: { amount: 5 } })[0]);
    run.says({ port: 'failed' });
    for (const tool of ['pay', 'wire']) {
      expect(run.asks({ tool, args: { amount: 5, memo: 'Rent' } })).toEqual([]);
      expect(questionOf(run).question).toMatch(
        new RegExp(`call “${titleOfTool(tool)}” .*other arguments has been made`),
      );
      run.ends(run.send({ type: 'answer', id: questionOf(run).id, answer: { port: 'approved' } }).effects[0]);
    }
  });

  test('does not pay again through a subgraph, in the same visit or unasked in the next', () => {
    const order = graph({ pay: pay() }, 'start.next>pay pay.ok>done', {
      tools: { pay: tool('irreversible', { operation: 'send', approvalWaivedWhen: 'true' }) },
    });
    const run = work(turns([{ graph: 'order' }], { subgraphs: { order } }));
    expect(run.ends(run.asks('order', 'order')[0])).toEqual([]);
    expect([run.told().map(({ port }) => port), questionOf(run)]).toEqual([['succeeded', 'succeeded'], undefined]);
    run.answers({});
    expect([run.asks('order'), questionOf(run).question]).toEqual([
      [],
      expect.stringContaining('has been made already'),
    ]);
    const { effects } = run.send({ type: 'answer', id: questionOf(run).id, answer: { port: 'approved' } });
    expect(effects).toMatchObject([{ tool: 'pay' }]);
  });
});
