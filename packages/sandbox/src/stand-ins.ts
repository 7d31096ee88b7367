import { empty, error } from '@interlock/runtime';
import type { StandIn } from '@interlock/runtime/stand-ins';
import type { SandboxView } from '@interlock/shared';
import type { Bank } from './database.ts';

/** Answers a call with its prepared result. A write is kept, once per key, so that a look-up tells the truth about it. */
export async function answerAsStandIn(
  bank: Bank,
  ...[{ tool, effect, key }, { result, args, looksFor }]: Parameters<StandIn>
): Promise<unknown> {
  if (result === undefined) return error(`No result could be made up for ${tool}. Give the tool an example.`);
  if (looksFor && !(await hasWritten(bank, looksFor))) return empty('The stand-in has no record of it.');
  if (effect !== 'read' && !(await hasWritten(bank, [key]))) {
    await bank
      .insertInto('writes')
      .values({ key, tool, args: JSON.stringify(args), at: Date.now() })
      .execute();
  }
  return result;
}

/** The bank's own tables count too, since a stand-in may look up a write that the bank took. */
async function hasWritten(bank: Bank, keys: string[]): Promise<boolean> {
  if (keys.length === 0) return false;
  for (const table of ['writes', 'journal', 'messages', 'holds'] as const) {
    if (await bank.selectFrom(table).select('key').where('key', 'in', keys).executeTakeFirst()) return true;
  }
  return false;
}

export async function listWrites(bank: Bank): Promise<SandboxView['writes']> {
  const rows = await bank.selectFrom('writes').selectAll().orderBy('at').execute();
  return rows.map((row) => ({ ...row, args: JSON.parse(row.args) }));
}
