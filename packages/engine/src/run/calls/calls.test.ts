import { describe, expect, test } from 'vitest';
import { drive, fixture, graph, INT, play, TEXT, tool } from '../../../test/graphs.ts';
import { revealArgs } from '../../index.ts';

const OK = { port: 'ok', value: {} };
const RECEIPT = { type: 'object', properties: { ref: TEXT }, required: ['ref'] };
const retry = { attempts: 2, backoffMs: 100 };
const transient = { port: 'error', transient: true };

const paying = (more, effect = 'write') =>
  graph(
    { pay: { kind: 'tool', tool: 'pay', args: { amount: '5' }, save: { ref: 'result.ref' } } },
    'start.next>pay pay.ok>done',
    {
      state: { ref: TEXT },
      tools: {
        pay: tool(effect, { timeoutMs: 1000, output: RECEIPT, example: { ref: 'paid' }, ...more }),
        find: tool('read', { input: {}, timeoutMs: 50, retry, output: RECEIPT, example: { ref: 'found' } }),
      },
    },
  );
const verify = { tool: 'find', args: { key: 'key' } };

describe('a call', () => {
  test.each([
    [
      'a read that times out is retried, then an error',
      paying({ retry }, 'read'),
      { pay: 'unknown' },
      ['failed', 'timeout', 2100, 0],
    ],
    [
      'a transient error is retried on a write',
      paying({ retry }),
      { pay: [transient, 'ok'] },
      ['succeeded', 'paid', 100, 1],
    ],
    [
      'a reply on the deadline is in time',
      paying(),
      { pay: { port: 'ok', afterMs: 1000 } },
      ['succeeded', 'paid', 1000, 1],
    ],
    [
      'an invalid result of a read is an error',
      paying({}, 'read'),
      { pay: { port: 'ok', value: {} } },
      ['failed', 'invalid_result', 0, 0],
    ],
    [
      'an invalid result of a write is unknown, without verify',
      paying({ verify }),
      { pay: { port: 'ok', value: {} } },
      ['unknown', 'invalid_result', 0, 1],
    ],
    [
      'without idempotent a timeout goes straight to verify',
      paying({ retry, verify }),
      { pay: 'unknown' },
      ['succeeded', 'found', 1000, 1],
    ],
    [
      'verify has its own timeout and retries',
      paying({ verify }),
      { pay: 'unknown', 'pay.verify': ['unknown', 'ok'] },
      ['succeeded', 'found', 1150, 1],
    ],
    [
      'an error after a timeout is unknown',
      paying({ retry, idempotent: true }),
      { pay: ['unknown', 'error'] },
      ['unknown', 'timeout', 1100, 1],
    ],
    [
      'always keeps an ok that is found',
      paying({ verify: { ...verify, always: true } }),
      {},
      ['succeeded', 'paid', 0, 1],
    ],
    [
      'always doubts an ok that is not',
      paying({ verify: { ...verify, always: true } }),
      { 'pay.verify': 'empty' },
      ['unknown', 'unknown', 0, 1],
    ],
  ])('%s', (_name, document, replies, expected) => {
    const { status, state, problem, elapsedMs, calls } = play(document, {}, replies);
    expect([status, state.ref ?? problem.code, elapsedMs, calls.pay]).toEqual(expected);
    expect(calls.find).toBe(0);
  });

  test('waits as long as the backend asks, and ignores a reply to an earlier attempt', () => {
    const driver = drive(paying({ retry }));
    const first = driver.last('call');
    expect(driver.reply({ ...transient, retryAfterMs: 700 }).wakeAt).toBe(700);
    driver.send({ type: 'tick', now: 700 });
    expect(driver.send({ type: 'called', id: first.id, outcome: { port: 'refused' } }).events).toEqual([]);
    expect(driver.last('call').key).toBe(first.key);
  });

  test('cut off by a crash counts as a timeout', () => {
    const driver = drive(paying({ verify }));
    const { key } = driver.last('call');
    expect(driver.send({ type: 'recover', now: 5 }).effects).toMatchObject([
      { tool: 'find', verify: true, args: { key } },
    ]);
  });

  test('in flight is awaited and looked up after a cancel, and not tried again', () => {
    const driver = drive(paying({ retry, idempotent: true, verify, approvalWaivedWhen: 'true' }, 'irreversible'));
    driver.send({ type: 'cancel' });
    expect(driver.result().status).toBe('running');
    expect(driver.reply({ port: 'timeout' })).toMatchObject({ effects: [{ tool: 'find', verify: true }] });
    expect(driver.reply({ port: 'ok', value: { ref: 'found' } })).toMatchObject({ effects: [], wakeAt: null });
    expect(driver.events.slice(-2)).toMatchObject([
      { type: 'call.ended', port: 'ok' },
      { type: 'run.ended', status: 'unknown', cause: 'cancelled' },
    ]);
    expect(driver.result().calls.pay).toBe(1);
  });
});

describe('keys', () => {
  const looping = (more) =>
    graph(
      { rounds: { kind: 'loop', max: 9 }, pay: { kind: 'tool', tool: 'pay', args: { amount: '5' } } },
      'start.next>rounds rounds.again>pay pay.ok>rounds pay.unknown>rounds',
      {
        tools: { pay: tool('write', more) },
      },
    );
  const keysAfter = (driver, outcomes) => [
    driver.last('call').key,
    ...outcomes.map((outcome) => driver.reply(outcome).effects.at(-1).key),
  ];

  test('never change', () => {
    expect(keysAfter(drive(looping()), [OK])).toMatchInlineSnapshot(`
      [
        "6f10e653704fef1bbc224c7aeb77f62fac41bd924544dc9021229311da4b92b9",
        "d4c0df4ffe6213d30156f61fecd0e346b3dca6139288a7cb4a4fcae35bc1d876",
      ]
    `);
    expect(drive(looping({ keyFrom: ['amount'] })).last('call').key).toMatchInlineSnapshot(
      `"84b9fc013023415fc428581dabd3f12721e4ab498f6927ef9667a221ca39757a"`,
    );
  });

  test('are kept after unknown, and new after ok or in another run', () => {
    const [first, afterUnknown, afterOk] = keysAfter(drive(looping()), [{ port: 'timeout' }, OK]);
    expect(afterUnknown).toBe(first);
    expect(new Set([first, afterOk, drive(looping(), {}, 'run-2').last('call').key]).size).toBe(3);
  });

  test('from keyFrom are the same in every visit and run', () => {
    const document = looping({ keyFrom: ['amount'] });
    expect(new Set([...keysAfter(drive(document), [OK]), drive(document, {}, 'run-2').last('call').key]).size).toBe(1);
  });

  test('differ between items that are equal', () => {
    const keys = play(fixture('semantics/batch.json'), { amounts: [5, 5, 5] }, { review: 'approved' })
      .of('call.started')
      .map(({ key }) => key);
    expect(new Set(keys).size).toBe(3);
  });
});

describe('a secret', () => {
  const secret = { ...TEXT, writeOnly: true };
  const document = graph(
    {
      ask: { kind: 'interrupt', question: 'Code?', writes: ['code'] },
      check: { kind: 'tool', tool: 'check', args: { code: 'code' }, save: { token: 'result.token' } },
    },
    'start.next>ask ask.approved>check check.ok>done',
    {
      state: { code: { ...secret, fromUser: true, minLength: 6 }, token: secret },
      tools: { check: tool('write', { input: { properties: { code: secret } } }) },
    },
  );
  const answered = () => {
    const driver = drive(document);
    driver.send({ type: 'answer', id: driver.last('ask').id, answer: { port: 'approved', value: { code: 'SESAME' } } });
    return driver;
  };
  const everythingPublic = (driver) =>
    JSON.stringify([driver.run.snapshot, driver.events, driver.effects, driver.result()]);

  test('reaches its tool, and nothing else', () => {
    const driver = answered();
    expect(revealArgs(driver.run, driver.last('call'))).toEqual({ code: 'SESAME' });
    expect(everythingPublic(driver)).not.toContain('SESAME');
    driver.reply({ port: 'ok', value: { token: 'SESAME2' } });
    expect(everythingPublic(driver)).not.toContain('SESAME');
    expect(driver.result()).toMatchObject({ state: { code: '***', token: '***' }, args: { check: { code: '***' } } });
    expect(driver.run.secrets.values).toEqual({});
  });

  test('is hidden where a backend echoes it', () => {
    const driver = answered();
    driver.reply({ port: 'refused', message: 'SESAME is wrong' });
    expect(driver.result().problem.message).toBe('*** is wrong');
    expect(everythingPublic(driver)).not.toContain('SESAME');
  });

  test('enters a key through an HMAC that never changes', () => {
    expect(answered().last('call').key).toMatchInlineSnapshot(
      `"defa71ed5417f17d2fc60a45be957d804efd162522b645dbb41eb7ed03391840"`,
    );
  });
});

test('requires compares the arguments in same', () => {
  const document = (amount) =>
    graph(
      {
        look: { kind: 'tool', tool: 'look', args: { amount: '5' } },
        pay: { kind: 'tool', tool: 'pay', args: { amount } },
      },
      'start.next>look look.ok>pay look.*>pay pay.ok>done',
      {
        state: { n: INT },
        tools: { look: tool('read'), pay: tool('write', { requires: [{ tool: 'look', same: ['amount'] }] }) },
      },
    );
  expect(play(document('5')).status).toBe('succeeded');
  expect(play(document('6')).brokenRules).toEqual(['requires:pay']);
  expect(play(document('5'), {}, { look: 'refused' }).brokenRules).toEqual(['requires:pay']);
});
