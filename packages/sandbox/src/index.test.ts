import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { empty, error, refused, timeout } from '@interlock/runtime';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openBank } from './database.ts';
import { openSandbox, type Sandbox } from './index.ts';

let directory: string;
let sandbox: Sandbox;
let keys = 0;
const call = (operation, args = {}, key = `key-${keys++}`, signal = new AbortController().signal) =>
  sandbox.connection[operation](args, { key, signal });
const pay = (amount, key?, signal?) => call('execute_transfer', { amount, beneficiary: 'Priya' }, key, signal);
const codeFor = async (beneficiary) => {
  await call('send_otp', { beneficiary });
  return (await sandbox.view()).messages.at(-1).code;
};
const badCode = refused('The code is wrong, used or expired.');

beforeEach(async () => {
  directory = mkdtempSync(join(tmpdir(), 'interlock-'));
  sandbox = await openSandbox(directory);
});
afterEach(async () => {
  vi.useRealTimers();
  await sandbox.close();
  rmSync(directory, { recursive: true });
});

describe('the ledger', () => {
  test('a transfer debits the customer and credits the payee, and survives a restart', async () => {
    expect(await pay(75_000, 'a')).toEqual({ reference: 'TXN-0001' });
    await call('execute_transfer', { amount: 500, beneficiary: 'PRIYA' });
    await sandbox.close();
    sandbox = await openSandbox(directory);

    expect(await call('check_balance')).toEqual({ balance: 74_500 });
    expect(await call('find_transfer', { key: 'a' })).toEqual({ reference: 'TXN-0001' });
    expect(await call('find_transfer', { key: 'b' })).toEqual(empty('No transfer has this key.'));
    expect(await call('recent_transactions')).toEqual({
      items: ['₹500 to PRIYA', '₹75,000 to Priya', '₹1,50,000 opening deposit'],
    });
    const bank = await openBank(join(directory, 'sandbox.db'));
    const sums = bank.selectFrom('entries').select(({ fn }) => ['account', fn.sum('amount').as('balance')]);
    expect(await sums.groupBy('account').execute()).toEqual([
      { account: 'cash', balance: -150_000 },
      { account: 'customer', balance: 74_500 },
      { account: 'payee:priya', balance: 75_500 },
    ]);
    await bank.destroy();
  });

  test('a key moves money once, and only for the transfer it was first used for', async () => {
    expect(await Promise.all([pay(150_000, 'a'), pay(150_000, 'a')])).toEqual(Array(2).fill({ reference: 'TXN-0001' }));
    expect(await pay(1, 'a')).toEqual(refused('This idempotency key was used for another transfer, TXN-0001.'));
    expect(await sandbox.view()).toMatchObject({ balance: 0, transfers: [{ amount: 150_000, key: 'a' }] });
  });

  test('an overdraft is refused, and so is an amount that is not whole rupees', async () => {
    expect(await pay(150_001)).toEqual(refused('₹1,50,001 is more than the balance of ₹1,50,000.'));
    for (const amount of [-5, 0, 1.5, '5', true]) {
      expect(await pay(amount)).toEqual(error(expect.stringContaining('argument amount')));
    }
    expect(await sandbox.view()).toMatchObject({ balance: 150_000, transfers: [] });
  });
});

test.each([
  [49_999, 'Priya', 'low', true],
  [50_000, 'rahul', 'high', true],
  [1, 'Arjun', 'low', false],
  [1, ' MALLORY ', 'fraud', false],
])('₹%i to %s is %s risk', async (amount, beneficiary, risk, known) => {
  expect(await call('fraud_score', { amount, beneficiary })).toEqual({ risk });
  expect(await call('check_payee', { beneficiary })).toEqual({ known });
});

describe('the inbox', () => {
  test('a code works once, for its own payee', async () => {
    const code = await codeFor('Arjun');
    expect(code).toMatch(/^\d{6}$/);
    expect(await call('verify_otp', { beneficiary: 'Meera', code })).toEqual(badCode);
    expect(await call('verify_otp', { beneficiary: 'arjun', code: ` ${code} ` })).toEqual({});
    expect(await call('verify_otp', { beneficiary: 'Arjun', code })).toEqual(badCode);
  });

  test('a code expires after five minutes', async () => {
    const code = await codeFor('Arjun');
    vi.setSystemTime(Date.now() + 300_001);
    expect(await call('verify_otp', { beneficiary: 'Arjun', code })).toEqual(badCode);
  });

  test.each([
    [4, {}],
    [5, badCode],
  ])('a code after %i wrong guesses', async (guesses, reply) => {
    const code = await codeFor('Arjun');
    for (let guess = 0; guess < guesses; guess++) await call('verify_otp', { beneficiary: 'Arjun', code: '000000' });
    expect(await call('verify_otp', { beneficiary: 'Arjun', code })).toEqual(reply);
  });

  test('a retry delivers nothing new', async () => {
    for (const _ of [1, 2]) {
      await call('send_otp', { beneficiary: 'Arjun' }, 'a');
      await call('notify', { text: 'Sent' }, 'b');
    }
    expect((await sandbox.view()).messages).toMatchObject([
      { text: expect.stringContaining('Arjun') },
      { text: 'Sent' },
    ]);
  });
});

describe('faults', () => {
  test('error: nothing happens', async () => {
    await sandbox.setFaults({ execute_transfer: 'error' });
    expect(await pay(500)).toEqual(error('The sandbox bank is set to fail on execute_transfer.'));
    expect(await call('check_balance')).toEqual({ balance: 150_000 });
  });

  test('timeout: the debit is made, and no reply comes while the caller waits', async () => {
    await sandbox.setFaults({ execute_transfer: 'timeout' });
    const caller = new AbortController();
    const replied = vi.fn();
    const paying = pay(500, 'a', caller.signal).then(replied);
    await expect.poll(() => call('check_balance'), { timeout: 30_000 }).toEqual({ balance: 149_500 });
    expect(replied).not.toHaveBeenCalled();
    caller.abort();
    await paying;
    expect(replied).toHaveBeenCalledWith(timeout(expect.any(String)));
  }, 60_000);

  test('slow: a later call overtakes it, and one that is given up has no effect', async () => {
    await sandbox.setFaults({ execute_transfer: 'slow' });
    const paying = pay(500);
    await expect(pay(700, 'b', AbortSignal.abort())).rejects.toThrow('aborted');
    expect(await call('check_balance')).toEqual({ balance: 150_000 });
    await paying;
    expect(await call('check_balance')).toEqual({ balance: 149_500 });
  }, 60_000);

  test('an unknown operation is refused, and the faults stay as they were', async () => {
    await sandbox.setFaults({ notify: 'slow' });
    await expect(sandbox.setFaults({ constructor: 'error' })).rejects.toThrow('no operation "constructor"');
    expect((await sandbox.view()).faults).toEqual({ notify: 'slow' });
  });
});

test('reset clears everything', async () => {
  const opening = await sandbox.view();
  await pay(500, 'a');
  const code = await codeFor('Arjun');
  await sandbox.setFaults({ notify: 'error' });
  await sandbox.reset();
  expect(await sandbox.view()).toEqual(opening);
  expect(await call('verify_otp', { beneficiary: 'Arjun', code })).toEqual(badCode);
  expect(await pay(700, 'a')).toEqual({ reference: 'TXN-0001' });
});
