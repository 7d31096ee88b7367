// The payout account, which counts in paise. Money leaves it only by way of a hold.
import { randomBytes } from 'node:crypto';
import { type PortReply, refused } from '@interlock/runtime';
import { type Currency, currencyNamed, formatMoney, type SandboxView } from '@interlock/shared';
import type { Bank, Payout } from './database.ts';
import { payeeKey } from './ledger.ts';

const OPENING_BALANCE = 100_000_000;
/** The rail returns a payout to this payee, whose account is closed. */
const CLOSED_ACCOUNT = 'closed account';

const rupees = (paise: number): string => formatMoney(paise, currencyNamed('INR') as Currency, 'en-IN');

/** References are random, so that one from before a reset cannot be taken for a new one. */
const newId = (series: string): string => `${series}-${randomBytes(4).toString('hex').toUpperCase()}`;

export const findPayout = (bank: Bank, by: 'hold' | 'hold_key' | 'key', value: string): Promise<Payout | undefined> =>
  bank.selectFrom('payouts').selectAll().where(by, '=', value).executeTakeFirst();

async function available(bank: Bank): Promise<number> {
  const { taken } = await bank
    .selectFrom('payouts')
    .select(({ fn }) => fn.sum('amount').as('taken'))
    .where('state', 'in', ['held', 'settled'])
    .executeTakeFirstOrThrow();
  return OPENING_BALANCE - Number(taken ?? 0);
}

export async function holdFunds(bank: Bank, key: string, amount: number): Promise<{ hold: string } | PortReply> {
  const earlier = await findPayout(bank, 'hold_key', key);
  if (earlier) return { hold: earlier.hold };
  const left = await available(bank);
  if (amount > left) return refused(`${rupees(amount)} is more than the ${rupees(left)} that is available.`);
  const hold = newId('HOLD');
  await bank.insertInto('payouts').values({ hold, hold_key: key, amount, state: 'held', at: Date.now() }).execute();
  return { hold };
}

export async function releaseFunds(bank: Bank, hold: string): Promise<object> {
  if ((await findPayout(bank, 'hold', hold))?.reference) return refused('This hold has been paid out.');
  await bank.updateTable('payouts').set({ state: 'released' }).where('hold', '=', hold).execute();
  return {};
}

/** Captures a hold, once per idempotency key. */
export async function sendPayout(
  bank: Bank,
  key: string,
  { hold, amount, beneficiary }: { hold: string; amount: number; beneficiary: string },
): Promise<{ reference: string } | PortReply> {
  const earlier = await findPayout(bank, 'key', key);
  if (earlier?.reference) {
    const { reference } = earlier;
    return earlier.hold === hold ? { reference } : refused(`This idempotency key was used for ${reference}.`);
  }
  const held = await findPayout(bank, 'hold', hold);
  if (held?.state !== 'held') return refused('This hold has been released or paid out, or never was.');
  if (held.amount !== amount) return refused(`This hold is for ${rupees(held.amount)}.`);
  const reference = newId('PAY');
  const state = payeeKey(beneficiary) === CLOSED_ACCOUNT ? 'returned' : 'settled';
  await bank.updateTable('payouts').set({ key, reference, beneficiary, state }).where('hold', '=', hold).execute();
  return { reference };
}

export async function payoutAccount(bank: Bank): Promise<SandboxView['payouts']> {
  const rows = await bank.selectFrom('payouts').selectAll().orderBy('at').orderBy('hold').execute();
  return {
    available: await available(bank),
    holds: rows.map(({ hold, amount, state, beneficiary, reference, at }) => ({
      hold,
      amount,
      state,
      beneficiary: beneficiary ?? undefined,
      reference: reference ?? undefined,
      at,
    })),
  };
}
