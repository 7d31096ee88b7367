import { expect, test } from 'vitest';
import { drive, play } from '../../../test/graphs.ts';
import { OK, pay, paying } from '../../../test/payments.ts';
import { markQueued, takeOverTimeout, unwantedAttempts } from './for-executors.ts';

const document = (tool = {}) =>
  paying({ pay: pay() }, 'start.next>pay pay.ok>done', {
    pay: { sendWithinMs: 100, retry: { attempts: 3, backoffMs: 500 }, ...tool },
  });
const TOO_LATE = { status: 'failed', calls: { pay: 0 }, problem: { code: 'too_late' } };

function handedOver(handOver) {
  const driver = drive(document());
  expect(handOver(driver.run.snapshot, driver.last('call'))).toBe(101);
  return { driver, id: driver.last('call').id };
}

test('a queued call may be sent until its time is up, and then has its whole timeout', () => {
  const { driver, id } = handedOver(markQueued);
  expect(driver.send({ type: 'sent', id, now: 100 })).toMatchObject({ rejection: undefined, wakeAt: null });
  driver.send({ type: 'called', id, outcome: OK, now: 5000 });
  expect(driver.result().status).toBe('succeeded');
});

test.each(['tick', 'sent', 'recover'])('a call that is still queued after it ends error at the input %s', (type) => {
  const { driver, id } = handedOver(markQueued);
  const { effects } = driver.send({ type, now: 101, ...(type === 'sent' && { id }) });
  expect(effects.filter((effect) => effect.type === 'call')).toEqual([]);
  expect(driver.result()).toMatchObject(TOO_LATE);
});

test('a call that may have left is withdrawn only if it has not, and its sender says which', () => {
  for (const [outcome, result] of [
    [OK, { status: 'succeeded' }],
    [{ port: 'error', unsent: true }, TOO_LATE],
  ]) {
    const { driver, id } = handedOver(takeOverTimeout);
    expect(unwantedAttempts(driver.run.snapshot)).toEqual([]);
    driver.send({ type: 'tick', now: 101 });
    expect(unwantedAttempts(driver.run.snapshot)).toEqual([id]);
    driver.reply(outcome);
    expect(driver.result()).toMatchObject(result);
  }
});

test('an attempt that could not connect was not a sending', () => {
  const driver = drive(document());
  expect(driver.reply({ port: 'error', transient: true, unsent: true }).wakeAt).toBe(101);
  driver.send({ type: 'tick', now: 101 });
  expect(driver.result()).toMatchObject(TOO_LATE);
});

test.each([{ port: 'unknown' }, { port: 'error', transient: true }])(
  'a call sent in time is retried later after %j',
  (first) => {
    expect(play(document({ idempotent: true }), {}, { pay: [first, 'ok'] }).status).toBe('succeeded');
  },
);
