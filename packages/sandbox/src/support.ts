import { type PortReply, refused } from '@interlock/runtime';
import type { Bank } from './database.ts';
import { deliver } from './inbox.ts';
import { nextId, referenceOf } from './ledger.ts';

/** The last four digits of the account's one card. */
const CARD = '4821';

export async function activeCard(bank: Bank): Promise<{ ending: string } | undefined> {
  const block = await bank.selectFrom('blocks').select('id').executeTakeFirst();
  return block ? undefined : { ending: CARD };
}

export async function findBlock(bank: Bank, key: string): Promise<{ reference: string } | undefined> {
  const block = await bank.selectFrom('blocks').select('id').where('key', '=', key).executeTakeFirst();
  return block && { reference: referenceOf(block.id, 'BLK') };
}

export async function blockCard(bank: Bank, key: string, ending: string): Promise<{ reference: string } | PortReply> {
  if (ending !== CARD) return refused(`No card on this account ends in ${ending}.`);
  const earlier = await findBlock(bank, key);
  if (earlier) return earlier;
  if (!(await activeCard(bank))) return refused('This card is already blocked.');
  const id = await nextId(bank, 'blocks');
  await bank.insertInto('blocks').values({ id, key }).execute();
  const reference = referenceOf(id, 'BLK');
  await deliver(bank, key, `Your card ending ${CARD} is blocked. Reference: ${reference}.`);
  return { reference };
}

/** Opens one ticket per key. */
export async function openTicket(bank: Bank, key: string, summary: string): Promise<{ ticket: string }> {
  const earlier = await bank.selectFrom('tickets').select('id').where('key', '=', key).executeTakeFirst();
  const id = earlier?.id ?? (await nextId(bank, 'tickets'));
  if (!earlier) await bank.insertInto('tickets').values({ id, key, summary }).execute();
  const ticket = referenceOf(id, 'TKT');
  await deliver(bank, key, `We have opened ticket ${ticket}: ${summary}`);
  return { ticket };
}
