import { type PortReply, refused } from '@interlock/runtime';
import type { SandboxView } from '@interlock/shared';
import type { Bank } from './database.ts';

type Transfer = SandboxView['transfers'][number];

const OPENING_BALANCE = 150_000;
/** The opening deposit is row 0, so a transfer's reference can be its row number. */
const OPENING_ID = 0;
const CUSTOMER = 'customer';
const CASH = 'cash';

const rupees = (amount: number): string => `₹${amount.toLocaleString('en-IN')}`;

/** Normalises a payee's name, so that different spellings of it compare equal. */
export const payeeKey = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

export const referenceOf = (id: number, series = 'TXN'): string => `${series}-${String(id).padStart(4, '0')}`;

/** Ids are not taken from a sequence, which would leave gaps and keep counting after a reset. */
export async function nextId(bank: Bank, table: 'journal' | 'blocks' | 'tickets'): Promise<number> {
  const last = await bank.selectFrom(table).select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  return (last?.id ?? 0) + 1;
}

interface Movement {
  id: number;
  key: string | null;
  party: string;
  amount: number;
}

async function post(bank: Bank, movement: Movement, from: string, to: string): Promise<void> {
  const { id, amount } = movement;
  await bank
    .insertInto('journal')
    .values({ ...movement, at: Date.now() })
    .execute();
  await bank
    .insertInto('entries')
    .values([
      { journal_id: id, account: from, amount: -amount },
      { journal_id: id, account: to, amount },
    ])
    .execute();
}

/** Makes the opening deposit, unless it has been made. */
export async function openAccount(bank: Bank): Promise<void> {
  if (await bank.selectFrom('journal').select('id').where('id', '=', OPENING_ID).executeTakeFirst()) return;
  await post(bank, { id: OPENING_ID, key: null, party: 'opening deposit', amount: OPENING_BALANCE }, CASH, CUSTOMER);
}

export async function balanceOf(bank: Bank): Promise<number> {
  const { balance } = await bank
    .selectFrom('entries')
    .select(({ fn }) => fn.sum('amount').as('balance'))
    .where('account', '=', CUSTOMER)
    .executeTakeFirstOrThrow();
  // PostgreSQL returns a sum as text.
  return Number(balance);
}

/** Lists transfers, oldest first. Given a `key`, it lists only the transfer with that key. */
export async function listTransfers(bank: Bank, key?: string): Promise<Transfer[]> {
  const rows = await bank
    .selectFrom('journal')
    .select(['id', 'amount', 'party as beneficiary', 'key', 'at'])
    .where((where) => (key === undefined ? where('key', 'is not', null) : where('key', '=', key)))
    .$narrowType<{ key: string }>()
    .orderBy('id')
    .execute();
  return rows.map(({ id, ...row }) => ({ reference: referenceOf(id), ...row }));
}

/** Moves money once per idempotency key, and never more than the balance. */
export async function transfer(
  bank: Bank,
  key: string,
  amount: number,
  beneficiary: string,
): Promise<{ reference: string } | PortReply> {
  const [earlier] = await listTransfers(bank, key);
  if (earlier) {
    const same = earlier.amount === amount && payeeKey(earlier.beneficiary) === payeeKey(beneficiary);
    return same
      ? { reference: earlier.reference }
      : refused(`This idempotency key was used for another transfer, ${earlier.reference}.`);
  }
  const balance = await balanceOf(bank);
  if (amount > balance) return refused(`${rupees(amount)} is more than the balance of ${rupees(balance)}.`);

  const id = await nextId(bank, 'journal');
  await post(bank, { id, key, party: beneficiary, amount }, CUSTOMER, `payee:${payeeKey(beneficiary)}`);
  return { reference: referenceOf(id) };
}

/** Returns the latest lines of the account's statement, newest first. */
export async function statement(bank: Bank, lines: number): Promise<string[]> {
  const rows = await bank.selectFrom('journal').selectAll().orderBy('id', 'desc').limit(lines).execute();
  return rows.map(({ id, amount, party }) => `${rupees(amount)} ${id === OPENING_ID ? party : `to ${party}`}`);
}
