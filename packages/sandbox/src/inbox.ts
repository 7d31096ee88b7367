import { randomInt } from 'node:crypto';
import type { SandboxView } from '@interlock/shared';
import type { Bank } from './database.ts';
import { payeeKey } from './ledger.ts';

const CODE_MINUTES = 5;
const TRIES_PER_CODE = 5;

/** Delivers a message once per key, and says whether it was new. */
export async function deliver(bank: Bank, key: string, text: string, code?: string): Promise<boolean> {
  if (await bank.selectFrom('messages').select('id').where('key', '=', key).executeTakeFirst()) return false;
  await bank
    .insertInto('messages')
    .values({ key, text, code: code ?? null, at: Date.now() })
    .execute();
  return true;
}

export async function listMessages(bank: Bank): Promise<SandboxView['messages']> {
  const rows = await bank.selectFrom('messages').select(['id', 'text', 'code', 'key', 'at']).orderBy('id').execute();
  return rows.map(({ code, ...message }) => (code === null ? message : { ...message, code }));
}

/** Earlier codes stay valid, so that two runs that pay the same payee do not invalidate each other's code. */
export async function sendCode(bank: Bank, key: string, beneficiary: string): Promise<void> {
  const code = String(randomInt(100_000, 1_000_000));
  const text = `${code} is your code to pay ${beneficiary}. It is valid for ${CODE_MINUTES} minutes.`;
  if (!(await deliver(bank, key, text, code))) return;
  const expiry = Date.now() + CODE_MINUTES * 60_000;
  await bank
    .insertInto('codes')
    .values({ payee: payeeKey(beneficiary), code, expires_at: expiry, tries_left: TRIES_PER_CODE })
    .execute();
}

/** Uses a code up, and says whether it was valid. A wrong guess takes one try from each of that payee's codes. */
export async function useCode(bank: Bank, beneficiary: string, code: string): Promise<boolean> {
  const payee = payeeKey(beneficiary);
  await bank
    .deleteFrom('codes')
    .where((where) => where('expires_at', '<', Date.now()).or('tries_left', '=', 0))
    .execute();
  const { numDeletedRows } = await bank
    .deleteFrom('codes')
    .where('payee', '=', payee)
    .where('code', '=', code.replace(/\s/g, ''))
    .executeTakeFirst();
  if (numDeletedRows > 0n) return true;
  await bank
    .updateTable('codes')
    .set((column) => ({ tries_left: column('tries_left', '-', 1) }))
    .where('payee', '=', payee)
    .execute();
  return false;
}
