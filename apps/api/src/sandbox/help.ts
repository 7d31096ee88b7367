import { matchOf } from '@interlock/runtime';
import { sql } from 'kysely';
import type { Bank, Passage } from './database.ts';
import { HELP_ARTICLES } from './help-articles.ts';

const MOST_PASSAGES = 3;

/** The articles come with the program, so the index is made afresh whenever the bank opens. */
export async function indexHelp(bank: Bank): Promise<void> {
  const passages = Object.entries(HELP_ARTICLES).flatMap(([source, sections]) =>
    Object.entries(sections).map(([heading, text]) => ({ source, heading, text })),
  );
  await bank.deleteFrom('help').execute();
  await bank.insertInto('help').values(passages).execute();
}

/** Best first. A word in a heading counts three times. */
export async function searchHelp(bank: Bank, query: string): Promise<Passage[]> {
  const match = matchOf(query);
  if (match === '') return [];
  return bank
    .selectFrom('help')
    .select(['source', 'heading', 'text'])
    .where(sql<boolean>`help match ${match}`)
    .orderBy(sql`bm25(help, 0, 3, 1)`)
    .limit(MOST_PASSAGES)
    .execute();
}
