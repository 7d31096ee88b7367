import { describe, expect, test } from 'vitest';
import { drive } from '../../../test/graphs.ts';
import { OK, pay, paying } from '../../../test/payments.ts';
import { markQueued } from './for-executors.ts';

const verify = { tool: 'find', args: { key: 'key' } };
const payment = (more) => drive(paying({ pay: pay() }, 'start.next>pay pay.ok>done', { pay: more }));
const sentTo = ({ effects }) => effects.filter(({ type }) => type === 'call').map(({ tool }) => tool);

describe('a restart', () => {
  test.each([
    ['a read', { effect: 'read', approvalWaivedWhen: undefined }, 4, 'failed'],
    ['an idempotent write', { idempotent: true }, 4, 'unknown'],
    ['one with two attempts', { idempotent: true, retry: { attempts: 2 } }, 5, 'unknown'],
    ['any other write', { retry: { attempts: 2 } }, 1, 'unknown'],
  ])('uses up no attempt of %s, three times', (_, more, sent, status) => {
    const driver = payment(more);
    for (let restart = 0; restart < 9; restart++) driver.send({ type: 'recover' });
    expect([sentTo(driver).length, driver.result().status]).toEqual([sent, status]);
    expect(new Set(driver.effects.map(({ key }) => key)).size).toBe(1);
  });

  test('a day later sends no write again', () => {
    const driver = payment({ idempotent: true, verify });
    driver.send({ type: 'recover', now: 86_400_000 });
    expect(sentTo(driver)).toEqual(['pay', 'find']);
  });
});

describe('a write that waits in a queue', () => {
  const queued = (more) => {
    const driver = payment(more);
    expect(markQueued(driver.run.snapshot, driver.last('call'))).toBeNull();
    return driver;
  };

  test('is begun again after a restart, even where it is not idempotent', () => {
    const driver = queued();
    driver.send({ type: 'recover', now: 60_000 });
    driver.reply(OK);
    expect(driver.result().status).toBe('succeeded');
  });

  test('is taken back by a cancel, and then must not be sent', () => {
    const driver = queued();
    const { id } = driver.last('call');
    expect(driver.send({ type: 'cancel' }).effects).toEqual([{ type: 'abort', id }]);
    expect([driver.send({ type: 'sent', id }).rejection?.code, driver.result().status]).toEqual([
      'not-open',
      'cancelled',
    ]);
  });

  test('is in doubt once it has been sent', () => {
    const driver = queued();
    expect(driver.send({ type: 'sent', id: driver.last('call').id }).rejection).toBeUndefined();
    driver.send({ type: 'recover' });
    expect(driver.result().status).toBe('unknown');
  });

  test('as a second attempt is not sent after the backend may have forgotten its key', () => {
    const driver = payment({ idempotent: true, idempotentForMs: 100, retry: { attempts: 2 } });
    driver.reply({ port: 'timeout' });
    markQueued(driver.run.snapshot, driver.last('call'));
    expect(driver.send({ type: 'sent', id: driver.last('call').id, now: 100 }).rejection).toBeDefined();
    expect(driver.result().status).toBe('unknown');
  });
});

test('a cancel between the attempts of a write that may have happened looks it up', () => {
  const driver = payment({ idempotent: true, retry: { attempts: 2, backoffMs: 500 }, verify });
  driver.reply({ port: 'timeout' });
  driver.send({ type: 'cancel' });
  driver.reply({ port: 'ok', value: { id: 7 } });
  expect(sentTo(driver)).toEqual(['pay', 'find']);
  expect(driver.result()).toMatchObject({ status: 'unknown', cause: 'cancelled', effects: [{ outcome: 'ok' }] });
});
